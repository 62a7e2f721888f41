#pragma once

#include "core/engines/requirements/meaning/meanings.h"
#include "core/engines/requirements/queue/evidence.h"

namespace lw::requirements {

/// Holds what the clue of meaning is worked out from.
struct MeaningSearch {
    SharedMeanings meanings;
    /// These are the queries' nearest candidates, as Meanings::neighbours() gives them.
    std::vector<Pair> nearest;
    /// If this is true, a candidate is compared with the queries, and not with the other candidates.
    bool isTrace = false;
};

/// Returns the evidence with the clue of meaning added. The pairs are those that it was gathered for.
SharedEvidence withMeaning(SharedEvidence ofWords, MeaningSearch search, const Scope& scope,
                           std::span<const Pair> pairs, const Progress& progress);

} // namespace lw::requirements
