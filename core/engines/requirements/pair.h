#pragma once

#include "core/engines/requirements/item.h"

#include <algorithm>

namespace lw::requirements {

/// Scores that differ by no more than this count as equal.
constexpr double scoreTolerance = 1e-12;

/// How alike two items are, from 0 to 1.
struct Score {
    double ranking = 0; ///< What orders the queue: the text score, weighed by time and component.
    double text = 0;

    bool operator==(const Score&) const = default;

    bool passes(double threshold) const { return ranking >= threshold - scoreTolerance; }
};

/// An item, one of its neighbours, and their score.
struct Pair {
    ItemIndex from{};
    ItemIndex to{};
    Score score;

    bool operator==(const Pair&) const = default;
};

/// Names two items in either order.
enum class PairKey : quint64 {};

constexpr PairKey pairKey(ItemIndex first, ItemIndex second) {
    return PairKey(quint64(std::min(first, second)) << 32U | quint64(std::max(first, second)));
}

/// Orders pairs as the queue does: by falling score, and then by their items' positions.
inline constexpr auto comesFirst = [](const Pair& one, const Pair& other) {
    if (one.score.ranking != other.score.ranking) {
        return one.score.ranking > other.score.ranking;
    }
    return std::pair(one.from, one.to) < std::pair(other.from, other.to);
};

} // namespace lw::requirements
