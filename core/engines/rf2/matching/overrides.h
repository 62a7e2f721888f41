#pragma once

#include "core/engines/rf2/matching/group_pairing.h"
#include "core/engines/rf2/pin.h"

namespace lw::rf2 {

/// A pin on two rows, by the published row and the number that the classifier gave the current row's group.
struct RowOverride {
    RowIndex previous = noRow;
    GroupNumber currentGroup = 0;
    bool together = true;
};

/// A concept's pins, found again in this run's rows.
struct Overrides {
    std::vector<GroupOverride> groups;
    std::vector<RowOverride> rows;
    /// Whether a pin names something that is not there, or that an earlier pin has taken.
    bool anyLapsed = false;
};

/// Of identical groups, a pairing takes the first that is free, and a break concerns all.
Overrides locatePins(const Sides& sides, Sctid source, std::span<const Pin> pins);

} // namespace lw::rf2
