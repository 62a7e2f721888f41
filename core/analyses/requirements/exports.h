#pragma once

#include "core/analyses/requirements/similarity_run.h"
#include "core/engines/requirements/formats/export.h"

namespace lw::analyses {

/// The pairs, which are places in `items`, each with its verdict. An accepted pair is written as its links, in their
/// direction.
requirements::Export exportOfPairs(const SharedReview& review, const requirements::SharedItems& items,
                                   std::span<const requirements::Pair> pairs);

/// Every link that has a verdict or a note, even if an end never came, but not those of deleted items.
requirements::Export exportOfDecisions(const store::ProjectState& state);

/// The clusters of several items, largest first, with the accepted links among their members.
requirements::Export exportOfClusters(const SharedReview& review);

} // namespace lw::analyses
