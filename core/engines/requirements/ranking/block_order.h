#pragma once

#include "core/base/progress.h"
#include "core/engines/requirements/pair.h"

#include <span>
#include <vector>

namespace lw::requirements {

/// All the items, in an order that puts related ones side by side, so that a matrix of their scores shows blocks at
/// every scale. Items in no pair come last.
std::vector<ItemIndex> blockOrder(std::size_t itemCount, std::span<const Pair> pairs, const Progress& progress);

} // namespace lw::requirements
