#include "views/rules/mute_button.h"

#include "core/analyses/rules/finding_rows.h"
#include "core/base/shortened.h"
#include "views/rules/mute_dialogs.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/result_table.h"

namespace lw::views {

MuteButton::MuteButton(RulesAnalysis& analysis, ResultTable& table) : m_analysis(analysis), m_table(table) {
    setObjectName("showMutes");
    setAccessibleName(Tr::tr("Muted Causes"));
    setToolTip(Tr::tr("Lists the causes whose findings are dismissed automatically."));
    setAutoRaise(true);
    connect(this, &QToolButton::clicked, this,
            [this] { (new MuteListDialog(m_analysis.workspace(), m_analysis.source(), &m_table))->open(); });
    connect(&analysis, &RulesAnalysis::verdictsChanged, this, &MuteButton::present);
    connect(&analysis, &RulesAnalysis::textReplaced, this, &MuteButton::present);
    connect(&table, &ResultTable::menuWanted, this, &MuteButton::addEntries);
    hide();
}

void MuteButton::present() {
    const qint64 count = std::ssize(mutesOf(m_analysis.workspace(), m_analysis.source()));
    setText(Tr::plural("%Ln muted {cause|causes}", count));
    setVisible(count > 0);
}

void MuteButton::addEntries(QMenu* menu) {
    constexpr int mostColumns = 70;
    constexpr qsizetype longestLabel = 60;
    const auto rows = m_table.rowsAs<analyses::FindingRows>();
    const std::optional<qsizetype> row = m_table.currentRow();
    if (!rows || !row || !m_analysis.workspace().isWritable()) {
        return;
    }
    const auto shortened = [](const QString& label) {
        return asMenuText(lw::shortened(label, longestLabel)).simplified();
    };
    menu->addSeparator();
    if (const analyses::Mute* mute = rows->mute(*row)) {
        const QString text = Tr::tr("Unmute %1").arg(shortened(analyses::causeLabel(mute->entry->judgement.detail)));
        menu->addAction(text, this, [this, subject = mute->entry->subject] {
            m_analysis.workspace().perform(Tr::tr("Unmute"), analyses::unmute({subject}));
        });
    }
    const QString& rule = rows->entry(*row).named->rule->id;
    const bool spansRules = std::ranges::any_of(
        m_table.selectedRows(), [&](quint32 other) { return rows->entry(other).named->rule->id != rule; });
    // Only a field that the rule reads is offered where it is empty, as the list has the fields of all the tables.
    const analyses::FieldNames read =
        analyses::fieldsOfRule(*rows->listing()->checkOf(rows->entry(*row))->program, rule);
    const auto offer = [&](QMenu& in, int column, const QString& words) {
        const QString field = rows->fieldOf(column);
        for (const QString& value :
             field.isEmpty() ? QStringList() : analyses::mutableValuesOf(rows->finding(*row), field)) {
            const analyses::Cause cause{m_analysis.source(), rule, field, value};
            if (!value.isEmpty() || read.contains(field.toStdString())) {
                in.addAction(words.arg(shortened(cause.label())), this,
                             [this, check = rows->listing()->run->now, cause, spansRules] {
                                 (new MuteDialog(m_analysis.workspace(), check, cause, spansRules, &m_table))->open();
                             });
            }
        }
    };
    offer(*menu, m_table.arranged()->groupColumn, Tr::tr("Mute %1…"));
    QMenu* causes = menu->addMenu(Tr::tr("Mute Findings With"));
    const auto columns = int(rows->columns().size());
    for (int column = 0; column < columns && causes->actions().size() < mostColumns; ++column) {
        offer(*causes, column, Tr::tr("%1…"));
    }
    causes->setEnabled(!causes->isEmpty());
}

} // namespace lw::views
