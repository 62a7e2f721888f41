#pragma once

#include "core/analyses/rules/rules_run.h"

/// A project's rules outside the window, whatever their source.
namespace lw::analyses {

/// The one that the Rules tab shows.
RecordSource chosenSource(const store::ProjectState& state);
/// Those that have both records and rules: files, and each source of the project's own data that was ever chosen.
QList<RecordSource> sourcesWithRules(const store::ProjectState& state);

/// Runs the analysis behind the source, with the project's settings and decisions. The settings given are the rules'.
/// Throws Error if that fails, or the project has no such data.
SharedData loadOwnData(const store::ProjectState& state, RecordSource source, const QVariantMap& settings,
                       const Progress& progress);

/// As io::refuseToOverwrite(), but an input may also be a folder with the .txt files of a release.
void refuseToOverwriteRecords(const QString& output, const QStringList& inputs);
/// The same for the project's file and the inputs of all its analyses.
void refuseToOverwriteWork(const QString& output, const store::ProjectState& state);

/// Reads the source's records and checks them against its rules. All findings are in the result, whatever their
/// verdicts: see finding_verdicts.h, and RuleCheck::gaps() for rules that were stopped. Throws Error at a broken text,
/// at data that is missing or cannot be read, and at Java classes, which a project never runs by itself.
SharedCheck runProjectRules(const store::ProjectState& state, RecordSource source, const Progress& progress);

} // namespace lw::analyses
