#include "core/analyses/rules/mutes.h"

#include "core/analyses/rules/own_record.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/base/passwords.h"
#include "core/base/tr.h"
#include "core/store/decision_edits.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lw::analyses {
namespace {

constexpr QLatin1String mutePrefix("mute:");

/// A tool that exports a column with gaps writes 17 as 17.0. Other numbers keep their spelling, as 1.10 may be a
/// version.
std::string_view valueAsMuted(std::string_view value) {
    const std::size_t point = value.find_first_not_of("-0123456789");
    const bool isWhole = point != std::string_view::npos && point > 0 && point + 1 < value.size() &&
                         value[point] == '.' && value.find_first_not_of('0', point + 1) == std::string_view::npos;
    return isWhole ? value.substr(0, point) : value;
}

/// Calls the visitor with the field's value for each variable whose records agree on it, until it returns true.
template <typename Visit>
void visitSharedValues(const rules::Finding& finding, std::string_view field, const Visit& visit) {
    const auto valueOf = [field](const rules::Finding::Bound& bound) {
        return valueAsMuted(bound.record->fields.find(field).value_or(""));
    };
    if (finding.groupSize > 0 && !showsAllValuesOf(finding, rules::toQString(field))) {
        return;
    }
    // In a pair from two tables, one record always lacks the other's fields.
    const bool isAlwaysEmpty = std::ranges::all_of(finding.records, &std::string_view::empty, valueOf);
    for (auto first = finding.records.begin(); first != finding.records.end();) {
        const auto end = std::find_if(first, finding.records.end(),
                                      [&](const auto& bound) { return bound.variable != first->variable; });
        const std::string_view value = valueOf(*first);
        if ((isAlwaysEmpty || !value.empty()) &&
            std::all_of(first + 1, end, [&](const auto& bound) { return valueOf(bound) == value; }) && visit(value)) {
            return;
        }
        first = end;
    }
}

std::vector<Mute> standingMutesIn(const History& history) {
    std::vector<Mute> mutes;
    for (const SharedDecision& entry : history.entries()) {
        if (isMute(entry->subject) && entry->judgement.verdict == Verdict::Rejected &&
            history.current(entry->subject) == entry) {
            mutes.push_back({entry});
        }
    }
    return mutes;
}

} // namespace

Subject Cause::subject() const {
    const QString shown = withoutPasswords(rules::toQString(valueAsMuted(value.toStdString())));
    const QByteArray parts =
        QJsonDocument(QJsonArray{keyOf(source), rule, field, shown}).toJson(QJsonDocument::Compact);
    return {rulesName,
            mutePrefix + QString::fromLatin1(QCryptographicHash::hash(parts, QCryptographicHash::Sha1).toHex())};
}

QString Cause::label() const {
    return causeLabel({{"field", field}, {"value", withoutPasswords(value)}});
}

QString Mute::sentence() const {
    return Tr::tr("Muted (%1): %2").arg(causeLabel(entry->judgement.detail), reason());
}

Cause Mute::cause() const {
    const QJsonObject& detail = entry->judgement.detail;
    return {sourceIn(detail.toVariantMap()), detail["rule"].toString(), detail["field"].toString(),
            detail["value"].toString()};
}

bool isMute(const Subject& subject) {
    return subject.key.startsWith(mutePrefix) && subject.analysis == rulesName;
}

QString causeLabel(const QJsonObject& detail) {
    const QString field = detail["field"].toString();
    if (!detail.contains("value")) {
        return Tr::tr("%1 has a value that was withheld").arg(field);
    }
    const QString value = detail["value"].toString();
    return value.isEmpty() ? Tr::tr("%1 is empty").arg(field) : Tr::tr("%1 = %2").arg(field, value);
}

QString scopeLabel(const QJsonObject& detail) {
    const QString rule = detail["rule"].toString();
    return rule.isEmpty() ? Tr::tr("all rules") : rule;
}

QJsonObject withoutLicensedValue(QJsonObject detail) {
    static const QRegularExpression digits(QRegularExpression::anchoredPattern("[0-9]*"));
    if (!detail.value("value").toString().contains(digits)) {
        detail.remove("value");
        detail.insert("withheld", true);
    }
    return detail;
}

Mutes::Mutes(const History& history) : Mutes(standingMutesIn(history)) {}

Mutes::Mutes(const std::vector<Mute>& mutes) : m_all(mutes) {
    for (std::size_t at = 0; at < m_all.size(); ++at) {
        const Cause cause = m_all[at].cause();
        auto family = std::ranges::find_if(m_families, [&](const Family& each) {
            return each.cause.source == cause.source && each.cause.rule == cause.rule &&
                   each.cause.field == cause.field;
        });
        if (family == m_families.end()) {
            m_families.push_back({cause, cause.field.toStdString(), tablesOf(cause.source)});
            family = m_families.end() - 1;
        }
        if (const Decision& entry = *m_all[at].entry; entry.judgement.detail.contains("withheld")) {
            family->bySubject.insert(entry.subject, at);
        } else {
            family->byValue.emplace(valueAsMuted(cause.value.toStdString()), at);
        }
    }
}

const Mute* Mutes::find(const Family& family, std::string_view value) const {
    if (const auto found = family.byValue.find(value); found != family.byValue.end()) {
        return &m_all[found->second];
    }
    if (family.bySubject.isEmpty()) {
        return nullptr;
    }
    Cause cause = family.cause;
    cause.value = rules::toQString(value);
    const auto found = family.bySubject.constFind(cause.subject());
    return found == family.bySubject.constEnd() ? nullptr : &m_all[*found];
}

const Mute* Mutes::on(const rules::FindingRow& row) const {
    const Mute* mute = nullptr;
    for (auto family = m_families.begin(); family != m_families.end() && !mute && !row.finding->records.empty();
         ++family) {
        const rules::Record& first = *row.finding->records.front().record;
        const bool isOfSource = asOwn(first) ? family->tables.contains(rules::toQString(first.group))
                                             : family->cause.source == RecordSource::Files;
        if (isOfSource && (family->cause.rule.isEmpty() || family->cause.rule == row.rule->id)) {
            visitSharedValues(*row.finding, family->field, [&](std::string_view value) {
                // The records of other rules' tables lack the field altogether, which is not the cause that is meant.
                mute = value.empty() && family->cause.rule.isEmpty() ? nullptr : find(*family, value);
                return mute != nullptr;
            });
        }
    }
    return mute;
}

bool showsAllValuesOf(const rules::Finding& finding, const QString& field) {
    return finding.groupSize <= std::ssize(finding.records) || (", " + finding.group).contains(", " + field + " = ");
}

QStringList mutableValuesOf(const rules::Finding& finding, const QString& field) {
    QStringList values;
    visitSharedValues(finding, field.toStdString(), [&](std::string_view value) {
        values << rules::toQString(value);
        return false;
    });
    values.removeDuplicates();
    return values;
}

Decision muting(const Cause& cause, const QString& reason) {
    if (reason.trimmed().isEmpty()) {
        throw Error(Tr::tr("Give a reason, so that others can tell why these findings do not count."));
    }
    if (cause.field.isEmpty()) {
        throw Error(Tr::tr("Name the field and its value, as in sensor=17."));
    }
    if (cause.value.isEmpty() && cause.rule.isEmpty()) {
        throw Error(Tr::tr("An empty value can be muted only for one rule."));
    }
    const QString shown = withoutPasswords(cause.value);
    QJsonObject detail{{"rule", cause.rule}, {"field", cause.field}, {"value", shown}};
    if (shown != cause.value) {
        detail.insert("withheld", true);
    }
    // This is the field of RF2 that holds licensed text.
    if (cause.field == u"term") {
        detail.insert("rf2", true);
    }
    if (cause.source != RecordSource::Files) {
        detail.insert("source", keyOf(cause.source));
    }
    return {.subject = cause.subject(),
            .judgement = {.verdict = Verdict::Rejected, .detail = detail, .note = reason.trimmed()}};
}

Edit unmute(const QList<Subject>& subjects) {
    return {[subjects](Draft& draft) {
        std::vector<Decision> decisions;
        for (const Subject& subject : subjects) {
            decisions.push_back({subject, {.detail = draft.state.history->judgementOn(subject).detail}});
        }
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

} // namespace lw::analyses
