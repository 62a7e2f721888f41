#pragma once

#include "core/analyses/requirements/search/similarity_run.h"

#include <map>

namespace lw::analyses {

/// Maps some items of a run to the items most like them that its scope compares them with, in either direction and
/// regardless of the decisions. The scores are those of the run's ranking.
using ExactNeighbours = std::map<requirements::ItemIndex, std::vector<requirements::Pair>>;

ExactNeighbours findExactNeighbours(const SimilarityRun& run, const std::vector<requirements::ItemIndex>& items,
                                    const Progress& progress);
/// Returns whether two runs, which may be null, have one ranking and the same scope, and so the same exact neighbours.
bool haveSameNeighbours(const SimilarityRun* first, const SimilarityRun* second);

/// Returns whether a pair of the review's items has no verdict, and other decisions leave it open.
bool isProposable(const Review& review, const requirements::Pair& pair, const requirements::LinkType& sought);

/// Holds what determines which proposals a cluster gets.
struct ProposalRules {
    /// The run may be null or out of date.
    SharedRun run;
    /// These add to the members' pairs in the run. They may be null, or lack some members.
    std::shared_ptr<const ExactNeighbours> exact;
    double threshold = 0;
    /// Each member gets at most this many proposals; 0 means all.
    int top = 0;
    /// If this is true, an earlier proposal stays for as long as it is open, whatever it scores now.
    bool keepsProposals = false;
};

/// Returns the positions in the run of the members whose exact neighbours are wanted and not known yet. A large cluster
/// wants none: it gets one proposal for each other cluster, from the pairs of the run.
std::vector<requirements::ItemIndex> unsearchedMembers(const Review& review, requirements::ClusterIndex cluster,
                                                       const ProposalRules& rules);

/// Holds the links of one cluster.
struct ClusterLinks {
    requirements::SharedItems items;
    /// Each pair starts from a member. A score that no run has given is NaN.
    std::vector<requirements::Pair> pairs;
    /// These are the scores that the run was asked for, by the pairs' keys.
    SharedRun run;
    QHash<quint64, requirements::Score> scores;
};

/// Returns a cluster's proposals by falling score, then its accepted and then its rejected links. Those that the
/// earlier links have come first, in the order that they had there.
ClusterLinks linksOfCluster(const Review& review, requirements::ClusterIndex cluster, const ProposalRules& rules,
                            const ClusterLinks& earlier = {});

} // namespace lw::analyses
