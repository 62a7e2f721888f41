#pragma once

#include "core/analyses/requirements/similarity_run.h"

#include <map>

namespace lw::analyses {

/// For some items of a run, their best neighbours among all items, whatever the scope and the decisions.
using ExactNeighbours = std::map<requirements::ItemIndex, std::vector<requirements::Pair>>;

ExactNeighbours findExactNeighbours(const SimilarityRun& run, const std::vector<requirements::ItemIndex>& items,
                                    const Progress& progress);

/// What decides which proposals a cluster gets.
struct ProposalRules {
    /// May be null or stale.
    SharedRun run;
    /// Of that run. A member that is missing here has its pairs in the run instead.
    std::shared_ptr<const ExactNeighbours> exact;
    double threshold = 0;
    /// For each member; 0 for all.
    int top = 0;
};

/// The links of one cluster, as pairs of the review's items that start from a member: the open ones by falling score,
/// then those accepted, then those rejected. A score that no run has given is NaN.
std::vector<requirements::Pair> linksOfCluster(const Review& review, requirements::ClusterIndex cluster,
                                               const ProposalRules& rules);

} // namespace lw::analyses
