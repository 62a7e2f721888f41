#pragma once

#include "core/engines/requirements/ranking/ranking.h"

#include <span>
#include <vector>

namespace lw::requirements {

/// Returns each of the pairs once, ordered by its first item and then by its second. Their direction is kept.
std::vector<Pair> distinctPairs(std::size_t itemCount, std::vector<Pair> pairs, const Progress& progress);

/// Holds each item's best few partners among some pairs, whichever end of a pair it is. It is immutable.
class Neighbourhoods {
public:
    /// This many partners are kept for an item.
    static constexpr std::size_t depth = 30;

    /// Orders the partners by this one of the pairs' scores. A pair may be given from both ends.
    Neighbourhoods(std::size_t itemCount, std::span<const Pair> pairs, double Score::* likeness,
                   const Progress& progress);

    /// Returns the item's partners, best first. The second function returns their scores.
    std::span<const ItemIndex> of(ItemIndex item) const;
    std::span<const float> likenessesOf(ItemIndex item) const;
    /// Returns the other item's place among the item's partners, from 0, or `depth` if it is not among them.
    std::size_t placeOf(ItemIndex item, ItemIndex other) const;
    /// Returns the score of the other item among the item's partners, or 0.
    float likenessOf(ItemIndex item, ItemIndex other) const;
    /// Returns the mean score of each item's ten best partners. Those that an item lacks count as `missing`, and an
    /// item without any gets the mean of the others.
    std::vector<float> crowds(float missing) const;

private:
    std::vector<quint8> m_counts;
    /// Both have `depth` places for each item.
    std::vector<ItemIndex> m_partners;
    std::vector<float> m_likenesses;
};

/// Returns the search that finds enough neighbours to fill an item's neighbourhood.
Search searchForNeighbourhoods();
/// Returns the scope that finds the neighbours of those items in the pairs that were not the scope's queries.
Scope scopeOfTheRest(const Scope& scope, std::span<const Pair> pairs);

} // namespace lw::requirements
