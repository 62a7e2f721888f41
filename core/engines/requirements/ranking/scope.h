#pragma once

#include "core/engines/requirements/item_set.h"

namespace lw::requirements {

/// Which items are compared with which. An item is never its own candidate.
struct Scope {
    std::vector<ItemIndex> queries;
    /// One flag for each item of the set.
    std::vector<bool> candidates;
    /// Leaves a query only the candidates that precede it in (createdAt, position) order; undated items come first.
    bool earlierOnly = false;

    /// Every item against every other.
    static Scope everything(const ItemSet& items);
    std::vector<ItemIndex> candidateItems() const;
    /// Returns the scope of the candidates against the queries.
    Scope reversed() const;
};

/// Whether "FIELD=VALUE" picks the item.
bool meets(const Item& item, const QString& condition);
/// The items that "FIELD=VALUE" picks (see Item::valuesOf; letter case does not matter). Throws Error, naming the
/// fields or values that there are, if it is malformed or picks none.
std::vector<ItemIndex> itemsWhere(const ItemSet& items, const QString& condition);

} // namespace lw::requirements
