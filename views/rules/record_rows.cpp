#include "views/rules/record_rows.h"

#include "core/base/tr.h"

#include <cmath>

namespace lw::views {
namespace {

rules::SharedTable tableToList(const rules::Data& data, const QString& name, const Progress& progress) {
    if (const auto found = std::ranges::find(data.sets, name, &rules::DataTable::name); found != data.sets.end()) {
        return *found;
    }
    const auto belongs = [&, group = name.toStdString()](const rules::RecordPointer& record) {
        return name.isEmpty() ? data.tables.isEmpty() || record->time : record->group == group;
    };
    return tableOfRecords(name, filtered<rules::Records>(data.records, belongs), progress.threads());
}

} // namespace

QStringList listedTablesOf(const rules::Data& data) {
    if (!data.sets.empty()) {
        return mapped(data.sets, &rules::DataTable::name);
    }
    return data.kind == rules::DataKind::Tables ? data.tables : QStringList{QString()} + data.tables;
}

RecordRows::RecordRows(const analyses::LoadedData& data, const QString& table, const Progress& progress)
    : m_table(tableToList(data.data, table, progress)) {
    constexpr qsizetype mostColumns = 200;
    const QStringList names = m_table->fields().mid(0, mostColumns);
    m_table->prepare(names);
    for (const QString& name : names) {
        m_fields.push_back(&m_table->column(name));
    }
    m_columns << (data.itemOf ? Column{"record", Tr::tr("Record")}
                              : Column{"line", Tr::tr("Line"), Column::Kind::Count});
    if (!m_table->times().empty()) {
        m_columns << Column{"time", Tr::tr("Time"), Column::Kind::Long, Tr::tr("The record's time, in UTC.")};
    }
    lists::appendFields(m_columns, mapped(names, [](const QString& name) { return Column{name, name}; }), "record");
}

QVariant RecordRows::cell(qsizetype row, int column) const {
    const auto at = std::size_t(row);
    if (const qsizetype field = column - (m_columns.size() - std::ssize(m_fields)); field >= 0) {
        const std::string_view value = m_fields[std::size_t(field)]->text(at);
        return value.empty() ? QVariant() : rules::toQString(value);
    }
    if (column > 0) {
        return rules::formatTimestamp(qint64(std::floor(m_table->times()[at])));
    }
    const qint64 line = m_table->locationOf(at).line;
    return line > 0 ? QVariant(line) : m_table->record(at)->place();
}

} // namespace lw::views
