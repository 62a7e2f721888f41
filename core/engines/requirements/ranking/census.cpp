#include "core/engines/requirements/ranking/census.h"

namespace lw::requirements {

Extent Extent::of(const ItemSet& items) {
    Extent extent;
    for (const Item& item : items.all()) {
        Extent one{.itemCount = 1, .hasComponents = !item.components.isEmpty()};
        if (item.createdAt) {
            one.oldest = one.newest = *item.createdAt;
        }
        extent += one;
    }
    return extent;
}

Extent& Extent::operator+=(const Extent& other) {
    itemCount += other.itemCount;
    oldest = std::min(oldest, other.oldest);
    newest = std::max(newest, other.newest);
    hasComponents = hasComponents || other.hasComponents;
    return *this;
}

} // namespace lw::requirements
