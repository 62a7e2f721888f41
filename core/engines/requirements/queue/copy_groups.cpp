#include "core/engines/requirements/queue/copy_groups.h"

#include "core/base/grouped.h"

namespace lw::requirements {

CopyGroups::CopyGroups(std::size_t itemCount, std::span<const Pair> pairs) : m_groups(itemCount, -1) {
    const Grouped<ItemIndex> copies(itemCount, [&](const auto& add) {
        for (const Pair& pair : pairs) {
            if (pair.score.text >= likeness) {
                add(position(pair.from), pair.to);
                add(position(pair.to), pair.from);
            }
        }
    });
    std::vector<bool> isReached(itemCount);
    std::vector<ItemIndex> group;
    for (std::size_t item = 0; item < itemCount; ++item) {
        m_leaders.push_back(ItemIndex(item));
        group.assign(isReached[item] ? 0 : 1, ItemIndex(item));
        isReached[item] = true;
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const ItemIndex copy : copies[position(group[next])]) {
                if (!isReached[position(copy)]) {
                    isReached[position(copy)] = true;
                    group.push_back(copy);
                }
            }
        }
        if (group.size() > 2) {
            std::ranges::sort(m_members.emplace_back(group));
        }
    }
    std::ranges::stable_sort(m_members, std::greater(), &std::vector<ItemIndex>::size);
    for (std::size_t number = 0; number < m_members.size(); ++number) {
        for (const ItemIndex member : m_members[number]) {
            m_groups[position(member)] = qint32(number);
            m_leaders[position(member)] = m_members[number].front();
        }
    }
}

std::optional<std::size_t> CopyGroups::groupOf(ItemIndex item) const {
    const qint32 group = m_groups[position(item)];
    return group < 0 ? std::nullopt : std::optional(std::size_t(group));
}

std::optional<std::size_t> CopyGroups::groupOf(const Pair& pair) const {
    return leaderOf(pair.from) == leaderOf(pair.to) ? groupOf(pair.from) : std::nullopt;
}

} // namespace lw::requirements
