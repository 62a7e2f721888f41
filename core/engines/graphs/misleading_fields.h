#pragma once

#include "core/engines/graphs/comparison.h"

namespace lw::graphs {

/// The places, among the nodes' fields, of those that single out pairs of nodes whose edges agree no more than by
/// chance, as a row number does once a row is inserted. Empty if there are too few edges to tell.
std::vector<std::size_t> misleadingFields(const Comparison& comparison);

/// Whether a field of the nodes has many values, of which hardly any is in both versions. Unequal values then do not
/// speak against a pair.
bool isRewritten(const Comparison& comparison, const Field& field);

} // namespace lw::graphs
