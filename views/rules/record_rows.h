#pragma once

#include "core/analyses/rules/rules_run.h"
#include "views/widgets/cell_text.h"

namespace lw::views {

/// The records of one plain table, or of a whole stream, with a column for each field that any of them has.
class RecordRows : public Rows {
public:
    /// The table is empty for a stream.
    RecordRows(analyses::SharedData data, const QString& table, const Progress& progress);

    QList<Column> columns() const override { return m_columns; }
    qsizetype count() const override { return std::ssize(m_records); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return quint64(m_records[std::size_t(row)]->number); }

private:
    analyses::SharedData m_data;
    std::vector<const rules::Record*> m_records;
    std::vector<std::string_view> m_fields;
    /// The fields' come last.
    QList<Column> m_columns;
};

} // namespace lw::views
