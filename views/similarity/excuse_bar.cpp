#include "views/similarity/excuse_bar.h"

#include "core/analyses/requirements/review/excuses.h"
#include "core/base/shortened.h"
#include "views/widgets/parts.h"

#include <QShortcut>

namespace lw::views {
namespace {

QString sentencesOnState(const analyses::Coverage& coverage, requirements::ItemIndex item) {
    constexpr qsizetype longest = 300;
    const QString id = coverage.items().label(item);
    QString reasons = shortened(coverage.reasonsFor(item).join(u' ').simplified(), longest);
    switch (coverage.stateOf(item)) {
    case analyses::CoverageState::Covered:
        return Tr::plural("%1 is covered by %Ln {link|links}.",
                          coverage.linkedTo(item, analyses::CoverageState::Covered).size())
            .arg(id);
    case analyses::CoverageState::Suspect:
        return Tr::tr("%1 is suspect. %2").arg(id, reasons);
    case analyses::CoverageState::Gap:
        return Tr::tr("%1 has no covering link. %2").arg(id, reasons).trimmed();
    default:
        const store::Decision& decided = *coverage.excuseOf(item)->decided;
        return Tr::tr("%1 was excused by %2 on %3: %4").arg(id, decided.author, timeText(decided.time), reasons);
    }
}

} // namespace

ExcuseBar::ExcuseBar(Workspace& workspace, ResultTable& table)
    : m_workspace(workspace), m_table(table), m_action(workspace.commands()[Command::Excuse]), m_state(plainLabel()),
      m_reason(new QLineEdit), m_excuse(textButton("note", m_action->iconText())),
      m_withdraw(textButton("clear", Tr::tr("Withdraw Excuse"))) {
    m_state->setObjectName("coverageState");
    m_excuse->setObjectName("excuse");
    m_withdraw->setObjectName("withdrawExcuse");
    m_reason->setObjectName("excuseReason");
    m_reason->setAccessibleName(Tr::tr("Reason"));
    m_reason->setPlaceholderText(Tr::tr("Why does it need no link? Press Enter to excuse it, or Esc to go back"));
    QHBoxLayout* row = rowOf({m_state, m_reason, m_withdraw, m_excuse});
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    setLayout(row);
    m_reason->hide();

    auto* escape = new QShortcut(Qt::Key_Escape, m_reason);
    escape->setContext(Qt::WidgetShortcut);
    connect(escape, &QShortcut::activated, this, &ExcuseBar::closeReason);
    connect(m_reason, &QLineEdit::returnPressed, this, [this] {
        if (!m_reason->text().trimmed().isEmpty()) {
            decide(m_reason->text());
        }
    });
    connect(m_action, &QAction::triggered, this, &ExcuseBar::askForReason);
    connect(m_excuse, &QToolButton::clicked, m_action, &QAction::trigger);
    connect(m_withdraw, &QToolButton::clicked, this, [this] { decide({}); });
    connect(&table, &ResultTable::menuWanted, this, [this](QMenu* menu) {
        addEntriesFor(*menu, {m_excuse, m_withdraw});
        menu->addSeparator();
    });
    present();
}

void ExcuseBar::present() {
    const auto rows = m_table.rowsAs<analyses::CoverageRows>();
    const auto row = rows ? m_table.currentRow() : std::nullopt;
    if (const auto shown = row ? std::optional(rows->identity(*row)) : std::nullopt;
        std::exchange(m_shown, shown) != shown) {
        closeReason();
    }
    m_state->setText(row ? sentencesOnState(*rows->coverage(), rows->at(*row)) : QString());
    const bool isDecidable = row && m_workspace.isWritable();
    const auto hasExcuse = [&](quint32 each) { return rows->coverage()->excuseOf(rows->at(each)) != nullptr; };
    m_withdraw->setVisible(isDecidable && std::ranges::any_of(m_table.selectedRows(), hasExcuse));
    m_excuse->setText(asMenuText(Commands::textWithKey(m_action)));
    m_excuse->setEnabled(isDecidable);
    m_action->setEnabled(isDecidable && isVisible());
}

void ExcuseBar::showEvent(QShowEvent* /*event*/) {
    present();
}

void ExcuseBar::hideEvent(QHideEvent* /*event*/) {
    m_action->setEnabled(false);
}

void ExcuseBar::askForReason() {
    const auto rows = m_table.rowsAs<analyses::CoverageRows>();
    if (const auto row = m_table.currentRow(); rows && row) {
        const analyses::LinkDecision* excuse = rows->coverage()->excuseOf(rows->at(*row));
        m_reason->setText(excuse ? excuse->entry->judgement.note : QString());
        m_state->hide();
        m_reason->show();
        m_reason->setFocus();
    }
}

void ExcuseBar::closeReason() {
    if (m_reason->hasFocus()) {
        m_table.setFocus();
    }
    m_reason->hide();
    m_state->show();
}

void ExcuseBar::decide(const std::optional<QString>& reason) {
    const auto rows = m_table.rowsAs<analyses::CoverageRows>();
    const RowOrder selected = m_table.selectedRows();
    closeReason();
    if (!rows || selected.empty()) {
        return;
    }
    const analyses::SharedSets sets = rows->coverage()->sets();
    auto keys = mapped<std::vector<requirements::ItemKey>>(
        selected, [&](quint32 row) { return (*sets->items())[rows->at(row)].key; });
    const QString verb = reason ? Tr::tr("Excuse") : Tr::tr("Withdraw Excuse");
    const QString step = keys.size() > 1
                             ? Tr::plural("%1 (%Ln {requirement|requirements})", std::ssize(keys)).arg(verb)
                             : Tr::tr("%1 (%2)").arg(verb, sets->items()->label(rows->at(selected.front())));
    const QString otherSet = sets->conditionOf(otherLevel(rows->level()));
    m_workspace.perform(step, reason ? analyses::excuse(std::move(keys), otherSet, *reason, sets->store())
                                     : analyses::withdrawExcuses(std::move(keys), otherSet));
    if (reason) {
        m_table.selectNextOpen();
    }
    m_table.setFocus();
}

} // namespace lw::views
