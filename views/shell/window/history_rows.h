#pragma once

#include "core/analyses/registry/history_table.h"
#include "views/widgets/cell_text.h"

namespace lw::views {

/// Lists a project's runs or decisions, newest first.
class HistoryRows : public Rows {
public:
    /// The columns need no titles, since the table has them.
    HistoryRows(io::TableView table, QList<Column> columns);

    QList<Column> columns() const override { return m_columns; }
    qsizetype count() const override { return m_table.rowCount; }
    QVariant cell(qsizetype row, int column) const override { return m_table.cell(row, column); }
    quint64 identity(qsizetype row) const override { return count() - 1 - row; }

private:
    io::TableView m_table;
    QList<Column> m_columns;
};

class DecisionRows : public HistoryRows {
public:
    explicit DecisionRows(const store::ProjectState& state);

    const store::SharedDecision& at(qsizetype row) const { return m_history->entries()[identity(row)]; }
    Mark mark(qsizetype row) const override;

private:
    store::SharedHistory m_history;
};

SharedRows runRows(const store::ProjectState& state);

} // namespace lw::views
