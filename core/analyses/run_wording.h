#pragma once

#include "core/store/settings.h"

/// How the summary of a run reads to a person.
namespace lw::analyses {

/// "RF2 Release".
QString analysisLabel(const QString& analysis);
/// "Items: 1,200 · Pairs: 340".
QString countsLabel(const store::RunSummary& run);

} // namespace lw::analyses
