#pragma once

#include "core/engines/graphs/pairing.h"

namespace lw::graphs {

/// A changed copy of a graph, and which node became which.
struct Perturbation {
    Graph graph;
    /// One pair for each original node. The perturbed side is none where it was removed.
    std::vector<ScoredPair> truth;
};

/// Picks each node with the chance `level`, and then does one of five things: removes it, gives it a new neighbour,
/// changes some of its attributes, removes one of its edges, or adds or changes one. New values are drawn from those
/// that the graph has. The copy's ids are numbers in random order, as are its nodes and edges, and it lacks the
/// attributes that would reveal ids. The same seed gives the same copy.
Perturbation perturb(const Graph& graph, double level, quint64 seed, const Progress& progress);

} // namespace lw::graphs
