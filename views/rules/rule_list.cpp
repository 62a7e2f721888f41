#include "views/rules/rule_list.h"

#include "core/engines/rules/plan/program.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QHeaderView>

#include <numeric>

namespace lw::views {
namespace {

enum RuleListColumn : quint8 { NameCell, OutcomeCell, CountCell, CheckedCell, SkippedCell, RuleListCells };

void fillRuleRow(QTreeWidgetItem& item, const QStringList& cells, const QString& help) {
    for (int cell = 0; cell < RuleListCells; ++cell) {
        item.setText(cell, cells.value(cell));
        item.setToolTip(cell, asToolTip(help));
        item.setTextAlignment(cell, (cell < CountCell ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    }
}

QString helpOnRule(const analyses::RuleCheck& check, std::size_t at, const analyses::RuleOutcome& outcome) {
    const rules::RuleResult& rule = *check.result.rules[at];
    QStringList lines{
        rule.description, rule.isWarning ? Tr::tr("This rule is a warning, so it does not fail a run.") : QString(),
        outcome.cause,
        Tr::plural("The rule has %Ln {finding|findings}. It checked %1 and skipped %2.", std::ssize(rule.findings))
            .arg(Tr::plural("%Ln {record|records}", rule.checked), countText(rule.skipped)),
        Tr::tr("Checking %1 took %2 ms. How its records are looked up: %3")
            .arg(rule.id, countText(qRound64(1000 * rule.seconds)),
                 describePlan(check.program->rules()[at], *check.program))};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

RuleList::RuleList() {
    setAccessibleName(Tr::tr("Result of each rule"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHeaderLabels({Tr::tr("Rule"), Tr::tr("Result"), Tr::tr("Findings"), Tr::tr("Checked"), Tr::tr("Skipped")});
    headerItem()->setToolTip(CheckedCell, Tr::tr("The records or groups that the rule could judge."));
    headerItem()->setToolTip(SkippedCell, Tr::tr("The records that the rule could not judge, because a field is empty "
                                                 "or a window reaches past the end of the data."));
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
        const rules::RuleResult& rule = *check->result.rules[at];
        QTreeWidgetItem& item = *topLevelItem(int(at) + 1);
        fillRuleRow(item, {rule.id, outcomes[at].labelFor(rule), {}, countText(rule.checked), countText(rule.skipped)},
                    helpOnRule(*check, at, outcomes[at]));
        item.setData(NameCell, Qt::UserRole, rule.id);
        item.setData(CountCell, Qt::UserRole, qint64(rule.findings.size()));
        const std::array marks{Mark::Accepted, rule.isWarning ? Mark::Suspect : Mark::Rejected, Mark::Suspect};
        item.setIcon(OutcomeCell, markIcon(marks.at(std::size_t(outcomes[at].kind))));
        current = rule.id == wanted ? &item : current;
    }
    fillRuleRow(*topLevelItem(0), {Tr::tr("All rules")}, Tr::tr("Choose a rule to list only its findings."));
    topLevelItem(0)->setData(CountCell, Qt::UserRole, check ? QVariant(qint64(check->findings.size())) : QVariant());
    if (current != currentItem()) {
        setCurrentItem(current);
    }
    showFindingCounts();
}

void RuleList::setPassing(const std::optional<QHash<QString, qint64>>& counts) {
    m_passing = counts;
    showFindingCounts();
}

void RuleList::showFindingCounts() {
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *topLevelItem(row);
        const QVariant all = item.data(CountCell, Qt::UserRole);
        qint64 passing = all.toLongLong();
        if (m_passing) {
            passing = row == 0 ? std::accumulate(m_passing->cbegin(), m_passing->cend(), qint64(0))
                               : m_passing->value(item.data(NameCell, Qt::UserRole).toString());
        }
        const QString whole = all.isValid() ? countText(all.toLongLong()) : QString();
        item.setText(CountCell, passing < all.toLongLong() ? Tr::tr("%1 of %2").arg(countText(passing), whole) : whole);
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
    for (const int cell : {OutcomeCell, CountCell, CheckedCell, SkippedCell}) {
        // Only a column that is shown has a size hint.
        setColumnHidden(cell, false);
        needed += std::max(sizeHintForColumn(cell), header()->sectionSizeHint(cell));
        setColumnHidden(cell, cell != OutcomeCell && needed > viewport()->width());
    }
}

} // namespace lw::views
