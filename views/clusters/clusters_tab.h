#pragma once

#include "core/lists/alike_texts.h"
#include "views/clusters/cluster_rows.h"
#include "views/clusters/open_cluster.h"
#include "views/requirements/requirements_tab.h"

#include <QCheckBox>
#include <QLineEdit>

namespace lw::views {

class CountBar;
class GraphCanvas;
class PairPane;

/// The clusters that accepted links make, and one of them as a graph on which to accept, reject and draw links.
/// It works only while it is on screen.
class ClustersTab : public RequirementsTab {
    Q_OBJECT

public:
    explicit ClustersTab(RequirementsAnalysis& analysis);

    /// Goes on to the next cluster when this one has nothing undecided.
    void selectNextUndecided() override;
    void reveal(const store::Subject& subject) override;
    QList<ExportChoice> exportChoices() const override;
    ResultTable& list() const override { return *m_links; }

protected:
    void showEvent(QShowEvent* event) override;
    std::function<analyses::Answer()> answering() const override;

private:
    QWidget* makePicture();
    void connectCanvas();
    void showNodeMenu(quint64 identity, const QPoint& position);
    void refresh(bool keepOrder);
    void listClusters(bool keepOrder);
    void showClusters();
    void followClusterTable();
    void selectOpenCluster();
    void showLinks(bool another);
    void drawGraph();
    void showCounts();
    void inviteGuest();
    std::optional<requirements::ItemKey> itemDrawnAs(quint64 identity) const;

    CountBar* m_counts;
    GraphCanvas* m_canvas;
    QCheckBox* m_showRejected;
    QLineEdit* m_guestField;
    QLabel* m_hint;
    ResultTable* m_clusters;
    ResultTable* m_links;
    PairPane* m_pane;

    std::shared_ptr<const analyses::ClusterList> m_list;
    bool m_listIsDue = false;
    OpenCluster m_open;
    lists::CommonOpenings m_openings;
    /// Those of its links that the chosen count lets through.
    std::shared_ptr<const analyses::PairRows::Listing> m_listedLinks;
    /// Items that the analyst brought onto the graph, or split off from it.
    std::vector<requirements::ItemKey> m_guests;
    QHash<quint64, requirements::ItemKey> m_drawn;
    /// To be selected when the links next change.
    std::optional<analyses::Ends> m_wanted;
    /// While it is open it is listed, even with no link or proposal.
    std::optional<requirements::ItemKey> m_revealed;
    JobSlot m_listing;
    JobSlot m_inviting;
};

} // namespace lw::views
