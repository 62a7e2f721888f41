#pragma once

#include "core/engines/requirements/item_set.h"

#include <limits>

namespace lw::requirements {

/// What a score takes from the set as a whole, apart from its words.
struct Extent {
    qint64 itemCount = 0;
    /// Of the items that have a date, as Item::createdAt.
    qint64 oldest = std::numeric_limits<qint64>::max();
    qint64 newest = std::numeric_limits<qint64>::min();
    bool hasComponents = false;

    static Extent of(const ItemSet& items);
    bool hasDates() const { return oldest <= newest; }
    /// Adds that of other items.
    Extent& operator+=(const Extent& other);
};

/// How many items have each feature.
using Holders = QHash<QString, qint64>;

/// All that a pair's score depends on besides its two items. The censuses of a set's parts add up to that of the set,
/// and a part needs only the features that it has, so a set can be scored without ever being in one place.
struct Census {
    Extent extent;
    Holders terms;
    Holders grams;
};

} // namespace lw::requirements
