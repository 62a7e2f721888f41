#pragma once

#include "core/engines/graphs/matching.h"

namespace lw::graphs {

/// Those of the pairs that are one-to-one and have the greatest total score, in order of their original nodes.
/// Pairs without a positive score are never chosen.
std::vector<ScoredPair> bestAssignment(std::span<const ScoredPair> pairs, const Progress& progress);

/// Completes the pairing by the best assignment of each node's candidates, and enters it in the matching. The links
/// that it has already score 1, and no score is entered as more than 1.
void assignCandidates(Pairing& pairing, const std::vector<std::vector<Candidate>>& candidates, Matching& matching,
                      const Progress& progress);

} // namespace lw::graphs
