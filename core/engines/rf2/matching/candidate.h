#pragma once

#include "core/engines/rf2/row.h"

#include <algorithm>
#include <span>
#include <vector>

namespace lw::rf2 {

/// A row of the concept that is being matched.
struct Candidate {
    const Row* row = nullptr;
    RowIndex index = noRow;
    /// For a current row, the number that its group has been given.
    GroupNumber group = 0;
    bool matched = false;
};

/// Ordered by member first.
using Candidates = std::vector<Candidate>;

/// Calls the function for each member that both sides have, with the rows of each side that have it.
template <typename Visit>
void forEachSharedMember(Candidates& previous, Candidates& current, const Visit& visit) {
    auto old = previous.begin();
    for (auto begin = current.begin(); begin != current.end();) {
        const Member& member = begin->row->member;
        const auto differs = [&](const Candidate& each) { return each.row->member != member; };
        const auto end = std::find_if(begin, current.end(), differs);
        old = std::find_if(old, previous.end(), [&](const Candidate& each) { return each.row->member >= member; });
        if (const auto oldEnd = std::find_if(old, previous.end(), differs); oldEnd != old) {
            visit(std::span<Candidate>(old, oldEnd), std::span<Candidate>(begin, end));
        }
        begin = end;
    }
}

} // namespace lw::rf2
