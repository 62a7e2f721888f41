#pragma once

#include "core/analyses/rules/rules_setup.h"
#include "core/engines/rules/formats/result_output.h"

namespace lw::analyses {

/// Records that stay parsed from one check to the next.
struct LoadedData {
    rules::Data data;
    /// The names of the fields that the records have, in the order first met.
    QStringList fields;
    /// The files, their sizes and dates, and the settings that they were read with.
    QStringList origin;
    /// Only for the project's own data: what a record stands for in the analysis that it comes from.
    std::function<Subject(const rules::Record&)> itemOf;

    explicit LoadedData(rules::Data read, QStringList from = {});
};
using SharedData = std::shared_ptr<const LoadedData>;

/// What LoadedData::origin would be if the setup's data were read now.
QStringList originOf(const RulesSetup& setup);
/// Throws Error.
SharedData loadData(const RulesSetup& setup, const Progress& progress);
/// Stands for data that has not been read. Texts that do not compile for it suit no data in the setup's files.
rules::Data outlineOfUnread(const RulesSetup& setup);

/// The setup's program, without running any of its Java. Throws Error.
std::shared_ptr<const rules::Program> programOf(const RulesSetup& setup, const rules::Data& data);

/// A finding, with what names it in the history.
struct NamedFinding : rules::FindingRow {
    Subject subject;
};

/// One result, with all that is needed to list and explain it.
struct RuleCheck {
    RulesSetup setup;
    SharedData data;
    std::shared_ptr<const rules::Program> program;
    rules::Result result;
    /// In the order of the result. Filled by name().
    std::vector<NamedFinding> findings;
    bool isOfFeed = false;

    /// A sentence on each reason why findings may be missing.
    QStringList gaps() const;
    /// Works out the subjects, or takes them from the earlier check for the rules that it shares.
    void name(const RuleCheck* earlier, const Progress& progress);

    /// Runs Java, if there is any, in a child process. Throws Error.
    rules::Explanation explain(const rules::Question& question, const Progress& progress) const;
};
using SharedCheck = std::shared_ptr<const RuleCheck>;

/// A check, and what the last edit that made a difference to any rule added and removed.
struct RulesRun {
    SharedCheck now;
    /// The check before that edit; null if there was none on this data.
    SharedCheck before;
    QSet<Subject> added;
    /// Among those of `before`.
    std::vector<const NamedFinding*> removed;

    /// Fills both from the findings that began after the line. What a stopped rule lacks is neither.
    void compare(qint64 afterLine = -1);
    RunSummary summary() const;
};
using SharedRulesRun = std::shared_ptr<const RulesRun>;

/// Checks the rules that differ from the earlier run's, which may be null. Java runs in a child process, if the
/// setup allows it. What is added and removed counts from `since`, or else from the earlier run. Throws Error.
SharedRulesRun runRules(RuleCheck draft, const SharedRulesRun& earlier, const SharedRulesRun& since,
                        const Progress& progress);

/// As rules::warningsOf(), but silent on fields that some rows of a release or a trace lack by their nature.
QStringList warningsOn(rules::Result result, RecordSource source);

} // namespace lw::analyses
