#pragma once

#include "core/analyses/rf2/release_run.h"
#include "core/engines/rf2/runs/settings.h"

namespace lw::analyses {

/// Returns the analysis behind the RF2 Release tab.
const AnalysisOf<ReleaseRequest, ReleaseRun>& releaseAnalysis();

/// Returns the setting "mode", which says whether the current side is a classifier's output to reconcile or a release
/// to compare with.
Parameter releaseModeParameter();
/// Returns whether the setup compares two releases. A setup without a current side compares a release with its own
/// past, unless it has a base or waits for a classifier's output.
bool comparesReleases(const Setup& setup);
/// Returns the settings with the inputs' paths added under their roles, which is how the engine takes them.
QVariantMap withInputs(const Setup& setup);

} // namespace lw::analyses
