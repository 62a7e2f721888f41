#pragma once

#include "core/graphs/pairing.h"

namespace lw::blocks {

/// The pairs of nodes in the output of the job `cross`, each once: every node with its candidates, and the ends of
/// every edge with those of its best candidate. Their scores are 0, as a method weighs the same attributes itself.
/// Throws Error, also if it is about other graphs.
std::vector<graphs::ScoredPair> readSuggestions(const QString& path, const graphs::Comparison& comparison,
                                                const Progress& progress);

} // namespace lw::blocks
