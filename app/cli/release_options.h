#pragma once

#include "app/cli/command.h"
#include "core/analyses/rf2/release_analysis.h"
#include "core/engines/rf2/runs/release_run.h"

/// What reconcile, compare and publish have in common.
namespace lw::cli {

/// The settings with the inputs, as the engine takes them for writing a release or publishing its ids.
QVariantMap writingSettingsOf(const Invocation& invocation);

/// Also says which of the project's inputs have changed since they were chosen. Throws Error.
analyses::ReleaseRequest releaseRequestOf(const Invocation& invocation, const analyses::Overrides& overrides);
/// Says what the readers skipped or assumed, and with --verbose also which files they read.
void sayNotes(const Invocation& invocation, const rf2::Notes& notes);
/// Runs the comparison, says what it found, and writes the reports. Throws Error.
Status runComparison(const Invocation& invocation, const analyses::ReleaseRequest& request, rf2::ReportPaths reports);

Parameter ledgerOption();
/// The file that the option names, or else the project, or else the usual file in the folder. Throws Error.
std::unique_ptr<rf2::Ledger> ledgerOf(const Invocation& invocation, const QString& folder);

/// Returns whether the project keeps the ids, and so the sign-offs too.
bool recordsInProject(const Invocation& invocation);

/// "findings-out", "hierarchy-out", "where" and "fail-on-findings".
Parameters findingOptions();
Status statusAfter(const Invocation& invocation, const QStringList& findings);

} // namespace lw::cli
