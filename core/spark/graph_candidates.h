#pragma once

#include "core/engines/graphs/pairing.h"

namespace lw::spark {

/// From the output of the job `cross`: the pairs of nodes, and the ends of the pairs of edges, in which each is the
/// other's only best candidate. The rest are mostly strangers with common values, which crowd out what a method finds
/// through rare ones. The scores are 0, as a method weighs the same attributes itself. Throws Error, also if the output
/// is about other graphs.
std::vector<graphs::ScoredPair> readSuggestions(const QString& path, const graphs::Comparison& comparison,
                                                const Progress& progress);

} // namespace lw::spark
