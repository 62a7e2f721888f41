#include "views/trace/trace_pictures.h"

#include "core/engines/graphs/formats/export.h"
#include "views/trace/change_picture.h"
#include "views/widgets/parts.h"

namespace lw::views {

TracePictures::TracePictures(TraceAnalysis& analysis)
    : m_analysis(analysis), m_headline(plainLabel()), m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_absence(mutedLabel(Tr::tr("There is no result yet."))),
      m_changes(new ChangePicture(analysis.workspace().jobs())), m_charts(chartPages(analysis)) {
    arrangePages();
    connect(&analysis, &TraceAnalysis::labellingChanged, this, &TracePictures::followLabelling);
    connect(&analysis.workspace(), &Workspace::changed, this, [this](const store::ProjectState& before) {
        if (follows(ChartPage::Follows::Runs) && before.runs != m_analysis.workspace().state().runs) {
            showPage();
        }
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &TracePictures::showPage);
    connect(m_changes, &ChangePicture::rowsWanted, this, &TracePictures::rowsWanted);
    connect(m_changes, &ChangePicture::nodeClicked, this, &TracePictures::nodeClicked);
    connect(m_changes, &ChangePicture::menuWanted, this, &TracePictures::menuWanted);
    for (const ChartPage* chart : std::as_const(m_charts)) {
        connect(chart, &ChartPage::rowsWanted, this, &TracePictures::rowsWanted);
        connect(chart, &ChartPage::scoreClicked, this, &TracePictures::scoreClicked);
        connect(chart, &ChartPage::nodeClicked, this, &TracePictures::nodeClicked);
    }
    showPage();
}

void TracePictures::arrangePages() {
    m_tabs->addTab(Tr::tr("Changes"));
    m_pages->addWidget(m_changes);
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
    QVBoxLayout* column = columnOf({m_headline, m_tabs, m_pages});
    column->setStretchFactor(m_pages, 1);
    setLayout(column);
}

void TracePictures::setSelection(std::optional<analyses::TracedItem> item, graphs::Kind kind) {
    const bool isNews = (follows(ChartPage::Follows::Selection) && item != m_item) ||
                        (follows(ChartPage::Follows::Kind) && kind != m_kind);
    m_item = item;
    m_kind = kind;
    m_changes->setSelection(item);
    if (isNews) {
        showPage();
    }
}

QList<ExportChoice> TracePictures::exportChoices() const {
    return chart() ? chart()->exportChoices() : QList<ExportChoice>{m_changes->exportChoice()};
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
        }
        m_run = run;
        for (ChartPage* each : std::as_const(m_charts)) {
            each->forgetRun(hasSameGraphs);
        }
    }
    m_changes->setLabelling(labelling);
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
    m_changes->setListed(m_listedRows, m_listed);
    if (follows(ChartPage::Follows::List)) {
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

void TracePictures::showPage() {
    if (m_run && chart() && !chart()->isOffered(*m_run->source)) {
        m_tabs->setCurrentIndex(0);
        return;
    }
    m_pages->setCurrentWidget(m_run ? m_pages->widget(m_tabs->currentIndex()) : m_absence);
    if (m_run && chart()) {
        chart()->present({m_analysis.labelling(), m_item, m_kind, listedNodes()});
    }
}

} // namespace lw::views
