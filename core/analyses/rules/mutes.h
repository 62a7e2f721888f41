#pragma once

#include "core/analyses/rules/record_source.h"
#include "core/analyses/vocabulary.h"
#include "core/engines/rules/formats/result_output.h"

namespace lw::analyses {

/// A known cause of findings, such as "sensor 17". Muting it is a decision that dismisses its findings, now and later.
struct Cause {
    RecordSource source = RecordSource::Files;
    /// This is the id of the rule that is meant. It is empty for all rules.
    QString rule;
    QString field;
    /// The empty value stands for records that lack the field's value. 17 and 17.0 are the same.
    QString value;

    /// Returns the subject of the decision. It is a hash, so that a pack can withhold the value.
    Subject subject() const;
    /// Returns "sensor = 17".
    QString label() const;
};

/// A decision that mutes a cause.
struct Mute {
    SharedDecision entry;

    const QString& reason() const { return entry->judgement.note; }
    /// Returns "Muted (sensor = 17): " and the reason.
    QString sentence() const;
    /// Returns the cause, whose value lacks what has been withheld.
    Cause cause() const;
};

bool isMute(const Subject& subject);
/// These two return "sensor = 17", and "all rules" or the rule's id, from the detail of a mute.
QString causeLabel(const QJsonObject& detail);
QString scopeLabel(const QJsonObject& detail);
/// Returns the detail of a mute without a value that may be a SNOMED CT term. The mute still applies.
QJsonObject withoutLicensedValue(QJsonObject detail);

/// The mutes that stand in a history.
class Mutes {
public:
    explicit Mutes(const History& history);
    explicit Mutes(const std::vector<Mute>& mutes);

    /// Returns them, oldest first.
    const std::vector<Mute>& all() const { return m_all; }
    /// Returns a mute that covers the finding, or null. That takes a variable all of whose records have the value:
    /// either record of a pair is enough, but one record of a group is not.
    const Mute* on(const rules::FindingRow& row) const;

private:
    /// Holds the mutes that differ only in their values, by their places in `m_all`.
    struct Family {
        Cause cause;
        std::string field;
        QStringList tables;
        std::map<std::string, std::size_t, std::less<>> byValue;
        /// The values of these are known only by their hashes.
        QHash<Subject, std::size_t> bySubject;
    };

    const Mute* find(const Family& family, std::string_view value) const;

    std::vector<Mute> m_all;
    std::vector<Family> m_families;
};

/// Returns false for a group that has only its first records, unless the field is one of its keys.
bool showsAllValuesOf(const rules::Finding& finding, const QString& field);
/// Returns the values of a field by which the finding can be muted.
QStringList mutableValuesOf(const rules::Finding& finding, const QString& field);

/// Returns the decision that mutes the cause. Throws Error if there is no reason or no field.
Decision muting(const Cause& cause, const QString& reason);
/// Returns an edit that ends the mutes on these subjects.
Edit unmute(const QList<Subject>& subjects);

} // namespace lw::analyses
