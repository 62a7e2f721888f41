#include "views/shell/window/history_panel.h"

#include "views/shell/window/history_rows.h"
#include "views/widgets/parts.h"

namespace lw::views {

HistoryPanel::HistoryPanel(Workspace& workspace)
    : m_workspace(workspace), m_table(new ResultTable(workspace.jobs(), Tr::tr("History"))), m_kind(new QComboBox),
      m_show(new QPushButton(Tr::tr("Show"))), m_restore(new QPushButton(Tr::tr("Restore"))) {
    m_kind->setAccessibleName(Tr::tr("What the history lists"));
    m_kind->addItems({Tr::tr("Decisions"), Tr::tr("Runs")});
    m_show->setToolTip(Tr::tr("Selects the row that this decision is about, so that you can decide again."));
    m_restore->setObjectName("restore");
    m_restore->setToolTip(Tr::tr("Makes the selected decisions count again. The history gets a new entry for each."));
    for (QWidget* control : std::initializer_list<QWidget*>{m_kind, m_show, m_restore}) {
        m_table->addControl(control);
    }
    m_table->setEmptyText(Tr::tr("Nothing has been recorded yet."));
    setLayout(columnOf({m_table}));
    layout()->setContentsMargins(spacing::medium, 0, spacing::medium, 0);

    connect(&workspace, &Workspace::opened, this, &HistoryPanel::refresh);
    connect(&workspace, &Workspace::changed, this, [this](const store::ProjectState& before) {
        const store::ProjectState& now = m_workspace.state();
        if (before.items != now.items || before.history != now.history || before.runs != now.runs) {
            refresh();
        }
    });
    connect(m_kind, &QComboBox::currentIndexChanged, this, &HistoryPanel::refresh);
    connect(m_table, &ResultTable::selectionChanged, this, &HistoryPanel::enableButtons);
    connect(m_table, &ResultTable::activated, this, &HistoryPanel::showSubject);
    connect(m_table, &ResultTable::menuWanted, this,
            [this](QMenu* menu) { addEntriesFor(*menu, {m_show, m_restore}); });
    connect(m_show, &QPushButton::clicked, this, &HistoryPanel::showSubject);
    connect(m_restore, &QPushButton::clicked, this, &HistoryPanel::restoreSelected);
}

ExportChoice HistoryPanel::exportChoice() const {
    ExportChoice choice = m_table->exportChoice();
    if (!isVisible()) {
        choice.label = Tr::tr("History");
        choice.prepare = [table = analyses::decisionTable(m_workspace.state())](const QString& path) {
            return [table, path](const Progress& progress) { io::writeTable(path, table, progress); };
        };
    }
    return choice;
}

void HistoryPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HistoryPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const SharedRows rows = m_kind->currentIndex() == 0
                                ? SharedRows(std::make_shared<DecisionRows>(m_workspace.state()))
                                : runRows(m_workspace.state());
    // Whoever is looking at the newest entry goes on seeing the newest.
    const bool showsNewest = m_table->currentRow().value_or(0) == 0 && rows->count() > 0;
    if (showsNewest) {
        m_table->clearSelection();
    }
    m_table->setRows(rows, showsNewest ? std::optional(rows->identity(0)) : std::nullopt);
}

void HistoryPanel::enableButtons() {
    const bool chosen = m_table->rowsAs<DecisionRows>() && m_table->currentRow();
    m_show->setEnabled(chosen);
    m_restore->setEnabled(chosen && m_workspace.isWritable());
}

void HistoryPanel::showSubject() {
    if (m_show->isEnabled()) {
        emit subjectWanted(store::Subject(m_table->rowsAs<DecisionRows>()->at(*m_table->currentRow())->subject));
    }
}

void HistoryPanel::restoreSelected() {
    std::vector<store::SharedDecision> entries;
    const auto rows = m_table->rowsAs<DecisionRows>();
    for (const quint32 row : m_table->selectedRows()) {
        entries.push_back(rows->at(row));
    }
    m_workspace.perform(Tr::tr("Restore"), analyses::restoreDecisions(entries));
}

} // namespace lw::views
