#pragma once

#include "views/requirements/item_text.h"
#include "views/shell/workspace.h"
#include "views/widgets/table/result_table.h"

#include <QPushButton>

namespace lw::views {

/// The selected item, and what can be done to it, while the table's rows are analyses::ItemRows.
class ItemPane : public QWidget {
    Q_OBJECT

public:
    ItemPane(Workspace& workspace, ResultTable& table);

signals:
    void matchesWanted(const QString& label);

private:
    void followTable();
    void edit();
    void deleteOrRestore();

    Workspace& m_workspace;
    ResultTable& m_table;
    std::optional<requirements::Item> m_item;
    QString m_label;
    bool m_deleted = false;
    ItemText* m_text;
    QPushButton* m_match;
    QPushButton* m_edit;
    QPushButton* m_delete;
};

} // namespace lw::views
