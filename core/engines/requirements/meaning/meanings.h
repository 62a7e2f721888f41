#pragma once

#include "core/base/progress.h"
#include "core/engines/requirements/pair.h"
#include "core/engines/requirements/ranking/scope.h"

#include <span>

namespace lw::requirements {

/// Holds a sentence vector of unit length for each item of a set. It is immutable, so any thread may ask it.
class Meanings {
public:
    /// Takes `dimensions` finite numbers for each item, in the set's order and at any scale. An item whose numbers are
    /// all 0 has no meaning.
    Meanings(SharedItems items, std::size_t dimensions, std::vector<float> numbers);

    const SharedItems& items() const { return m_items; }
    std::span<const float> vectorOf(ItemIndex item) const {
        return {m_numbers.data() + position(item) * m_dimensions, m_dimensions};
    }
    /// Returns false for an item without a meaning, such as one that has neither name nor text.
    bool has(ItemIndex item) const;

    /// Returns a number from -1 to 1, or 0 if either item has no meaning. It is the same in either order, and the same
    /// as neighbours() reports.
    double cosine(ItemIndex first, ItemIndex second) const;
    /// Returns each query's `top` best candidates, or all if that is 0, with the cosine as the ranking score: in the
    /// scope's order of queries, then by falling cosine, then by position. Only cosines above 0 are listed. The result
    /// is the same at any number of threads and on any processor. Throws Error past limits::pairs.
    std::vector<Pair> neighbours(const Scope& scope, int top, const Progress& progress) const;

private:
    SharedItems m_items;
    std::size_t m_dimensions;
    std::vector<float> m_numbers;
};

using SharedMeanings = std::shared_ptr<const Meanings>;

} // namespace lw::requirements
