#include "core/engines/rf2/matching/overrides.h"

namespace lw::rf2 {
namespace {

std::vector<GroupNumber> groupsWithKey(const std::map<GroupNumber, GroupKey>& keys, GroupKey wanted) {
    std::vector<GroupNumber> groups;
    for (const auto& [group, key] : keys) {
        if (key == wanted) {
            groups.push_back(group);
        }
    }
    return groups;
}

bool locateGroupPin(const Pin& pin, const std::vector<GroupNumber>& previous, const std::vector<GroupNumber>& current,
                    std::vector<GroupOverride>& found) {
    const std::size_t before = found.size();
    for (const GroupNumber wanted : current) {
        for (const GroupNumber old : previous) {
            const auto contradicts = [&](const GroupOverride& other) {
                return pin.together && other.together ? other.previous == old || other.current == wanted
                                                      : other.previous == old && other.current == wanted;
            };
            if (wanted == 0 || old == 0 || std::ranges::any_of(std::span(found).first(before), contradicts)) {
                continue;
            }
            found.push_back({.previous = old, .current = wanted, .together = pin.together});
            if (pin.together) {
                return true;
            }
        }
    }
    return found.size() > before;
}

bool locateRowPin(const Sides& sides, const Pin& pin, const std::vector<GroupNumber>& groups,
                  std::vector<RowOverride>& found) {
    const RowIndex published = sides.previous->find(pin.previousId);
    if (published == noRow || !(*sides.previous)[published].isInferred()) {
        return false;
    }
    const Row& old = (*sides.previous)[published];
    const std::size_t before = found.size();
    for (const GroupNumber group : groups) {
        const auto isWanted = [&](RowIndex at) {
            const Row& row = (*sides.current)[at];
            return row.isInferred() && row.group == group && row.hasTripleOf(old);
        };
        const auto takesIt = [&](const RowOverride& other) {
            return other.together && other.currentGroup == group && (*sides.previous)[other.previous].hasTripleOf(old);
        };
        if (std::ranges::none_of(sides.current->active.rowsOf(pin.source), isWanted) ||
            (pin.together && std::ranges::any_of(found, takesIt))) {
            continue;
        }
        found.push_back({.previous = published, .currentGroup = group, .together = pin.together});
        if (pin.together) {
            break;
        }
    }
    return found.size() > before;
}

} // namespace

Overrides locatePins(const Sides& sides, Sctid source, std::span<const Pin> pins) {
    const auto previousKeys = groupKeys(*sides.previous, source);
    const auto currentKeys = groupKeys(*sides.current, source);
    Overrides overrides;
    for (const Pin& pin : pins) {
        const std::vector<GroupNumber> current = groupsWithKey(currentKeys, pin.currentGroup);
        const bool located = pin.isOfRows() ? locateRowPin(sides, pin, current, overrides.rows)
                                            : locateGroupPin(pin, groupsWithKey(previousKeys, pin.previousGroup),
                                                             current, overrides.groups);
        overrides.anyLapsed = overrides.anyLapsed || !located;
    }
    return overrides;
}

} // namespace lw::rf2
