#include "views/rules/record_rows.h"

#include "core/base/tr.h"

#include <unordered_set>

namespace lw::views {

RecordRows::RecordRows(analyses::SharedData data, const QString& table, const Progress& progress)
    : m_data(std::move(data)) {
    constexpr std::size_t mostColumns = 200;
    const std::string wanted = table.toStdString();
    std::unordered_set<std::string_view> seen;
    for (const rules::RecordPointer& record : m_data->data.records) {
        progress.checkpoint();
        if (!wanted.empty() && record->group != wanted) {
            continue;
        }
        m_records.push_back(record.get());
        for (std::size_t field = 0; field < record->fields.size() && m_fields.size() < mostColumns; ++field) {
            if (seen.insert(record->fields.name(field)).second) {
                m_fields.push_back(record->fields.name(field));
            }
        }
    }
    m_columns << (m_data->itemOf ? Column{"record", Tr::tr("Record")}
                                 : Column{"line", Tr::tr("Line"), Column::Kind::Count});
    if (m_data->data.kind == rules::DataKind::Stream) {
        m_columns << Column{"time", Tr::tr("Time"), Column::Kind::Long, Tr::tr("The record's time, in UTC.")};
    }
    lists::appendFields(
        m_columns,
        mapped(m_fields, [](std::string_view name) { return Column{rules::toQString(name), rules::toQString(name)}; }),
        "record");
}

QVariant RecordRows::cell(qsizetype row, int column) const {
    const rules::Record& record = *m_records[std::size_t(row)];
    if (const qsizetype field = column - (m_columns.size() - std::ssize(m_fields)); field >= 0) {
        const auto value = record.fields.find(m_fields[std::size_t(field)]);
        return value ? rules::toQString(*value) : QVariant();
    }
    if (column > 0) {
        return rules::formatTimestamp(*record.time);
    }
    return record.line > 0 ? QVariant(record.line) : record.place();
}

} // namespace lw::views
