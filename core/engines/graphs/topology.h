#pragma once

#include "core/base/grouped.h"
#include "core/engines/graphs/graph.h"

namespace lw::graphs {

/// The way from a node to one neighbour in one direction, along one or more parallel edges.
struct Arc {
    /// Twice the neighbour, and 1 more if the edges point here. Loops and undirected edges count as pointing away.
    Index port = 0;
    /// The first of the edges.
    EdgeIndex edge = 0;

    static Index portTo(NodeIndex neighbour, Index direction) { return 2 * neighbour + direction; }
    NodeIndex neighbour() const { return port / 2; }
    Index direction() const { return port % 2; }
};

/// Who is next to whom in a graph.
class Topology {
public:
    Topology() = default;
    Topology(const Graph& graph, bool directed);

    Index nodeCount() const { return Index(m_starts.size() - 1); }
    std::size_t arcCount() const { return m_arcs.size(); }
    /// In order of their ports.
    std::span<const Arc> arcs(NodeIndex node) const { return {m_arcs.data() + m_starts[node], degree(node)}; }
    Index degree(NodeIndex node) const { return m_starts[node + 1] - m_starts[node]; }
    Index inDegree(NodeIndex node) const { return m_inDegrees[node]; }

    /// The first edge from one node to another, or none.
    EdgeIndex edgeBetween(NodeIndex source, NodeIndex target) const { return edgeAt(source, Arc::portTo(target, 0)); }
    EdgeIndex edgeAt(NodeIndex node, Index port) const;
    /// The next edge with the same ends, or none.
    EdgeIndex nextParallel(EdgeIndex edge) const { return m_nextParallel[edge]; }
    /// How many earlier edges have the same ends.
    Index parallelRank(EdgeIndex edge) const { return m_parallelRanks[edge]; }
    void prefetchRank(EdgeIndex edge) const { __builtin_prefetch(&m_parallelRanks[edge]); }

private:
    std::vector<Index> m_starts{0};
    std::vector<Arc> m_arcs;
    std::vector<Index> m_inDegrees;
    std::vector<EdgeIndex> m_nextParallel;
    std::vector<Index> m_parallelRanks;
};

} // namespace lw::graphs
