#pragma once

#include "core/engines/requirements/ranking/scope.h"

#include <span>

namespace lw::requirements {

/// The items in (createdAt, position) order, the undated first.
std::vector<ItemIndex> orderByAge(const ItemSet& items);

/// A scope's candidates, oldest first, so that those of any one query are the first so many. A candidate's place in
/// this list is its slot.
class Candidates {
public:
    Candidates(const Scope& scope, std::span<const ItemIndex> byAge);

    quint32 size() const { return quint32(m_items.size()); }
    ItemIndex operator[](quint32 slot) const { return m_items[slot]; }
    /// How many candidates are older than the item: its slot, if it is one.
    quint32 olderThan(ItemIndex item) const { return m_older[position(item)]; }
    /// The slots below this are open to the query, but for its own.
    quint32 reachOf(ItemIndex query) const { return m_earlierOnly ? olderThan(query) : size(); }
    /// The places in the list of queries, with the oldest query's first. Queries that are close in time read much the
    /// same memory.
    std::vector<quint32> oldestFirst(std::span<const ItemIndex> queries) const;

private:
    std::vector<ItemIndex> m_items;
    std::vector<quint32> m_older;
    bool m_earlierOnly;
};

} // namespace lw::requirements
