#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/rules/rule_outcomes.h"

namespace lw::analyses {

/// All that a check depends on.
struct RulesRequest {
    RulesSetup setup;
    /// The data files and classes. There are none if the source is the project's own data.
    QList<Input> inputs;
    SharedHistory history;
    /// Reads the source's records, for which it may have to run another analysis. Throws Error if there are none.
    std::function<SharedData(const Progress&)> loadRecords;
};

/// The findings of a check under the decisions of one moment.
struct JudgedFindings : Result {
    JudgedFindings(SharedCheck found, const SharedHistory& history)
        : check(std::move(found)), verdicts(*check->program, history) {}

    Standing standingOf(const NamedFinding& finding) const { return verdicts.standingOf(finding, finding.subject); }
    /// Dismissed findings fail no rule.
    std::vector<RuleOutcome> outcomes() const;
    Answer answer() const override;
    ReviewCounts counts() const override;
    QList<Export> exports() const override;
    Chapter chapter(const Brief& brief) const override;

    SharedCheck check;
    FindingVerdicts verdicts;
};

/// How rules get at what the other analyses have. A bridge supplies it.
struct OwnData {
    bool (*exists)(const ProjectState&, RecordSource);
    SharedData (*load)(const ProjectState&, RecordSource, const QVariantMap& settings, const Progress&);
};

using RulesType = AnalysisOf<RulesRequest, JudgedFindings>;

/// The analysis behind the tab Rules.
std::unique_ptr<const RulesType> makeRulesAnalysis(OwnData ownData);

/// The sources that have both records and rules: files, and each source of the project's own data that was ever chosen.
QList<RecordSource> sourcesWithRules(const ProjectState& state, const OwnData& ownData);

/// Whether the file's ending or first bytes say that it holds rules, patterns, functions or INFUSE's data.
bool isRulesFile(const QString& path);

/// All the data files that there would be after an import, if it brings tables. Throws Error.
QStringList tablesAfterImport(const QStringList& paths, const QList<Input>& present);

/// Puts each file where it belongs: texts in their editors, data and classes among the inputs. Tables join the tables
/// that are there, and other data replaces the data. The texts are those for files if data or classes come too, and
/// else those of the source that is being edited.
void importRulesFiles(const ImportRequest& request, Steps& steps);

} // namespace lw::analyses
