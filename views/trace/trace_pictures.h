#pragma once

#include "views/trace/chart_page.h"
#include "views/trace/graph_scene.h"
#include "views/trace/trace_analysis.h"
#include "views/widgets/row_model.h"

#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

namespace lw::views {

class GraphPairView;

/// The picture zone: the headline metrics, and under them the graphs or one of the charts. Only the page on screen is
/// kept up to date.
class TracePictures : public QWidget {
    Q_OBJECT

public:
    explicit TracePictures(TraceAnalysis& analysis);

    /// What the list has selected, and which kind it lists.
    void setSelection(std::optional<analyses::TracedItem> item, graphs::Kind kind);
    /// Takes the rows that a filter has left, which the graphs and the scores then follow. They are null for all rows.
    void setListed(std::shared_ptr<const analyses::LinkRows> rows, SharedArranged listed);
    /// Those of the page on screen.
    QList<ExportChoice> exportChoices() const;

signals:
    /// A click in a chart asks for the rows that pass this filter.
    void rowsWanted(const QString& filter);
    void scoreClicked(lw::graphs::Label label, double score);
    void nodeClicked(lw::graphs::Side side, lw::graphs::NodeIndex node);

private:
    void arrangePages();
    /// Returns the chart page on screen, or null for the graphs.
    ChartPage* chart() const { return m_charts.value(m_tabs->currentIndex() - 1); }
    bool follows(ChartPage::Follows what) const { return chart() && chart()->follows() == what; }
    void followLabelling();
    /// Leaves out the pages that have nothing to show.
    void offerPages();
    /// Returns the work of finding the nodes that are listed. It gives none while all are.
    std::function<std::optional<ListedNodes>()> listedNodes() const;
    void showPage();
    /// Shows the page with a line under it, or else only the line.
    void present(bool hasPicture, const QString& line);
    void showGraphs();

    TraceAnalysis& m_analysis;
    QLabel* m_headline;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QLabel* m_line;
    QLabel* m_absence;
    GraphPairView* m_graphs;
    QList<ChartPage*> m_charts;

    std::optional<analyses::TracedItem> m_item;
    graphs::Kind m_kind = graphs::Kind::Node;
    /// Of the whole graphs if it has no item. It outlasts a run, so that nothing moves when pins are put to work.
    std::optional<Surroundings> m_drawn;
    /// What follows is of this run.
    analyses::SharedTraceRun m_run;
    std::shared_ptr<const analyses::LinkRows> m_listedRows;
    SharedArranged m_listed;
    JobSlot m_drawing;
};

} // namespace lw::views
