#include "core/engines/rules/result.h"

#include "core/base/tr.h"

#include <QCryptographicHash>

#include <map>

namespace lw::rules {
namespace {

void appendCounted(QByteArray& bytes, QByteArrayView piece) {
    bytes.append(QByteArray::number(piece.size())).append(':').append(piece);
}

/// The id, unless it only says where in the data the record is, as "ctx_12" and a row's "orders:12" do.
std::string_view ownNameOf(const Record& record) {
    constexpr std::string_view prefix = "ctx_";
    const std::string& id = record.id;
    const bool isCount = id.starts_with(prefix) && id.size() > prefix.size() &&
                         id.find_first_not_of("0123456789", prefix.size()) == std::string::npos;
    return isCount || id == record.group + ':' + std::to_string(record.line) ? std::string_view() : id;
}

} // namespace

QString FieldResult::absence() const {
    if (records == 0 || missing < records) {
        return {};
    }
    return table.isEmpty() ? Tr::tr("No record has the field \"%1\".").arg(name)
                           : Tr::tr("No row of the table %1 has the field \"%2\".").arg(table, name);
}

QStringList warningsOf(const Result& result) {
    QStringList warnings;
    for (const auto& rule : result.rules) {
        if (rule->error || (!rule->unchecked.isEmpty() && result.recordCount > 0)) {
            warnings << Tr::tr("The rule %1 was not checked. %2").arg(rule->id, rule->unchecked);
        }
    }
    if (result.recordCount == 0) {
        return warnings << Tr::tr("The data contains no records.");
    }
    for (const FieldResult& field : result.fields) {
        const QString all = Tr::plural("%Ln {record|records}", field.records);
        const QString name = field.table.isEmpty() ? field.name : field.table + u'.' + field.name;
        if (const QString absence = field.absence(); !absence.isEmpty()) {
            warnings << absence;
        } else if (field.missing > 0) {
            warnings << Tr::plural("The field \"%1\" is missing in %Ln of %2.", field.missing).arg(name, all);
        }
        if (field.notNumbers > 0) {
            warnings << Tr::plural("The field \"%1\" is not a number in %Ln of %2.", field.notNumbers).arg(name, all);
        }
    }
    for (const auto& rule : result.rules) {
        if (rule->falseWithoutLinks) {
            warnings << Tr::tr("The rule %1 failed, at the end of the data or earlier, but no particular records "
                               "caused the failure, so it is not listed as a finding.")
                            .arg(rule->id);
        }
    }
    QStringList unmatched;
    for (const PatternResult& pattern : result.patterns) {
        if (pattern.matched == 0) {
            unmatched << pattern.id;
        }
    }
    constexpr qsizetype mostNamed = 8;
    QStringList named = unmatched.mid(0, mostNamed);
    if (unmatched.size() > mostNamed) {
        named << Tr::plural("%Ln more", unmatched.size() - mostNamed);
    }
    if (!unmatched.isEmpty()) {
        warnings
            << Tr::plural(
                   "No record matches {the pattern|the %Ln patterns} %1, so rules on {it|them} have nothing to check.",
                   unmatched.size())
                   .arg(joinedAsList(named));
    }
    return warnings;
}

QByteArray contentKeyOf(const Record& record) {
    std::map<std::string_view, std::string_view> sorted;
    for (std::size_t field = 0; field + record.passingFields < record.fields.size(); ++field) {
        sorted[record.fields.name(field)] = record.fields.value(field);
    }
    for (std::size_t field = 0; record.written && field < record.written->size(); ++field) {
        sorted[record.written->name(field)] = record.written->value(field);
    }
    QByteArray key = record.time ? QByteArray::number(*record.time) : QByteArray();
    if (!record.group.empty()) {
        appendCounted(key, QByteArrayView(std::string_view(record.group)));
        appendCounted(key, QByteArrayView(ownNameOf(record)));
    }
    key.append('@');
    for (const auto& [name, value] : sorted) {
        appendCounted(key, QByteArrayView(name));
        appendCounted(key, QByteArrayView(value));
    }
    return key;
}

QByteArray contentKeyOf(const RuleResult& rule, const Finding& finding) {
    // The quantifiers give the records their order, as (a, b) is not (b, a). An edit may change the variables' names.
    std::vector<std::pair<int, QByteArray>> parts;
    parts.reserve(finding.records.size());
    for (const Finding::Bound& bound : finding.records) {
        parts.emplace_back(bound.variable, contentKeyOf(*bound.record));
    }
    std::ranges::sort(parts);
    QByteArray bytes(!finding.unreadable.isEmpty() ? "U" : finding.violated ? "V" : "S");
    appendCounted(bytes, rule.id.toUtf8());
    if (finding.groupSize > 0) {
        // A group stays the same finding when it gains or loses records.
        parts = {{0, finding.group.toUtf8()}};
    }
    for (const auto& [variable, content] : parts) {
        appendCounted(bytes, content);
    }
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

} // namespace lw::rules
