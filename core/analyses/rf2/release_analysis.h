#pragma once

#include "core/analyses/rf2/release_run.h"
#include "core/engines/rf2/formats/survey.h"

namespace lw::analyses {

/// The analysis behind the tab RF2 Release.
const AnalysisOf<ReleaseRequest, ReleaseRun>& releaseAnalysis();

/// "mode": whether the current side is a classifier's output to reconcile, or a release to compare with.
Parameter releaseModeParameter();
/// Whether the setup compares two releases. One without a current side compares a release with its own past.
bool comparesReleases(const Setup& setup);
/// The settings with the paths of the inputs under their roles, which is how the engine takes them.
QVariantMap withInputs(const Setup& setup);

/// The project's inputs that stay when files are imported. A sample's never mix with the analyst's own.
QList<Input> withoutSample(QList<Input> inputs);
/// The role that one of several files most likely has, beside the inputs that stand.
QString likelyReleaseRole(const rf2::Survey& survey, const std::vector<rf2::Survey>& all, const QList<Input>& standing);

/// The changes to the settings that follow from taking the file in this role. A null value is the default.
QVariantMap settingsAfterImport(const rf2::Survey& survey, const QString& role);

} // namespace lw::analyses
