#include "core/analyses/rules/record_labels.h"

#include "core/analyses/rules/own_record.h"
#include "core/base/mapped.h"
#include "core/base/passwords.h"
#include "core/base/tr.h"

namespace lw::analyses {
namespace {

/// In the record's own order.
std::set<std::size_t> fieldsToShow(const rules::Fields& fields, const FieldNames& read) {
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

QString titleOf(const rules::Record& record) {
    QStringList parts;
    for (const char* name : {"id", "title"}) {
        parts << rules::toQString(record.fields.find(name).value_or(""));
    }
    return parts.join(u' ').trimmed();
}

FieldNames fieldsReadByCalls(const rules::RulePlan& plan) {
    FieldNames names;
    for (const auto& [formula, test] : plan.calls) {
        for (const rules::Expression* field : fieldsReadBy(test)) {
            names.emplace((*field)[1].constant.text());
        }
    }
    return names;
}

FieldNames fieldsOfRule(const rules::Program& program, const QString& rule) {
    const rules::RulePlan& plan = program.rules().at(std::size_t(program.findRule(rule)));
    FieldNames names = fieldsReadByCalls(plan);
    for (const int pattern : plan.patterns) {
        for (const rules::Expression* field : fieldsReadBy(program.patterns()[std::size_t(pattern)].matcher)) {
            names.emplace((*field)[1].constant.text());
        }
    }
    return names;
}

RecordLabels::RecordLabels(const rules::Program& program) {
    for (const rules::RulePlan& plan : program.rules()) {
        m_readFields.insert(plan.rule->id, fieldsReadByCalls(plan));
    }
}

QString RecordLabels::of(const rules::FindingRow& row) const {
    constexpr qsizetype longestValue = 24;
    const auto read = m_readFields.value(row.rule->id);
    QStringList records;
    for (const auto& [variable, record] : row.finding->records) {
        if (asOwn(*record)) {
            records << Tr::tr("%1: %2").arg(row.rule->variables[variable], titleOf(*record));
            continue;
        }
        const QStringList values = mapped(fieldsToShow(record->fields, read), [&](std::size_t field) {
            return rules::toQString(record->fields.name(field)).left(longestValue) + u' ' +
                   withoutPasswords(rules::toQString(record->fields.value(field))).left(longestValue);
        });
        records << Tr::tr("%1: line %2 (%3)")
                       .arg(row.rule->variables[variable], QString::number(record->line), values.join(", "));
    }
    if (const QString remark = withoutPasswords(remarkOn(*row.finding)); !remark.isEmpty()) {
        records.prepend(remark);
    }
    return records.isEmpty() ? Tr::tr("the data as a whole") : records.join("; ");
}

} // namespace lw::analyses
