#pragma once

#include "core/engines/graphs/align/candidates.h"

namespace lw::graphs {

/// For each of the original nodes, the other partners it could have, best first. Each is scored with what the move
/// there would add to the mapping's score; none stands for having no partner.
std::vector<std::vector<Candidate>> alternativesOf(const LinkModel& model, const Pairing& pairing,
                                                   std::span<const NodeIndex> nodes, CandidateIndex::Among among,
                                                   const Progress& progress);

/// Makes every single move that raises the mapping's score, until there is none.
void climb(const LinkModel& model, Pairing& pairing, const Progress& progress);

/// Shakes the mapping with random moves that grow ever more careful, so that it leaves dead ends.
void anneal(const LinkModel& model, Pairing& pairing, quint64 seed, const Progress& progress);

/// Wanders among the mappings that are about as good, and gives each node the partner that it had most often.
void takeLikeliestPartners(const LinkModel& model, Pairing& pairing, int stages, const Progress& progress);

/// Fills in the counterparts, the runners-up and their chances.
void rateLinks(const std::shared_ptr<const LinkModel>& model, const Pairing& pairing,
               const BySide<std::vector<Index>>& twins, Matching& matching, const Progress& progress);

} // namespace lw::graphs
