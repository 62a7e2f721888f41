#include "views/rules/rule_list.h"

#include "core/base/tr.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QHeaderView>

namespace lw::views {
namespace {

enum RuleListColumn : quint8 { NameCell, TruthCell, CountCell, TimeCell, PlanCell, RuleListCells };

void fillRuleRow(QTreeWidgetItem& item, const QStringList& cells, const QString& help) {
    for (int cell = 0; cell < RuleListCells; ++cell) {
        item.setText(cell, cells.value(cell));
        item.setToolTip(cell, asToolTip(help));
    }
    item.setTextAlignment(CountCell, Qt::AlignRight | Qt::AlignVCenter);
    item.setTextAlignment(TimeCell, Qt::AlignRight | Qt::AlignVCenter);
}

QString millisecondsText(double seconds) {
    return countText(qRound64(1000 * seconds));
}

} // namespace

RuleList::RuleList() {
    setAccessibleName(Tr::tr("Each rule"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHeaderLabels({Tr::tr("Rule"), Tr::tr("At end"), Tr::tr("Found"), Tr::tr("ms"), Tr::tr("Plan")});
    headerItem()->setToolTip(TruthCell, Tr::tr("The rule's truth at the end of the data."));
    headerItem()->setToolTip(TimeCell, Tr::tr("The milliseconds that checking it took."));
    header()->setMinimumSectionSize(spacing::large);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    headerItem()->setToolTip(PlanCell, Tr::tr("How its records are found. The whole plan stands under the editor."));
    header()->setStretchLastSection(false);
    present(nullptr);
    connect(this, &QTreeWidget::currentItemChanged, this, &RuleList::chosenChanged);
}

QString RuleList::chosen() const {
    return currentItem() ? currentItem()->data(NameCell, Qt::UserRole).toString() : QString();
}

void RuleList::present(const analyses::SharedCheck& check) {
    const QSignalBlocker quiet(this);
    const QString wanted = chosen();
    const int count = check ? int(check->result.rules.size()) : 0;
    // Rows are reused, so that the list does not scroll when the results are renewed.
    while (topLevelItemCount() > count + 1) {
        delete takeTopLevelItem(count + 1);
    }
    while (topLevelItemCount() < count + 1) {
        addTopLevelItem(new QTreeWidgetItem);
    }
    QTreeWidgetItem* current = topLevelItem(0);
    double seconds = 0;
    for (int at = 0; at < count; ++at) {
        const rules::RuleResult& rule = *check->result.rules[std::size_t(at)];
        const rules::RulePlan& plan = check->program->rules()[std::size_t(at)];
        const QString truth = rule.truth ? Tr::tr("true") : Tr::tr("false");
        QTreeWidgetItem& item = *topLevelItem(at + 1);
        fillRuleRow(item,
                    {rule.id, rule.stopped ? Tr::tr("stopped") : truth, countText(std::ssize(rule.findings)),
                     millisecondsText(rule.seconds), namePlan(plan)},
                    rule.stopped ? rule.stopped->cause()
                                 : Tr::tr("%1: %2 at the end of the data, checked in %3 ms.\nPlan: %4")
                                       .arg(rule.id, truth, millisecondsText(rule.seconds),
                                            describePlan(plan, *check->program)));
        item.setData(NameCell, Qt::UserRole, rule.id);
        item.setIcon(NameCell, rule.stopped || rule.falseWithoutLinks ? icon("warning", Mark::Rejected) : QIcon());
        current = rule.id == wanted ? &item : current;
        seconds += rule.seconds;
    }
    fillRuleRow(
        *topLevelItem(0),
        check ? QStringList{Tr::tr("All rules"), {}, countText(std::ssize(check->findings)), millisecondsText(seconds)}
              : QStringList{Tr::tr("All rules")},
        Tr::tr("Choose a rule to list only its inconsistencies."));
    if (current != currentItem()) {
        setCurrentItem(current);
    }
    fitColumns();
}

void RuleList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

/// The names come first. In a narrow list the cells that the tooltip repeats give way to them, the least useful first.
void RuleList::fitColumns() {
    const int names = std::min(sizeHintForColumn(NameCell), 28 * fontMetrics().averageCharWidth());
    int room = viewport()->width();
    bool fits = true;
    for (const int cell : {CountCell, TruthCell, PlanCell, TimeCell}) {
        const int width = std::max(sizeHintForColumn(cell),
                                   fontMetrics().horizontalAdvance(headerItem()->text(cell)) + spacing::medium);
        fits = cell == CountCell || (fits && room - width >= names);
        setColumnHidden(cell, !fits);
        setColumnWidth(cell, width);
        room -= fits ? width : 0;
    }
    setColumnWidth(NameCell, room);
}

} // namespace lw::views
