#include "views/rules/rule_list.h"

#include "core/engines/rules/plan/program.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QHeaderView>

namespace lw::views {
namespace {

enum RuleListColumn : quint8 { NameCell, OutcomeCell, CountCell, RuleListCells };

void fillRuleRow(QTreeWidgetItem& item, const QStringList& cells, const QString& help) {
    for (int cell = 0; cell < RuleListCells; ++cell) {
        item.setText(cell, cells.value(cell));
        item.setToolTip(cell, asToolTip(help));
    }
    item.setTextAlignment(CountCell, Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace

RuleList::RuleList() {
    setAccessibleName(Tr::tr("Result of each rule"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHeaderLabels({Tr::tr("Rule"), Tr::tr("Result"), Tr::tr("Findings")});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(NameCell, QHeaderView::Stretch);
    present(nullptr, {});
    connect(this, &QTreeWidget::currentItemChanged, this, &RuleList::chosenChanged);
}

QString RuleList::chosen() const {
    return currentItem() ? currentItem()->data(NameCell, Qt::UserRole).toString() : QString();
}

void RuleList::present(const analyses::SharedCheck& check, const std::vector<analyses::RuleOutcome>& outcomes) {
    const QSignalBlocker quiet(this);
    const QString wanted = chosen();
    // Rows are reused, so that the list does not scroll when the results are renewed.
    while (topLevelItemCount() > std::ssize(outcomes) + 1) {
        delete takeTopLevelItem(topLevelItemCount() - 1);
    }
    while (topLevelItemCount() < std::ssize(outcomes) + 1) {
        addTopLevelItem(new QTreeWidgetItem);
    }
    QTreeWidgetItem* current = topLevelItem(0);
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        const rules::Program& program = *check->program;
        const rules::RuleResult& rule = *check->result.rules[at];
        const QString method =
            Tr::tr("Checking %1 took %2 ms. How its records are looked up: %3")
                .arg(rule.id, countText(qRound64(1000 * rule.seconds)), describePlan(program.rules()[at], program));
        const QString found = Tr::plural("The rule has %Ln {finding|findings}.", std::ssize(rule.findings));
        QTreeWidgetItem& item = *topLevelItem(int(at) + 1);
        fillRuleRow(item, {rule.id, outcomes[at].label(), countText(std::ssize(rule.findings))},
                    (outcomes[at].cause + u'\n' + found + u'\n' + method).trimmed());
        item.setData(NameCell, Qt::UserRole, rule.id);
        item.setIcon(OutcomeCell, markIcon(std::array{Mark::Accepted, Mark::Rejected, Mark::Suspect}.at(
                                      std::size_t(outcomes[at].kind))));
        current = rule.id == wanted ? &item : current;
    }
    fillRuleRow(*topLevelItem(0), {Tr::tr("All rules"), {}, check ? countText(std::ssize(check->findings)) : QString()},
                Tr::tr("Choose a rule to list only its findings."));
    if (current != currentItem()) {
        setCurrentItem(current);
    }
    fitColumns();
}

void RuleList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

/// In a narrow list the counts, which the tooltips repeat, give way to the rules' names.
void RuleList::fitColumns() {
    int needed = std::min(sizeHintForColumn(NameCell), 28 * fontMetrics().averageCharWidth());
    for (const int cell : {OutcomeCell, CountCell}) {
        needed += std::max(sizeHintForColumn(cell),
                           fontMetrics().horizontalAdvance(headerItem()->text(cell)) + spacing::medium);
    }
    setColumnHidden(CountCell, needed > viewport()->width());
}

} // namespace lw::views
