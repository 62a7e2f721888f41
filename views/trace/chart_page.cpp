#include "views/trace/chart_page.h"

#include "views/trace/pages.h"
#include "views/widgets/parts.h"

namespace lw::views {

ChartPage::ChartPage(TraceAnalysis& analysis, const QString& title, Follows follows)
    : m_analysis(analysis), m_follows(follows), m_stack(new QStackedWidget), m_line(mutedLabel()),
      m_absence(mutedLabel()), m_drawing(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    setAccessibleName(title);
    m_absence->setAlignment(Qt::AlignCenter);
    m_absence->setMargin(spacing::large);
    m_absence->setObjectName("absence");
    m_line->setObjectName("caption");
}

void ChartPage::arrange(QWidget* charts, QWidget* button) {
    m_stack->addWidget(charts);
    m_stack->addWidget(m_absence);
    QHBoxLayout* below = rowOf({m_line});
    below->setStretch(0, 1);
    if (button) {
        below->addWidget(button, 0, Qt::AlignRight);
    }
    QVBoxLayout* column = columnOf({m_stack, widgetOf(below)});
    column->setStretch(0, 1);
    setLayout(column);
}

void ChartPage::present(Charted charted) {
    m_charted = std::move(charted);
    redraw();
}

void ChartPage::forgetRun(bool /*hasSameGraphs*/) {
    m_drawing.cancel();
    m_charted.reset();
}

void ChartPage::redraw() {
    m_drawing.cancel();
    if (m_charted) {
        draw(Charted(*m_charted));
    }
}

void ChartPage::say(bool hasCharts, const QString& line) {
    m_stack->setCurrentIndex(hasCharts ? 0 : 1);
    m_absence->setText(line);
    setLine(m_line, hasCharts ? line : QString());
}

QList<ExportChoice> ChartPage::exportChoices() const {
    return mapped<QList<ExportChoice>>(findChildren<Chart*>(), &Chart::exportChoice);
}

void ComparingPage::forgetRun(bool hasSameGraphs) {
    ChartPage::forgetRun(hasSameGraphs);
    m_shared->results.clear();
    m_shared->running.cancel();
}

const MethodResults* ComparingPage::methodResults(const Charted& charted) {
    if (!m_shared->results.empty()) {
        return &m_shared->results;
    }
    say(false, Tr::tr("Running the other methods…"));
    m_shared->waiting = this;
    if (!m_shared->running.isRunning()) {
        m_shared->running.start(
            Tr::tr("Comparing methods"),
            [run = charted.labelling->run()](const Progress& progress) { return runEveryMethod(run, progress); },
            [shared = m_shared.get()](MethodResults results) {
                shared->results = std::move(results);
                shared->waiting->redraw();
            },
            [shared = m_shared.get()](const Outcome& outcome) {
                shared->waiting->say(
                    false, outcome.error
                               ? outcome.error->message()
                               : Tr::tr("The comparison was cancelled. Open this chart again to restart it."));
            });
    }
    return nullptr;
}

QList<ChartPage*> chartPages(TraceAnalysis& analysis) {
    const auto methods = std::make_shared<ComparingPage::Shared>(analysis.workspace().jobs());
    return {scoresPage(analysis),
            agreementPage(analysis, methods),
            methodsPage(analysis, methods),
            thresholdsPage(analysis),
            sweepPage(analysis),
            confusionPage(analysis),
            simRankPage(analysis, methods),
            heatMapPage(analysis),
            runsPage(analysis)};
}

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

} // namespace lw::views
