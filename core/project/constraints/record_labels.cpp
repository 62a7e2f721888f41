#include "core/project/constraints/record_labels.h"

#include "core/base/passwords.h"
#include "core/base/tr.h"
#include "core/project/constraints/own_record.h"

namespace lw::project {
namespace {

/// In the record's own order.
std::set<std::size_t> fieldsToShow(const constraints::Fields& fields, const FieldNames& read) {
    constexpr std::size_t ifNoneIsRead = 3;
    constexpr std::size_t most = 5;
    std::set<std::size_t> shown;
    for (std::size_t field = 0; field < fields.size() && shown.size() < most; ++field) {
        if (field == 0 || read.contains(fields.name(field))) {
            shown.insert(field);
        }
    }
    const std::size_t filled = shown.size() > 1 ? 0 : std::min(fields.size(), ifNoneIsRead);
    for (std::size_t field = 0; field < filled; ++field) {
        shown.insert(field);
    }
    return shown;
}

} // namespace

QString titleOf(const constraints::Record& record) {
    QStringList parts;
    for (const char* name : {"id", "title"}) {
        parts << constraints::toQString(record.fields.find(name).value_or(""));
    }
    return parts.join(u' ').trimmed();
}

FieldNames fieldsReadByCalls(const constraints::RulePlan& plan) {
    FieldNames names;
    for (const auto& [formula, test] : plan.calls) {
        for (const constraints::Expression* field : fieldsReadBy(test)) {
            names.emplace((*field)[1].constant.text());
        }
    }
    return names;
}

RecordLabels::RecordLabels(const constraints::Program& program) {
    for (const constraints::RulePlan& plan : program.rules()) {
        m_readFields.insert(plan.rule->id, fieldsReadByCalls(plan));
    }
}

QString RecordLabels::of(const constraints::FindingRow& row) const {
    constexpr qsizetype longestValue = 24;
    const auto read = m_readFields.value(row.rule->id);
    QStringList records;
    for (const auto& [variable, record] : row.finding->records) {
        if (asOwn(*record)) {
            records << Tr::tr("%1: %2").arg(row.rule->variables[variable], titleOf(*record));
            continue;
        }
        QStringList values;
        for (const std::size_t field : fieldsToShow(record->fields, read)) {
            values << constraints::toQString(record->fields.name(field)).left(longestValue) + u' ' +
                          withoutPasswords(constraints::toQString(record->fields.value(field))).left(longestValue);
        }
        records << Tr::tr("%1: line %2 (%3)")
                       .arg(row.rule->variables[variable], QString::number(record->line), values.join(", "));
    }
    return records.join("; ");
}

} // namespace lw::project
