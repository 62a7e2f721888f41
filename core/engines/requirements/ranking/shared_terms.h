#pragma once

#include "core/engines/requirements/ranking/ranking.h"
#include "core/engines/requirements/text/pipeline.h"

namespace lw::requirements {

/// What a term that both items have adds to their score, on any scale; 0 if nothing.
using TermContribution = std::function<double(const QString& term)>;

/// The terms of an Explanation: those that add something, with their shares and places.
std::vector<Explanation::SharedTerm> sharedTerms(const Item& first, std::span<const Term> inFirst,
                                                 std::span<const Term> inSecond, const TermContribution& contribution);

} // namespace lw::requirements
