#pragma once

#include "core/analyses/rules/rules_setup.h"
#include "core/engines/rules/formats/result_output.h"

namespace lw::analyses {

/// Holds records that stay parsed from one check to the next.
struct LoadedData {
    rules::Data data;
    /// Lists the names of the records' fields, in the order in which they first occur.
    QStringList fields;
    /// Lists them for each table and stream. The records of a stream of patterns are under its file's name.
    QMap<QString, QStringList> fieldsOfData;
    /// Identifies the data by its files, their sizes and dates, and the settings that they were read with.
    QStringList origin;
    /// Returns what a record stands for in the analysis that it comes from. It is set only for the project's own data.
    std::function<Subject(const rules::Record&)> itemOf;

    explicit LoadedData(rules::Data read, QStringList from = {});

    qint64 recordCount() const;
};
using SharedData = std::shared_ptr<const LoadedData>;

/// Returns the record that the user names for a variable of a rule, by its line or its id. Throws Error.
rules::RecordPointer recordChosen(const rules::Program& program, const rules::Data& data, const QString& rule,
                                  const QString& variable, const QString& place);

/// Returns what LoadedData::origin would be if the setup's data were read now.
QStringList originOf(const RulesSetup& setup);
/// Reads the setup's data files. Throws Error.
SharedData loadData(const RulesSetup& setup, const Progress& progress);
/// Returns a stand-in for data that has not been read. Texts that do not compile for it suit no data in the setup's
/// files.
rules::Data outlineOfUnread(const RulesSetup& setup);

/// Compiles the setup's program, without running any of its Java. Throws Error.
std::shared_ptr<const rules::Program> programOf(const RulesSetup& setup, const rules::Data& data);

/// Holds a finding together with its subject in the history.
struct NamedFinding : rules::FindingRow {
    Subject subject;
};

/// Holds one result, with all that is needed to list and explain it.
struct RuleCheck {
    RulesSetup setup;
    SharedData data;
    std::shared_ptr<const rules::Program> program;
    rules::Result result;
    /// name() fills this, in the order of the result.
    std::vector<NamedFinding> findings;
    bool isOfFeed = false;

    /// Returns a sentence on each reason why findings may be missing.
    QStringList gaps() const;
    /// Works out the findings' subjects, or takes them from the earlier check for the rules that both share.
    void name(const RuleCheck* earlier, const Progress& progress);

    /// Answers a question about a rule. Any Java runs in a child process. Throws Error.
    rules::Explanation explain(const rules::Question& question, const Progress& progress) const;
};
using SharedCheck = std::shared_ptr<const RuleCheck>;

/// Holds a check, and the findings that were added and removed by the last edit that changed any rule.
struct RulesRun {
    SharedCheck now;
    /// This is the check before that edit, or null if there was none on this data.
    SharedCheck before;
    QSet<Subject> added;
    /// These point into the findings of `before`.
    std::vector<const NamedFinding*> removed;

    /// Fills `added` and `removed` from the findings that began after the line. Findings that a stopped rule lacks
    /// count as neither.
    void compare(qint64 afterLine = -1);
    RunSummary summary() const;
};
using SharedRulesRun = std::shared_ptr<const RulesRun>;

/// Checks the rules that differ from those of the earlier run, which may be null. Java runs in a child process, if the
/// setup allows it. Added and removed findings are counted from `since`, or else from the earlier run. Throws Error.
SharedRulesRun runRules(RuleCheck draft, const SharedRulesRun& earlier, const SharedRulesRun& since,
                        const Progress& progress);

/// Returns rules::warningsOf(), except the warnings on fields that some rows of a release or a trace naturally lack.
QStringList warningsOn(rules::Result result, RecordSource source);

} // namespace lw::analyses
