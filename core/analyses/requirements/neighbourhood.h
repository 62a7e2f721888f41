#pragma once

#include "core/analyses/requirements/similarity_run.h"

#include <map>

namespace lw::analyses {

/// Maps some items of a run to their best neighbours among all items, regardless of the scope and the decisions.
using ExactNeighbours = std::map<requirements::ItemIndex, std::vector<requirements::Pair>>;

ExactNeighbours findExactNeighbours(const SimilarityRun& run, const std::vector<requirements::ItemIndex>& items,
                                    const Progress& progress);

/// Holds what determines which proposals a cluster gets.
struct ProposalRules {
    /// The run may be null or out of date.
    SharedRun run;
    /// These neighbours belong to that run. For a member that is missing here, its pairs in the run are used instead.
    std::shared_ptr<const ExactNeighbours> exact;
    double threshold = 0;
    /// Each member gets at most this many proposals; 0 means all.
    int top = 0;
};

/// Returns the links of one cluster, as pairs of the review's items that start from a member. The open ones come first
/// by falling score, then the accepted and then the rejected ones. A score that no run has given is NaN.
std::vector<requirements::Pair> linksOfCluster(const Review& review, requirements::ClusterIndex cluster,
                                               const ProposalRules& rules);

} // namespace lw::analyses
