#include "views/similarity/item_pane.h"

#include "core/analyses/requirements/review/item_edits.h"
#include "core/analyses/requirements/search/item_rows.h"
#include "views/requirements/item_dialog.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

namespace lw::views {

ItemPane::ItemPane(Workspace& workspace, ResultTable& table)
    : m_workspace(workspace), m_table(table), m_text(new ItemText(Tr::tr("Item"))),
      m_match(new QPushButton(icon("search"), Tr::tr("Find Similar"))),
      m_edit(new QPushButton(icon("edit"), Tr::tr("Edit…"))), m_delete(new QPushButton) {
    m_edit->setObjectName("editItem");
    m_delete->setObjectName("deleteItem");
    setLayout(columnOf({m_text, widgetOf(rowOf({m_match, m_edit, m_delete}))}));

    connect(&table, &ResultTable::selectionChanged, this, &ItemPane::followTable);
    const auto offer = [this](QMenu* menu) { addEntriesFor(*menu, {m_match, m_edit, m_delete}); };
    connect(&table, &ResultTable::menuWanted, this, offer);
    connect(m_text, &ItemText::menuWanted, this, offer);
    connect(&table, &ResultTable::activated, m_edit, &QPushButton::click);
    connect(m_match, &QPushButton::clicked, this, [this] { emit matchesWanted(QString(m_label)); });
    connect(m_edit, &QPushButton::clicked, this, &ItemPane::edit);
    connect(m_delete, &QPushButton::clicked, this, &ItemPane::deleteOrRestore);
    followTable();
}

void ItemPane::followTable() {
    const auto rows = m_table.rowsAs<analyses::ItemRows>();
    const auto row = rows ? m_table.currentRow() : std::nullopt;
    m_item = row ? std::optional(rows->at(*row)) : std::nullopt;
    m_label = row ? rows->items()->label(requirements::ItemIndex(*row)) : QString();
    m_deleted = rows && rows->items() == m_workspace.state().items->deleted();
    m_text->present(m_label, m_item.value_or(requirements::Item()));

    const bool changeable = m_item && m_workspace.isWritable();
    m_match->setEnabled(m_item && !m_deleted);
    m_edit->setEnabled(changeable && !m_deleted);
    m_delete->setEnabled(changeable);
    m_delete->setText(m_deleted ? Tr::tr("Restore") : Tr::tr("Delete"));
    m_delete->setIcon(icon(m_deleted ? "undo" : "delete"));
    m_delete->setShortcut(m_deleted ? QKeySequence() : QKeySequence(QKeySequence::Delete));
}

void ItemPane::edit() {
    (new ItemDialog(m_workspace, *m_item, this))->open();
}

void ItemPane::deleteOrRestore() {
    const auto rows = m_table.rowsAs<analyses::ItemRows>();
    auto keys = mapped<std::vector<requirements::ItemKey>>(m_table.selectedRows(),
                                                           [&](quint32 row) { return rows->at(row).key; });
    const QString what =
        keys.size() == 1 ? rows->items()->labelOf(keys.front()) : Tr::plural("%Ln {Item|Items}", std::ssize(keys));
    m_workspace.perform((m_deleted ? Tr::tr("Restore %1") : Tr::tr("Delete %1")).arg(what),
                        analyses::setDeleted(std::move(keys), !m_deleted));
    m_table.selectNext([](qsizetype) { return true; });
}

} // namespace lw::views
