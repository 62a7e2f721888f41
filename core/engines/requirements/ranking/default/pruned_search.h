#pragma once

#include "core/engines/requirements/ranking/default/exact_search.h"

namespace lw::requirements {

/// Whether searchPruned() would be clearly quicker than scoring every pair.
bool pruningPays(const SearchTask& task, std::size_t queryCount);

/// Scores only the candidates that two indexes suggest, in time linear in queries and candidates. It may miss a
/// neighbour, but the scores that it reports are exact. The search's `top` must not be 0.
std::vector<Pair> searchPruned(const SearchTask& task, std::span<const ItemIndex> queries, const Progress& progress);

} // namespace lw::requirements
