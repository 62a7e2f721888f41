#pragma once

#include "core/lists/alike_texts.h"
#include "views/clusters/open_cluster.h"
#include "views/widgets/pictures/graph_canvas.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace lw::views {

struct ClusterDrawing;

/// Shows the open cluster as a graph, with the controls below it.
class ClusterPicture : public QWidget {
    Q_OBJECT

public:
    /// Says what the rest of the tab asks of the graph.
    struct View {
        std::optional<analyses::Ends> selected;
        /// If this is set, only the links with these identities are drawn.
        std::optional<QSet<quint64>> passing;
        bool showsRejected = false;
    };

    ClusterPicture(RequirementsAnalysis& analysis, OpenCluster& open);

    /// Draws the open cluster, which has just changed in this way.
    void follow(OpenCluster::Change change, View view);
    void setView(View view);
    ExportChoice exportChoice() const { return m_canvas->exportChoice(); }

signals:
    void linkClicked(const lw::analyses::Ends& ends);
    void linkDrawn(const lw::analyses::Ends& ends);
    void itemDoubleClicked(const lw::requirements::ItemKey& key);
    void linkMenuWanted(const QPoint& screenPosition);
    void itemMenuWanted(const lw::requirements::ItemKey& key, const QPoint& screenPosition);
    /// Is emitted when the search for an item to add has ended. The message is empty if one was found.
    void searched(const QString& message);

private:
    void connectCanvas();
    void draw(bool holdsView = false);
    ClusterDrawing drawingOf(requirements::ClusterIndex cluster) const;
    QString hintFor(requirements::ClusterIndex cluster) const;
    void inviteGuest();

    RequirementsAnalysis& m_analysis;
    OpenCluster& m_open;
    GraphCanvas* m_canvas;
    QCheckBox* m_showRejected;
    QLineEdit* m_guestField;
    QLabel* m_hint;

    View m_view;
    /// The openings are those of these items' titles.
    requirements::SharedItems m_titled;
    lists::CommonOpenings m_openings;
    /// These are the items that the analyst brought onto the graph, or split off from it.
    std::vector<requirements::ItemKey> m_guests;
    QHash<quint64, requirements::ItemKey> m_drawn;
    JobSlot m_inviting;
};

} // namespace lw::views
