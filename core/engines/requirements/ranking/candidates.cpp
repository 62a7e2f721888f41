#include "core/engines/requirements/ranking/candidates.h"

#include <algorithm>
#include <numeric>

namespace lw::requirements {

std::vector<ItemIndex> orderByAge(const ItemSet& items) {
    std::vector<std::optional<qint64>> dates;
    std::vector<ItemIndex> order;
    for (const ItemIndex index : items.indices()) {
        dates.push_back(items[index].createdAt);
        order.push_back(index);
    }
    std::ranges::stable_sort(order, {}, [&](ItemIndex index) { return dates[position(index)]; });
    return order;
}

Candidates::Candidates(const Scope& scope, std::span<const ItemIndex> byAge)
    : m_older(byAge.size()), m_earlierOnly(scope.earlierOnly) {
    for (const ItemIndex item : byAge) {
        m_older[position(item)] = size();
        if (scope.candidates[position(item)]) {
            m_items.push_back(item);
        }
    }
}

std::vector<quint32> Candidates::oldestFirst(std::span<const ItemIndex> queries) const {
    std::vector<quint32> places(queries.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](quint32 place) { return olderThan(queries[place]); });
    return places;
}

} // namespace lw::requirements
