#pragma once

#include "core/engines/rf2/row_set.h"

#include <map>

namespace lw::rf2 {

/// A role group named by its members, so that it is the same whatever number a classifier gives it.
enum class GroupKey : quint64 { Ungrouped = 0 };

/// The key of each group among the concept's active inferred rows, group 0 included.
std::map<GroupNumber, GroupKey> groupKeys(const RowSet& rows, Sctid source);

struct Diff;

/// Sums up what both sides say about a concept, whatever their dates and group numbers, and what changes in it.
quint64 contentDigest(const Diff& diff, Sctid source);

/// The analyst's word that two groups, or two rows, of a concept do or do not belong together.
struct Pin {
    Sctid source = Sctid::None;
    /// The current group, or the group of the current row.
    GroupKey currentGroup = GroupKey::Ungrouped;
    /// For a pairing of groups.
    GroupKey previousGroup = GroupKey::Ungrouped;
    /// For a pairing of rows. The current row is the one with this id's triple, so no pin can give an id another.
    Sctid previousId = Sctid::None;
    bool together = true;

    bool isOfRows() const { return previousId != Sctid::None; }
    bool operator==(const Pin&) const = default;
};

/// By concept. Where pins contradict each other, the earlier counts.
using Pins = std::map<Sctid, std::vector<Pin>>;

} // namespace lw::rf2
