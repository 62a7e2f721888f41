#pragma once

#include "views/trace/chart_data.h"
#include "views/trace/graph_scene.h"
#include "views/trace/trace_analysis.h"
#include "views/widgets/row_model.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace lw::views {

class ConfusionChart;
class GraphPairView;
class Histogram;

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
    /// The page of the sweep is there only while this is set, or once a sweep has run.
    void offerSweep(bool offered);
    /// Those of the page on screen.
    QList<ExportChoice> exportChoices() const;

signals:
    /// A click in a chart asks for the rows that pass this filter.
    void rowsWanted(const QString& filter);
    void scoreClicked(lw::graphs::Label label, double score);

private:
    enum class Page : quint8 { Graphs, Scores, Methods, Thresholds, Sweep, Confusion, Convergence, Runs };

    struct Sweep {
        QString method;
        std::vector<graphs::SweepPoint> points;
    };

    void arrangePages();
    Page page() const { return Page(m_tabs->currentIndex()); }
    void followLabelling();
    /// Leaves out the pages that have nothing to show.
    void offerPages();
    /// Returns the work of finding the nodes that are listed. It gives none while all are.
    std::function<std::optional<ListedNodes>()> listedNodes() const;
    void showPage();
    /// Shows the page with a line under it, or else only the line.
    void present(bool hasPicture, const QString& line);
    void showGraphs();
    void showScores();
    void showMethods();
    void showThresholds();
    void showSweep();
    void showConfusion();
    void showConvergence();
    void startSweep();
    /// Calls `then` once every method has run on this case.
    void withEveryMethod(const std::function<void()>& then);

    TraceAnalysis& m_analysis;
    QLabel* m_headline;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QLabel* m_line;
    QLabel* m_absence;
    QPushButton* m_sweepButton;
    GraphPairView* m_graphs;
    Histogram* m_equalScores;
    Histogram* m_differingScores;
    ConfusionChart* m_confusion;
    QMap<Page, SeriesChart*> m_charts;

    std::optional<analyses::TracedItem> m_item;
    graphs::Kind m_kind = graphs::Kind::Node;
    /// Of the whole graphs if it has no item. It outlasts a run, so that nothing moves when pins are put to work.
    std::optional<Surroundings> m_drawn;
    /// What follows is of this run.
    analyses::SharedTraceRun m_run;
    MethodResults m_methodResults;
    bool m_hasScores = false;
    bool m_offersSweep = false;
    std::shared_ptr<const analyses::LinkRows> m_listedRows;
    SharedArranged m_listed;
    /// The last two of these graphs.
    Sweep m_sweep;
    Sweep m_earlierSweep;
    JobSlot m_drawing;
    JobSlot m_comparing;
    JobSlot m_sweeping;
};

} // namespace lw::views
