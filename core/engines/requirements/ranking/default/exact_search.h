#pragma once

#include "core/engines/requirements/ranking/candidates.h"
#include "core/engines/requirements/ranking/default/context.h"
#include "core/engines/requirements/ranking/default/text_index.h"

namespace lw::requirements {

/// What a search of the default method works with.
struct SearchTask {
    const TextIndex& index;
    const Context& context;
    const Candidates& candidates;
    const Search& search;
};

/// Scores every candidate of every query.
std::vector<Pair> searchExactly(const SearchTask& task, std::span<const ItemIndex> queries, const Progress& progress);
/// Scores every candidate against a text from outside the set.
std::vector<Pair> searchExactly(const SearchTask& task, const TextVectors& text);

} // namespace lw::requirements
