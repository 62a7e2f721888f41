#pragma once

#include "core/analyses/rules/rules_run.h"
#include "core/engines/rules/data/table.h"
#include "views/widgets/cell_text.h"

namespace lw::views {

/// Returns the names of the tables and streams that RecordRows can list. The stream of patterns has no name.
QStringList listedTablesOf(const rules::Data& data);

/// The records of one table or stream, with a column for each field that any of them has.
class RecordRows : public Rows {
public:
    RecordRows(const analyses::LoadedData& data, const QString& table, const Progress& progress);

    QList<Column> columns() const override { return m_columns; }
    qsizetype count() const override { return qsizetype(m_table->rowCount()); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return quint64(row); }

private:
    rules::SharedTable m_table;
    std::vector<const rules::DataColumn*> m_fields;
    /// The fields' come last.
    QList<Column> m_columns;
};

} // namespace lw::views
