#pragma once

#include "core/engines/rf2/hierarchy/hierarchy.h"

namespace lw::rf2 {

/// Each concept is a child of the next, and the last is a child of the first. A concept that is its own parent is a
/// cycle of one.
using Cycle = std::vector<Node>;

/// Returns one cycle for each set of concepts that are all each other's ancestors in the new release. If the set has
/// an is-a that the previous release lacks, the cycle begins with it.
std::vector<Cycle> cyclesIn(const HierarchyPair& pair);

} // namespace lw::rf2
