#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/rules/rule_outcomes.h"

namespace lw::analyses {

/// Holds everything that a check depends on.
struct RulesRequest {
    RulesSetup setup;
    /// These are the data files and Java classes. There are none if the source is the project's own data.
    QList<Input> inputs;
    SharedHistory history;
    /// Reads the source's records, for which it may have to run another analysis. Throws Error if there are none.
    std::function<SharedData(const Progress&)> loadRecords;
};

/// Holds the findings of a check under the decisions of one moment.
struct JudgedFindings : Result {
    JudgedFindings(SharedCheck found, const SharedHistory& history)
        : check(std::move(found)), verdicts(*check->program, history) {}

    Standing standingOf(const NamedFinding& finding) const { return verdicts.standingOf(finding, finding.subject); }
    /// Returns how each rule fared. A dismissed finding does not make its rule fail.
    std::vector<RuleOutcome> outcomes() const;
    Answer answer() const override;
    ReviewCounts counts() const override;
    QList<Export> exports() const override;
    Chapter chapter(const Brief& brief) const override;

    SharedCheck check;
    FindingVerdicts verdicts;
};

/// Gives rules access to the data of the other analyses. A bridge supplies it.
struct OwnData {
    bool (*exists)(const ProjectState&, RecordSource);
    SharedData (*load)(const ProjectState&, RecordSource, const QVariantMap& settings, const Progress&);
};

using RulesType = AnalysisOf<RulesRequest, JudgedFindings>;

/// Creates the analysis behind the Rules tab.
std::unique_ptr<const RulesType> makeRulesAnalysis(OwnData ownData);

/// Returns the sources that have both records and rules: files, and each source of the project's own data that was ever
/// chosen.
QList<RecordSource> sourcesWithRules(const ProjectState& state, const OwnData& ownData);

/// Returns whether the file's ending or first bytes show that it holds rules, patterns, functions or INFUSE's data.
bool isRulesFile(const QString& path);
/// Returns the endings of the files that can hold data, separated by spaces.
QString ruleDataSuffixes();

/// Returns the setup that there would be after an import, if that brings a table whose reading the user may have to
/// set. Throws Error.
std::optional<RulesSetup> setupToPreview(const QStringList& paths, const ProjectState& state);

/// Puts each file where it belongs: rules in the editor, and data and classes among the inputs. Each of INFUSE's files
/// is converted, and replaces only its own part of the text. Data joins the other data, unless it takes its place. If
/// data or classes come too, the text becomes that for files; otherwise it goes to the source that is being edited.
void importRulesFiles(const ImportRequest& request, Steps& steps);

} // namespace lw::analyses
