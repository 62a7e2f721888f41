#include "core/engines/graphs/methods/methods.h"
#include "views/trace/pages.h"
#include "views/widgets/parts.h"

#include <QPushButton>

namespace lw::views {
namespace {

class SweepPage : public ChartPage {
public:
    explicit SweepPage(TraceAnalysis& analysis)
        : ChartPage(analysis, Tr::tr("Sweep")), m_chart(new SeriesChart(Tr::tr("Metrics by Perturbation"))),
          m_sweeping(analysis.workspace().jobs(), Jobs::Lane::Long) {
        auto* button = new QPushButton(Tr::tr("Run Sweep"));
        button->setObjectName("runSweep");
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, &SweepPage::start);
        m_chart->setToolTip(metricsHelp());
        arrange(m_chart, button);
    }

    bool isOffered(const analyses::TraceCase& source) const override { return !source.revision; }

    void forgetRun(bool hasSameGraphs) override {
        ChartPage::forgetRun(hasSameGraphs);
        if (!hasSameGraphs) {
            m_sweeping.cancel();
            m_latest = m_earlier = {};
        }
    }

private:
    struct Sweep {
        QString method;
        std::vector<graphs::SweepPoint> points;
    };

    void draw(const Charted& charted) override {
        if (m_latest.points.empty()) {
            say(false,
                Tr::tr("A sweep makes copies of the old version with more and more random changes, hides their ids, "
                       "and measures how well the chosen method finds the changes."));
            return;
        }
        ChartData data = metricsByPerturbation(m_latest.points);
        if (const ChartData earlier = metricsByPerturbation(m_earlier.points); earlier.positions == data.positions) {
            data.series << earlier.series[qsizetype(graphs::Figure::Strict)];
            data.series.back().name = Tr::tr("Strict F1, previous sweep (%1)").arg(m_earlier.method);
        }
        const graphs::SweepPoint& like = pointLike(*charted.labelling, m_latest.points);
        data.markers = {like.level};
        m_chart->setData(std::move(data));
        say(true,
            Tr::tr(
                "The copies at the dotted line come nearest to your new version in how much has changed. On those, "
                "%1 got %2% of the links right, without the help of ids. Bars reach one standard deviation either way.")
                .arg(m_latest.method,
                     QString::number(std::floor(100 * like.means.at(std::size_t(graphs::Figure::Vpr))))));
    }

    void start() {
        m_sweeping.start(
            Tr::tr("Sweeping"),
            [graph = analysis().source()->comparison->graphs().original, settings = analysis().settings()](
                const Progress& progress) { return graphs::sweepPerturbation(graph, settings, progress); },
            [this, method = graphs::methodOf(analysis().settings()).label](std::vector<graphs::SweepPoint> points) {
                m_earlier = std::exchange(m_latest, {method, std::move(points)});
                redraw();
            });
    }

    SeriesChart* m_chart;
    /// These are the last two sweeps of the present graphs.
    Sweep m_latest;
    Sweep m_earlier;
    JobSlot m_sweeping;
};

} // namespace

ChartPage* sweepPage(TraceAnalysis& analysis) {
    return new SweepPage(analysis);
}

} // namespace lw::views
