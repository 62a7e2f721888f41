#pragma once

#include "app/cli/command.h"
#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/rules/rule_outcomes.h"
#include "core/engines/rules/options.h"

/// What the ways of running `check` have in common.
namespace lw::cli {

/// The request with the texts that the options name.
struct CheckInputs : analyses::RulesSetup {
    /// It is null unless a project is named.
    store::SharedHistory history;
    /// The project's own data, if that takes the place of files.
    std::shared_ptr<const rules::Data> ownData;

    rules::Result withoutDismissed(const rules::Result& result, const rules::Program& program) const;
    /// Of all findings, with their verdicts if there is a project.
    io::TableView detailsOf(const rules::Result& result, const rules::Program& program) const;
};

/// Reads the files that the options name, and takes the rest from the project, if there is one. Throws Error.
CheckInputs checkInputsOf(const Invocation& invocation);

/// Where the result goes, and the table of details, if one is asked for. Throws Error if either is an input.
struct CheckOutputs {
    QString result;
    QString details;
    QString summary;
    QString table;
};
CheckOutputs checkOutputsOf(const Invocation& invocation);

rules::Options checkOptionsOf(const CheckInputs& inputs, const CheckOutputs& outputs);

/// Says which files were written. The default file is always named, since the user has not chosen it.
void noteOutputs(const Invocation& invocation, const CheckOutputs& outputs);
/// Returns sentences that name the rules that failed and those that were not checked, if there are several rules.
QStringList namesOfUnpassed(const rules::Result& result, const std::vector<analyses::RuleOutcome>& outcomes);
/// Returns the status for --fail-on-findings. Throws Error if a rule names data or a field that is not there, or was
/// stopped; call it once the other rules' results are written.
Status statusOf(const Invocation& invocation, const rules::Result& result,
                const std::vector<analyses::RuleOutcome>& outcomes);

/// Checks a UDP feed, a growing file or a replay, and writes findings as they appear.
Status checkOnline(const Invocation& invocation, const CheckInputs& inputs);

} // namespace lw::cli
