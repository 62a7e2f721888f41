#pragma once

#include "core/engines/graphs/jaccard/profiles.h"
#include "core/engines/graphs/matching.h"

namespace lw::graphs {

/// For each item of one side, items of the other: by falling score, then by position.
using BestCandidates = std::vector<std::vector<Candidate>>;

/// Scores every original profile against every perturbed one, and keeps the `top` best of each, at least one. The score
/// is the mean Jaccard score of the parts, without those that are empty in both; for undirected edges, that of the
/// better way round. A score of 0 is never kept. Both sides must have the same parts.
BySide<BestCandidates> crossProduct(const BySide<Profiles>& profiles, std::size_t top, const Progress& progress);

} // namespace lw::graphs
