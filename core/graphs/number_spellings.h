#pragma once

#include "core/graphs/comparison.h"

namespace lw::graphs {

/// Where a field holds only numbers in one graph, makes the other's texts that spell one of them, such as 2.50, that
/// number. A graph that has such texts is replaced by a copy, and the fields then point into that.
void reconcileNumbers(BySide<SharedGraph>& graphs, ByKind<std::vector<Field>>& fields);

} // namespace lw::graphs
