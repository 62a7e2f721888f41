#include "core/engines/graphs/methods/methods.h"
#include "views/trace/pages.h"
#include "views/widgets/parts.h"
#include "views/widgets/pictures/histogram.h"

namespace lw::views {
namespace {

class ScoresPage : public ChartPage {
public:
    explicit ScoresPage(TraceAnalysis& analysis)
        : ChartPage(analysis, Tr::tr("Scores"), Follows::List),
          m_equal(new Histogram(Tr::tr("Scores of Equal Pairs"), Tr::tr("Matched pairs"))),
          m_differing(new Histogram(Tr::tr("Scores of Differing Pairs"), Tr::tr("Modified pairs"))) {
        arrange(widgetOf(rowOf({m_equal, m_differing})));
        connectBars(m_equal, graphs::Label::Matched, keys::matchedFrom);
        connectBars(m_differing, graphs::Label::Modified, keys::modifiedFrom);
    }

private:
    void connectBars(const Histogram* bars, graphs::Label label, const QString& key) {
        connect(bars, &Histogram::scoreClicked, this, [this, label](double score) { emit scoreClicked(label, score); });
        connect(bars, &Histogram::thresholdMoved, this,
                [this, key](double threshold) { analysis().changeSettings({{key, threshold}}); });
    }

    void draw(const Charted& charted) override {
        say(true, Tr::tr("Click a bar to select a pair. Drag the threshold to split weaker pairs into a removed and an "
                         "added node."));
        const graphs::Thresholds thresholds = graphs::thresholdsOf(analysis().settings());
        m_equal->setThreshold(thresholds.matched);
        m_differing->setThreshold(thresholds.modified);
        drawing().start(
            {},
            [run = charted.labelling->run(), findListed = charted.listedNodes](const Progress&) {
                return proposalScoresOf(run->matching, findListed().value_or(ListedNodes()).original);
            },
            [this](const ProposalScores& scores) {
                const auto countFrom = [](const std::vector<float>& sorted) {
                    return [&sorted](double score) {
                        return sorted.end() - std::ranges::lower_bound(sorted, float(score));
                    };
                };
                m_equal->setScores(countFrom(scores.ofEqual));
                m_differing->setScores(countFrom(scores.ofDiffering));
            });
    }

    Histogram* m_equal;
    Histogram* m_differing;
};

class AgreementPage : public ComparingPage {
public:
    AgreementPage(TraceAnalysis& analysis, const SharedMethods& methods)
        : ComparingPage(analysis, methods, Tr::tr("Agreement"), Follows::Nothing),
          m_chart(new SeriesChart(Tr::tr("Agreement of the Methods"))) {
        arrange(m_chart);
    }

private:
    void draw(const Charted& charted) override {
        if (const MethodResults* results = methodResults(charted)) {
            say(true, Tr::tr("This is the share of the old version's nodes to which the methods give the same partner, "
                             "or none. Where they disagree, at least one is wrong."));
            drawing().start(
                {},
                [labelling = charted.labelling, all = *results](const Progress&) {
                    return agreementOf(*labelling, all);
                },
                [this](ChartData data) { m_chart->setData(std::move(data)); });
        }
    }

    SeriesChart* m_chart;
};

class RunsPage : public ChartPage {
public:
    explicit RunsPage(TraceAnalysis& analysis)
        : ChartPage(analysis, Tr::tr("Earlier runs"), Follows::Runs), m_chart(new SeriesChart(Tr::tr("Earlier Runs"))) {
        arrange(m_chart);
    }

private:
    void draw(const Charted& charted) override {
        m_chart->setToolTip(charted.labelling->truth() ? metricsHelp() : QString());
        m_chart->setData(earlierRuns(*analysis().workspace().state().runs));
        say(true, Tr::tr("These are the latest runs in this project. The History panel lists their settings."));
    }

    SeriesChart* m_chart;
};

} // namespace

ChartPage* scoresPage(TraceAnalysis& analysis) {
    return new ScoresPage(analysis);
}

ChartPage* agreementPage(TraceAnalysis& analysis, const SharedMethods& methods) {
    return new AgreementPage(analysis, methods);
}

ChartPage* runsPage(TraceAnalysis& analysis) {
    return new RunsPage(analysis);
}

} // namespace lw::views
