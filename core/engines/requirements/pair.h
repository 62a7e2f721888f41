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

} // namespace lw::requirements
