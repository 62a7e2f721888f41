#pragma once

#include "views/trace/graph_scene.h"
#include "views/trace/trace_analysis.h"
#include "views/widgets/export_choice.h"

#include <QLabel>
#include <QStackedWidget>

namespace lw::views {

/// What the charts are about at one moment.
struct Charted {
    /// This is never null.
    analyses::SharedLabelling labelling;
    /// What the list has selected, and which kind it lists.
    std::optional<analyses::TracedItem> item;
    graphs::Kind kind = graphs::Kind::Node;
    /// Finds the nodes that a filter has left, or gives none while all are listed. It is meant for a job.
    std::function<std::optional<ListedNodes>()> listedNodes;
};

/// A page of the picture zone: charts with a line under them, or else only a line that says why there are none.
class ChartPage : public QWidget {
    Q_OBJECT

public:
    /// Every page follows the labelling. It may follow one more thing.
    enum class Follows : quint8 { Nothing, Selection, Kind, List, Runs };

    QString title() const { return accessibleName(); }
    Follows follows() const { return m_follows; }
    virtual bool isOffered(const analyses::TraceCase& /*source*/) const { return true; }
    /// Brings the page up to date. It is called only while the page is on screen.
    void present(Charted charted);
    /// Drops what the page holds of an earlier run. It is called whether or not the page is on screen.
    virtual void forgetRun(bool hasSameGraphs);
    QList<ExportChoice> exportChoices() const;

signals:
    /// A click in a chart asks for the rows that pass this filter.
    void rowsWanted(const QString& filter);
    void scoreClicked(lw::graphs::Label label, double score);
    void nodeClicked(lw::graphs::Side side, lw::graphs::NodeIndex node);

protected:
    ChartPage(TraceAnalysis& analysis, const QString& title, Follows follows = Follows::Nothing);
    /// Takes over the charts, and a button that stands beside the line.
    void arrange(QWidget* charts, QWidget* button = nullptr);

    virtual void draw(const Charted& charted) = 0;
    /// Draws again, when something that the page waited for has arrived.
    void redraw();
    /// Shows the charts with the line under them, or else only the line.
    void say(bool hasCharts, const QString& line);
    TraceAnalysis& analysis() const { return m_analysis; }
    JobSlot& drawing() { return m_drawing; }

private:
    TraceAnalysis& m_analysis;
    Follows m_follows;
    QStackedWidget* m_stack;
    QLabel* m_line;
    QLabel* m_absence;
    std::optional<Charted> m_charted;
    JobSlot m_drawing;
};

/// Makes the pages, in the order of their tabs.
QList<ChartPage*> chartPages(TraceAnalysis& analysis);

/// Explains the metrics against true links.
QString metricsHelp();

} // namespace lw::views
