#pragma once

#include "core/analyses/rf2/release_run.h"
#include "core/engines/rf2/formats/survey.h"

namespace lw::analyses {

/// Returns the analysis behind the RF2 Release tab.
const AnalysisOf<ReleaseRequest, ReleaseRun>& releaseAnalysis();

/// Returns the setting "mode", which says whether the current side is a classifier's output to reconcile or a release
/// to compare with.
Parameter releaseModeParameter();
/// Returns whether the setup compares two releases. A setup without a current side compares a release with its own
/// past.
bool comparesReleases(const Setup& setup);
/// Returns the settings with the inputs' paths added under their roles, which is how the engine takes them.
QVariantMap withInputs(const Setup& setup);

/// Returns the inputs that are kept when files are imported. The sample's inputs never mix with the analyst's own.
QList<Input> withoutSample(QList<Input> inputs);
/// Returns the most likely role of one of several files, given the inputs that the project already has.
QString likelyReleaseRole(const rf2::Survey& survey, const std::vector<rf2::Survey>& all, const QList<Input>& standing);

/// Returns the changes to the settings that follow from importing the file in this role. A null value restores the
/// default.
QVariantMap settingsAfterImport(const rf2::Survey& survey, const QString& role);

} // namespace lw::analyses
