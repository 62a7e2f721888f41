#include "views/trace/trace_pictures.h"

#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/methods/methods.h"
#include "views/trace/confusion_chart.h"
#include "views/trace/graph_pair_view.h"
#include "views/trace/label_style.h"
#include "views/widgets/histogram.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

constexpr int stepsAround = 3;
constexpr std::size_t nodesAround = 90;

QString metricsHelp() {
    return Tr::tr(
        "Strict F1: the mean F1 over the kinds of change, for nodes and edges. A link is right only if both its sides "
        "are.\nACC (accuracy): the share of all links that are rightly matched. It is highest when nothing has "
        "changed.\n"
        "BTLR (bad traceability link ratio): the share of all links that are wrongly matched.\n"
        "VPR (verification precision ratio): the share of all links that are rightly matched or rightly not matched.\n"
        "Node accuracy: the share of the true node pairs that were found.\nLinks that you accepted are counted "
        "separately.");
}

} // namespace

TracePictures::TracePictures(TraceAnalysis& analysis)
    : m_analysis(analysis), m_headline(plainLabel()), m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_line(mutedLabel()), m_absence(mutedLabel()), m_sweepButton(new QPushButton(Tr::tr("Run Sweep"))),
      m_graphs(new GraphPairView(Tr::tr("Both Graphs"), true)),
      m_equalScores(new Histogram(Tr::tr("Scores of Equal Pairs"), Tr::tr("Matched pairs"))),
      m_differingScores(new Histogram(Tr::tr("Scores of Differing Pairs"), Tr::tr("Modified pairs"))),
      m_confusion(new ConfusionChart(Tr::tr("Confusion Matrix"))),
      m_charts{{Page::Methods, new SeriesChart(Tr::tr("Metrics by Method"))},
               {Page::Thresholds, new SeriesChart(Tr::tr("Metrics by Threshold"))},
               {Page::Sweep, new SeriesChart(Tr::tr("Metrics by Perturbation"))},
               {Page::Convergence, new SeriesChart(Tr::tr("SimRank Convergence"))},
               {Page::Runs, new SeriesChart(Tr::tr("Earlier Runs"))}},
      m_drawing(analysis.workspace().jobs(), Jobs::Lane::Quick),
      m_comparing(analysis.workspace().jobs(), Jobs::Lane::Long),
      m_sweeping(analysis.workspace().jobs(), Jobs::Lane::Long) {
    arrangePages();
    connect(&analysis, &TraceAnalysis::labellingChanged, this, &TracePictures::followLabelling);
    connect(&analysis.workspace(), &Workspace::changed, this, [this](const store::ProjectState& before) {
        if (page() == Page::Runs && before.runs != m_analysis.workspace().state().runs) {
            showPage();
        }
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &TracePictures::showPage);
    connect(m_sweepButton, &QPushButton::clicked, this, &TracePictures::startSweep);
    connect(m_confusion, &Chart::clicked, this,
            [this](const QPointF& point) { emit rowsWanted(ConfusionChart::filterAt(point)); });
    for (const Page page : {Page::Methods, Page::Thresholds}) {
        connect(m_charts[page], &Chart::clicked, this, [this] { emit rowsWanted("list.truth=wrong"); });
    }
    for (const auto& [histogram, label] :
         {std::pair(m_equalScores, graphs::Label::Matched), {m_differingScores, graphs::Label::Modified}}) {
        connect(histogram, &Histogram::scoreClicked, this,
                [this, given = label](double score) { emit scoreClicked(given, score); });
    }
    for (const auto& [histogram, key] :
         {std::pair(m_equalScores, keys::matchedFrom), {m_differingScores, keys::modifiedFrom}}) {
        connect(histogram, &Histogram::thresholdMoved, this,
                [&analysis, name = key](double threshold) { analysis.changeSettings({{name, threshold}}); });
    }
    showPage();
}

void TracePictures::arrangePages() {
    for (const auto& [title, widget] : std::initializer_list<std::pair<QString, QWidget*>>{
             {Tr::tr("Graphs"), m_graphs},
             {Tr::tr("Scores"), widgetOf(rowOf({m_equalScores, m_differingScores}))},
             {Tr::tr("Methods"), m_charts[Page::Methods]},
             {Tr::tr("Thresholds"), m_charts[Page::Thresholds]},
             {Tr::tr("Sweep"), m_charts[Page::Sweep]},
             {Tr::tr("Confusion"), m_confusion},
             {Tr::tr("SimRank"), m_charts[Page::Convergence]},
             {Tr::tr("Earlier runs"), m_charts[Page::Runs]}}) {
        m_tabs->addTab(title);
        m_pages->addWidget(widget);
    }
    m_absence->setAlignment(Qt::AlignCenter);
    m_absence->setMargin(spacing::large);
    m_absence->setObjectName("absence");
    m_pages->addWidget(m_absence);
    m_tabs->setAccessibleName(Tr::tr("Picture"));
    m_tabs->setExpanding(false);
    m_tabs->setDocumentMode(true);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_headline->setObjectName("metrics");
    for (const Page page : {Page::Methods, Page::Thresholds, Page::Sweep, Page::Runs}) {
        m_charts[page]->setToolTip(metricsHelp());
    }
    m_sweepButton->setObjectName("runSweep");
    m_sweepButton->setFocusPolicy(Qt::TabFocus);
    QHBoxLayout* below = rowOf({m_line, m_sweepButton});
    below->setStretch(0, 1);
    below->setAlignment(m_sweepButton, Qt::AlignRight);
    QVBoxLayout* column = columnOf({m_headline, m_tabs, m_pages, widgetOf(below)});
    column->setStretchFactor(m_pages, 1);
    setLayout(column);
}

void TracePictures::setSelection(std::optional<analyses::TracedItem> item, graphs::Kind kind) {
    const bool isNews = (page() == Page::Graphs && item != m_item) || (page() == Page::Confusion && kind != m_kind);
    m_item = item;
    m_kind = kind;
    if (isNews) {
        showPage();
    }
}

QList<ExportChoice> TracePictures::exportChoices() const {
    if (page() == Page::Scores) {
        return {m_equalScores->exportChoice(), m_differingScores->exportChoice()};
    }
    if (!m_charts.contains(page())) {
        return {page() == Page::Graphs ? m_graphs->exportChoice() : m_confusion->exportChoice()};
    }
    return {m_charts[page()]->exportChoice()};
}

void TracePictures::followLabelling() {
    const analyses::SharedLabelling& labelling = m_analysis.labelling();
    setLine(
        m_headline,
        labelling && labelling->metrics()
            ? Tr::tr("Against the true links: %1").arg(graphs::headlineOf(*labelling->metrics(), *labelling->truth()))
            : QString());
    m_headline->setToolTip(labelling && labelling->metrics() ? metricsHelp() : QString());
    if (const analyses::SharedTraceRun run = labelling ? labelling->run() : nullptr; run != m_run) {
        const auto graphsOf = [](const analyses::SharedTraceRun& each) { return each->source->comparison->graphs(); };
        const bool hasSameGraphs = run && m_run && graphsOf(run) == graphsOf(m_run);
        if (!hasSameGraphs) {
            m_sweeping.cancel();
            m_sweep = m_earlierSweep = {};
            m_item.reset();
            m_graphs->setScene({});
            m_graphs->fit();
        }
        if (!hasSameGraphs || run->settings != m_run->settings) {
            m_drawn.reset();
        }
        m_run = run;
        m_methodResults.clear();
        m_hasScores = false;
        m_comparing.cancel();
    }
    offerPages();
    showPage();
}

void TracePictures::offerPages() {
    for (const Page page : {Page::Methods, Page::Thresholds, Page::Confusion}) {
        m_tabs->setTabVisible(int(page), m_run && m_run->source->truth);
    }
    m_tabs->setTabVisible(int(Page::Sweep), m_run && !m_run->source->revision &&
                                                (m_offersSweep || !m_sweep.points.empty() || m_sweeping.isRunning()));
}

void TracePictures::offerSweep(bool offered) {
    m_offersSweep = offered;
    offerPages();
}

void TracePictures::setListed(std::shared_ptr<const analyses::LinkRows> rows, SharedArranged listed) {
    if (!rows && !m_listedRows) {
        return;
    }
    m_listedRows = std::move(rows);
    m_listed = std::move(listed);
    m_hasScores = false;
    if (page() == Page::Graphs || page() == Page::Scores) {
        showPage();
    }
}

std::function<std::optional<ListedNodes>()> TracePictures::listedNodes() const {
    // Rows of other graphs may linger while the new ones are arranged.
    const bool isCurrent = m_listedRows && m_listedRows->labelling()->run() == m_run;
    return [rows = isCurrent ? m_listedRows : nullptr, listed = m_listed] {
        return rows ? std::optional(nodesAmong(*rows, listed->order)) : std::nullopt;
    };
}

void TracePictures::present(bool hasPicture, const QString& line) {
    m_pages->setCurrentWidget(hasPicture ? m_pages->widget(m_tabs->currentIndex()) : m_absence);
    m_absence->setText(line);
    setLine(m_line, hasPicture ? line : QString());
}

void TracePictures::showPage() {
    m_drawing.cancel();
    m_sweepButton->setVisible(m_run && page() == Page::Sweep && !m_run->source->revision);
    const bool needsTruth = page() == Page::Methods || page() == Page::Thresholds || page() == Page::Confusion;
    if (!m_run) {
        present(false, Tr::tr("There is no result yet."));
    } else if (!m_tabs->isTabVisible(m_tabs->currentIndex()) || (needsTruth && !m_run->source->truth)) {
        m_tabs->setCurrentIndex(int(Page::Graphs));
    } else if (needsTruth && m_analysis.labelling()->metrics()->rtl() == 0) {
        present(
            false,
            Tr::tr("There is nothing to measure, because every link that the true links cover is already accepted."));
    } else if (page() == Page::Runs) {
        m_charts[Page::Runs]->setData(earlierRuns(*m_analysis.workspace().state().runs));
        present(true, Tr::tr("These are the latest runs in this project. The History panel lists their settings."));
    } else {
        constexpr std::array shows{&TracePictures::showGraphs,     &TracePictures::showScores,
                                   &TracePictures::showMethods,    &TracePictures::showThresholds,
                                   &TracePictures::showSweep,      &TracePictures::showConfusion,
                                   &TracePictures::showConvergence};
        std::invoke(shows.at(std::size_t(page())), this);
    }
}

void TracePictures::showGraphs() {
    const analyses::SharedLabelling labelling = m_analysis.labelling();
    const bool isWhole = fitsOnScreen(*labelling);
    if (!isWhole && !m_item) {
        present(false, Tr::tr("The graphs are too large to draw whole. Select a link to see its neighbourhood."));
        return;
    }
    present(
        true,
        isWhole
            ? QString()
            : Tr::tr("The graphs are too large to draw whole, so this shows the surroundings of the selected row."));
    m_graphs->setChosen(m_item ? nodeLinksOf(*labelling, m_item->kind, m_item->linkIn(*labelling))
                               : std::vector<graphs::Link>());
    m_drawing.start(
        {},
        [labelling, isWhole, item = m_item, earlier = m_drawn, findListed = listedNodes()](const Progress& progress) {
            Surroundings drawn = earlier.value_or(Surroundings());
            if (!isWhole) {
                drawn = placeAround(*labelling, *item, stepsAround, nodesAround, drawn, progress);
            } else if (!earlier) {
                drawn.places = placeWholeGraphs(*labelling, progress);
            }
            GraphScene scene = sceneOf(*labelling, drawn.places);
            if (const auto listed = findListed()) {
                fadeUnlisted(scene, *listed);
            }
            return std::pair(drawn, scene);
        },
        [this, isWhole](std::pair<Surroundings, GraphScene> drawn) {
            m_drawn = std::move(drawn.first);
            m_graphs->setScene(std::move(drawn.second));
            if (!isWhole) {
                m_graphs->fit();
            }
        });
}

void TracePictures::showScores() {
    present(true, Tr::tr("Click a bar to select a pair. Drag the threshold to split weaker pairs into a removed and an "
                         "added node."));
    const graphs::Thresholds thresholds = graphs::thresholdsOf(m_analysis.settings());
    m_equalScores->setThreshold(thresholds.matched);
    m_differingScores->setThreshold(thresholds.modified);
    if (m_hasScores) {
        return;
    }
    m_drawing.start(
        {},
        [run = m_run, findListed = listedNodes()](const Progress&) {
            return proposalScoresOf(run->matching, findListed().value_or(ListedNodes()).original);
        },
        [this](const ProposalScores& scores) {
            const auto countFrom = [](const std::vector<float>& sorted) {
                return
                    [&sorted](double score) { return sorted.end() - std::ranges::lower_bound(sorted, float(score)); };
            };
            m_equalScores->setScores(countFrom(scores.ofEqual));
            m_differingScores->setScores(countFrom(scores.ofDiffering));
            m_hasScores = true;
        });
}

void TracePictures::withEveryMethod(const std::function<void()>& then) {
    if (!m_methodResults.empty()) {
        then();
        return;
    }
    present(false, Tr::tr("Running the other methods…"));
    if (!m_comparing.isRunning()) {
        m_comparing.start(
            Tr::tr("Comparing methods"),
            [run = m_run](const Progress& progress) { return runEveryMethod(run, progress); },
            [this](MethodResults results) {
                m_methodResults = std::move(results);
                showPage();
            },
            [this](const Outcome& outcome) {
                m_absence->setText(outcome.error
                                       ? outcome.error->message()
                                       : Tr::tr("The comparison was cancelled. Open this chart again to restart it."));
            });
    }
}

void TracePictures::showMethods() {
    withEveryMethod([this] {
        const analyses::SharedLabelling labelling = m_analysis.labelling();
        present(
            true,
            (labelling->revision()
                 ? Tr::tr("The best possible accuracy (ACC) is %1. Every method starts from the pairs whose wording is "
                          "equal and unique.")
                 : Tr::tr("The best possible accuracy (ACC) is %1. The other methods ran with their default settings."))
                .arg(scoreText(labelling->metrics()->perfectAcc)));
        m_drawing.start(
            {},
            [labelling, results = m_methodResults](const Progress&) { return metricsByMethod(*labelling, results); },
            [this](ChartData data) { m_charts[Page::Methods]->setData(std::move(data)); });
    });
}

void TracePictures::showThresholds() {
    present(true, Tr::tr("Both thresholds are set to each value in turn; the dotted lines show yours. Click to list "
                         "the wrong links."));
    m_drawing.start(
        {},
        [labelling = m_analysis.labelling()](const Progress& progress) {
            return metricsByThreshold(*labelling, progress);
        },
        [this](ChartData data) { m_charts[Page::Thresholds]->setData(std::move(data)); });
}

void TracePictures::showSweep() {
    ChartData data = metricsByPerturbation(m_sweep.points);
    if (const ChartData earlier = metricsByPerturbation(m_earlierSweep.points); earlier.positions == data.positions) {
        data.series << earlier.series[qsizetype(graphs::Figure::Strict)];
        data.series.back().name = Tr::tr("Strict F1, previous sweep (%1)").arg(m_earlierSweep.method);
    }
    m_charts[Page::Sweep]->setData(std::move(data));
    present(!m_sweep.points.empty(),
            m_sweep.points.empty()
                ? Tr::tr("A sweep makes copies of the old version with more and more random changes, hides their ids, "
                         "and measures how well the chosen method finds the changes.")
                : Tr::tr("This shows %1 with the settings that it had when the sweep ran. Each point is the mean over "
                         "several random copies, and its bar reaches one standard deviation either way.")
                      .arg(m_sweep.method));
}

void TracePictures::startSweep() {
    m_sweeping.start(
        Tr::tr("Sweeping"),
        [graph = m_run->source->comparison->graphs().original, settings = m_analysis.settings()](
            const Progress& progress) { return graphs::sweepPerturbation(graph, settings, progress); },
        [this, method = graphs::methodOf(m_analysis.settings()).label](std::vector<graphs::SweepPoint> points) {
            m_earlierSweep = std::exchange(m_sweep, {method, std::move(points)});
            showPage();
        });
}

void TracePictures::showConfusion() {
    const graphs::Metrics& metrics = *m_analysis.labelling()->metrics();
    m_confusion->setMetrics(metrics, m_kind);
    present(true,
            Tr::tr("Click a cell to list its links. Of all links (RTL %7), the good ones (GTL %5) are rightly matched "
                   "(ATL %1) or rightly not matched (DTL %4). The bad ones (BTL %6) are wrongly matched (WTL %3) or "
                   "wrongly not matched (CTL %2).")
                .arg(countText(metrics.atl), countText(metrics.ctl), countText(metrics.wtl), countText(metrics.dtl),
                     countText(metrics.gtl()), countText(metrics.btl()), countText(metrics.rtl())));
}

void TracePictures::showConvergence() {
    const auto show = [this](const graphs::Matching& matching) {
        m_charts[Page::Convergence]->setData(convergenceOf(matching));
        present(true, Tr::tr("SimRank repeats until its scores settle. The line shows the most that any score changed "
                             "in each round."));
    };
    if (!m_run->matching.convergence.empty()) {
        show(m_run->matching);
        return;
    }
    withEveryMethod([this, show] {
        show(
            **std::ranges::max_element(m_methodResults, {}, [](const auto& each) { return each->convergence.size(); }));
    });
}

} // namespace lw::views
