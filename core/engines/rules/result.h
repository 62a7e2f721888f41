#pragma once

#include "core/base/error.h"
#include "core/engines/rules/record.h"

namespace lw::rules {

/// When something happened.
struct Instant {
    /// A record's time, or the deadline at which one expired. Change data and tables have none.
    std::optional<qint64> time;
    /// Of the line that was being read.
    qint64 line = 0;
    /// After the end of the data, when what is left in the time patterns expires.
    bool inDrain = false;

    bool operator==(const Instant&) const = default;
};

/// Names one change, however much of the data is replayed: a record enters a pattern once, and leaves it once.
struct ChangeId {
    qint64 record = 0;
    /// Among the patterns that the rule mentions.
    int pattern = 0;
    bool adds = true;

    bool operator==(const ChangeId&) const = default;
};

/// One cause of a rule's failure. For a rule over patterns, it is a link that the root had at some time. For a rule
/// over data, it is a binding of the leading variables, a group, or an unreadable value; or no record, if the rule has
/// neither.
struct Finding {
    struct Bound {
        /// Among RuleResult::variables.
        int variable = 0;
        RecordPointer record;
    };

    /// Otherwise the records are why the rule was satisfied.
    bool violated = true;
    /// It held only between the changes of one record's arrival, or of one deadline.
    bool momentary = false;
    /// Sorted by the variable's name, then by record.
    std::vector<Bound> records;
    Instant began;
    /// When it last ceased to hold; none if it still does.
    std::optional<Instant> ended;
    /// A change after which it held.
    ChangeId seenAfter;
    /// For a group, this gives its keys, as in "country = DE". The records are then only its first few.
    /// A finding without records has the values of its rule's aggregates here.
    QString group;
    qint64 groupSize = 0;
    /// If the record has a value that is not the number or date which the rule needs, this sentence says so.
    QString unreadable;
};

struct RuleResult {
    QString id;
    /// In the order of their quantifiers.
    QStringList variables;
    /// Violated before satisfied, then in the order of their records. Of a stopped rule, those found until then.
    std::vector<Finding> findings;
    /// At the end of the data, before the drain.
    bool truth = true;
    /// With no link to show for it, it is false then, or turned false before.
    bool falseWithoutLinks = false;
    /// Why it was stopped, if it was.
    std::optional<Error> stopped;
    /// It was stopped for the findings of all rules together, so it may do better among other rules.
    bool crowdedOut = false;
    double seconds = 0;
    std::size_t signature = 0;
    QString description;
    bool isWarning = false;
    /// Of the leading records: those that were judged, and those that an empty field or an open window left in doubt.
    qint64 checked = 0;
    qint64 skipped = 0;
    /// For a rule over data, this sentence says why nothing was checked, if that is so.
    QString unchecked;
    /// The rule names data or a field that is not there. The cause is also in `unchecked`.
    std::optional<Error> error;
};

struct PatternResult {
    QString id;
    qint64 matched = 0;
    std::size_t signature = 0;
};

/// How the records fare in a field that functions read.
struct FieldResult {
    QString name;
    /// The one among several plain tables that it is read from; empty for all the records.
    QString table;
    qint64 records = 0;
    qint64 missing = 0;
    /// Only counted for a field that is used as a number.
    qint64 notNumbers = 0;

    /// Says that none of its records has it; empty if one does.
    QString absence() const;
};

/// What a check found. Rules that an edit did not touch are shared between results.
struct Result {
    /// The records that could enter a pattern: all but the deletions of change data.
    qint64 recordCount = 0;
    std::vector<std::shared_ptr<const RuleResult>> rules;
    std::vector<PatternResult> patterns;
    std::vector<FieldResult> fields;
};

/// Sentences on fields that are missing or no numbers, rules false without links, and patterns that match nothing.
QStringList warningsOf(const Result& result);

/// The record's time, lasting fields, table or pattern, and any id of its own; not its line or number.
QByteArray contentKeyOf(const Record& record);
/// Names a finding by its rule's id and its records' contents, so that it outlasts edits and reordered data.
QByteArray contentKeyOf(const RuleResult& rule, const Finding& finding);

} // namespace lw::rules
