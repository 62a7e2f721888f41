#pragma once

#include "core/project/settings.h"

/// How the summary of a run reads to a person.
namespace lw::project {

/// "RF2 Release".
QString analysisLabel(const QString& analysis);
/// "Items: 1,200 · Pairs: 340".
QString countsLabel(const RunSummary& run);

} // namespace lw::project
