#pragma once

#include "core/analyses/trace/link_rows.h"
#include "views/jobs/job_slot.h"
#include "views/trace/change_view.h"
#include "views/widgets/table/row_model.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace lw::views {

/// Shows the changed nodes, or those that the list is narrowed to, as one merged graph that is folded until it fits. A
/// click opens a group. It works in the background, and only while it is on screen.
class ChangePicture : public QWidget {
    Q_OBJECT

public:
    explicit ChangePicture(Jobs& jobs);

    /// The labelling may be null.
    void setLabelling(analyses::SharedLabelling labelling);
    /// Takes the rows that a filter has left. They are null for all rows.
    void setListed(std::shared_ptr<const analyses::LinkRows> rows, SharedArranged listed);
    void setSelection(std::optional<analyses::TracedItem> item);
    ExportChoice exportChoice() const { return m_view->exportChoice(); }

signals:
    void nodeClicked(lw::graphs::Side side, lw::graphs::NodeIndex node);
    /// The node that nodeClicked() has just named got a right click.
    void menuWanted(const QPoint& screenPosition);
    void rowsWanted(const QString& filter);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct OpenedGroup {
        QString name;
        /// Rows change with the decisions, and these do not.
        std::shared_ptr<const std::vector<analyses::TracedItem>> nodes;
    };

    void offerFoldings();
    graphs::FoldSettings foldSettings() const;
    void redraw();
    void present(const SharedChangeScene& scene);
    void ringSelection();
    void activate(graphs::Index unit);
    void showMenu(graphs::Index unit, const QPoint& screenPosition);
    void goBack();

    ChangeView* m_view;
    QToolButton* m_back;
    QLabel* m_line;
    QComboBox* m_folding;
    analyses::SharedLabelling m_labelling;
    std::shared_ptr<const analyses::LinkRows> m_listedRows;
    SharedArranged m_listed;
    std::optional<analyses::TracedItem> m_item;
    QList<OpenedGroup> m_opened;
    JobSlot m_drawing;
};

} // namespace lw::views
