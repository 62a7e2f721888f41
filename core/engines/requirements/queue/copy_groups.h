#pragma once

#include "core/engines/requirements/pair.h"

#include <span>
#include <vector>

namespace lw::requirements {

/// Holds the groups of three or more items that are joined by nearly identical wording. It is immutable.
class CopyGroups {
public:
    /// Two items are nearly identical from this text score up.
    static constexpr double likeness = 0.9;

    CopyGroups(std::size_t itemCount, std::span<const Pair> pairs);

    /// The groups are numbered from 0, the largest first.
    std::size_t count() const { return m_members.size(); }
    /// Returns the group's items in the set's order.
    std::span<const ItemIndex> members(std::size_t group) const { return m_members[group]; }
    std::optional<std::size_t> groupOf(ItemIndex item) const;
    /// Returns the group that has both of the pair's items.
    std::optional<std::size_t> groupOf(const Pair& pair) const;
    /// Returns the first member of the item's group, or the item itself if it is in none.
    ItemIndex leaderOf(ItemIndex item) const { return m_leaders[position(item)]; }

private:
    std::vector<std::vector<ItemIndex>> m_members;
    std::vector<ItemIndex> m_leaders;
    /// This holds each item's group, or -1.
    std::vector<qint32> m_groups;
};

} // namespace lw::requirements
