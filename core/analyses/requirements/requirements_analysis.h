#pragma once

#include "core/analyses/requirements/import/file_import.h"
#include "core/analyses/requirements/pair_queue.h"

namespace lw::analyses {

/// The output of the Spark job `similar` is the one input that this analysis can have.
constexpr QLatin1String itemCandidatesRole("item-candidates");

using RequirementsType = AnalysisOf<SimilarityRequest, PairQueue>;

/// Creates the analysis behind the Similarity and Clusters tabs. Following a renumbering also needs Graph Trace and
/// Rules, so a bridge supplies that function.
std::unique_ptr<const RequirementsType> makeRequirementsAnalysis(IdSettler settleIds);

/// Merges the items of two copies of a project. Throws Error if some would be added twice.
void mergeItems(Merging& merging);

} // namespace lw::analyses
