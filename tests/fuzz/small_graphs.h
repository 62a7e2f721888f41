#pragma once

#include "core/engines/graphs/comparison.h"

namespace lw::test {

/// The nodes 1, 2 and 3 beside 1, 2 and 4. Each has two edges from 1 to 2, and one from 2 to its last node.
const graphs::Comparison& smallComparison();

} // namespace lw::test
