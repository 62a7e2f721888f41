#pragma once

#include "core/engines/graphs/comparison.h"

namespace lw::graphs {

/// The places, among the nodes' fields, of those that single out pairs of nodes whose edges agree no more than by
/// chance, as a row number does once a row is inserted. Empty if there are too few edges to tell.
std::vector<std::size_t> misleadingFields(const Comparison& comparison);

} // namespace lw::graphs
