#pragma once

#include "views/trace/chart_page.h"
#include "views/trace/graph_scene.h"
#include "views/trace/trace_analysis.h"
#include "views/widgets/table/row_model.h"

#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

namespace lw::views {

class ChangePicture;

/// The picture zone: the headline metrics, and under them the changes or one of the charts. Only the page on screen is
/// kept up to date.
class TracePictures : public QWidget {
    Q_OBJECT

public:
    explicit TracePictures(TraceAnalysis& analysis);

    /// What the list has selected, and which kind it lists.
    void setSelection(std::optional<analyses::TracedItem> item, graphs::Kind kind);
    /// Takes the rows that a filter has left, which the changes and the scores then follow. They are null for all rows.
    void setListed(std::shared_ptr<const analyses::LinkRows> rows, SharedArranged listed);
    /// Those of the page on screen.
    QList<ExportChoice> exportChoices() const;

signals:
    /// A click in a chart asks for the rows that pass this filter.
    void rowsWanted(const QString& filter);
    void scoreClicked(lw::graphs::Label label, double score);
    void nodeClicked(lw::graphs::Side side, lw::graphs::NodeIndex node);
    /// The node that nodeClicked() has just named got a right click.
    void menuWanted(const QPoint& screenPosition);

private:
    void arrangePages();
    /// Returns the chart page on screen, or null for the picture of the changes.
    ChartPage* chart() const { return m_charts.value(m_tabs->currentIndex() - 1); }
    bool follows(ChartPage::Follows what) const { return chart() && chart()->follows() == what; }
    void followLabelling();
    /// Leaves out the pages that have nothing to show.
    void offerPages();
    /// Returns the work of finding the nodes that are listed. It gives none while all are.
    std::function<std::optional<ListedNodes>()> listedNodes() const;
    void showPage();

    TraceAnalysis& m_analysis;
    QLabel* m_headline;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QLabel* m_absence;
    ChangePicture* m_changes;
    QList<ChartPage*> m_charts;

    std::optional<analyses::TracedItem> m_item;
    graphs::Kind m_kind = graphs::Kind::Node;
    /// What follows is of this run.
    analyses::SharedTraceRun m_run;
    std::shared_ptr<const analyses::LinkRows> m_listedRows;
    SharedArranged m_listed;
};

} // namespace lw::views
