#include "views/trace/trace_pictures.h"

#include "core/engines/graphs/formats/export.h"
#include "views/trace/graph_pair_view.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

constexpr int stepsAround = 3;
constexpr std::size_t nodesAround = 90;

} // namespace

TracePictures::TracePictures(TraceAnalysis& analysis)
    : m_analysis(analysis), m_headline(plainLabel()), m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_line(mutedLabel()), m_absence(mutedLabel()), m_graphs(new GraphPairView(Tr::tr("Both Graphs"), true)),
      m_charts(chartPages(analysis)), m_drawing(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    arrangePages();
    connect(&analysis, &TraceAnalysis::labellingChanged, this, &TracePictures::followLabelling);
    connect(&analysis.workspace(), &Workspace::changed, this, [this](const store::ProjectState& before) {
        if (follows(ChartPage::Follows::Runs) && before.runs != m_analysis.workspace().state().runs) {
            showPage();
        }
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &TracePictures::showPage);
    for (const ChartPage* chart : std::as_const(m_charts)) {
        connect(chart, &ChartPage::rowsWanted, this, &TracePictures::rowsWanted);
        connect(chart, &ChartPage::scoreClicked, this, &TracePictures::scoreClicked);
        connect(chart, &ChartPage::nodeClicked, this, &TracePictures::nodeClicked);
    }
    showPage();
}

void TracePictures::arrangePages() {
    m_tabs->addTab(Tr::tr("Graphs"));
    m_pages->addWidget(m_graphs);
    for (ChartPage* chart : std::as_const(m_charts)) {
        m_tabs->addTab(chart->title());
        m_pages->addWidget(chart);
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
    QVBoxLayout* column = columnOf({m_headline, m_tabs, m_pages, m_line});
    column->setStretchFactor(m_pages, 1);
    setLayout(column);
}

void TracePictures::setSelection(std::optional<analyses::TracedItem> item, graphs::Kind kind) {
    const bool isNews = ((!chart() || follows(ChartPage::Follows::Selection)) && item != m_item) ||
                        (follows(ChartPage::Follows::Kind) && kind != m_kind);
    m_item = item;
    m_kind = kind;
    if (isNews) {
        showPage();
    }
}

QList<ExportChoice> TracePictures::exportChoices() const {
    return chart() ? chart()->exportChoices() : QList<ExportChoice>{m_graphs->exportChoice()};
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
            m_item.reset();
            m_graphs->setScene({});
            m_graphs->fit();
        }
        if (!hasSameGraphs || run->settings != m_run->settings) {
            m_drawn.reset();
        }
        m_run = run;
        for (ChartPage* each : std::as_const(m_charts)) {
            each->forgetRun(hasSameGraphs);
        }
    }
    offerPages();
    showPage();
}

void TracePictures::offerPages() {
    for (int at = 0; at < m_charts.size(); ++at) {
        m_tabs->setTabVisible(1 + at, m_run && m_charts[at]->isOffered(*m_run->source));
    }
}

void TracePictures::setListed(std::shared_ptr<const analyses::LinkRows> rows, SharedArranged listed) {
    if (!rows && !m_listedRows) {
        return;
    }
    m_listedRows = std::move(rows);
    m_listed = std::move(listed);
    if (!chart() || follows(ChartPage::Follows::List)) {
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
    if (!m_run) {
        present(false, Tr::tr("There is no result yet."));
    } else if (!chart()) {
        showGraphs();
    } else if (!chart()->isOffered(*m_run->source)) {
        m_tabs->setCurrentIndex(0);
    } else {
        present(true, {});
        chart()->present({m_analysis.labelling(), m_item, m_kind, listedNodes()});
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

} // namespace lw::views
