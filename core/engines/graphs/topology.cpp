#include "core/engines/graphs/topology.h"

namespace lw::graphs {

Topology::Topology(const Graph& graph, bool directed)
    : m_inDegrees(graph.ids.size()), m_nextParallel(graph.edges.size(), none), m_parallelRanks(graph.edges.size()) {
    const Grouped<Arc> unsorted(graph.ids.size(), [&](const auto& add) {
        for (EdgeIndex edge = 0; edge < graph.edges.size(); ++edge) {
            const auto [source, target] = graph.edges[edge];
            add(source, Arc{Arc::portTo(target, 0), edge});
            if (source != target) {
                add(target, Arc{Arc::portTo(source, directed ? 1 : 0), edge});
            }
        }
    });
    m_arcs.reserve(2 * graph.edges.size());
    std::vector<Arc> around;
    for (NodeIndex node = 0; node < graph.ids.size(); ++node) {
        around.assign(unsorted[node].begin(), unsorted[node].end());
        std::ranges::sort(around, {}, [](Arc arc) { return quint64(arc.port) << 32U | arc.edge; });
        for (std::size_t at = 0; at < around.size(); ++at) {
            if (at > 0 && around[at - 1].port == around[at].port) {
                m_nextParallel[around[at - 1].edge] = around[at].edge;
                m_parallelRanks[around[at].edge] = m_parallelRanks[around[at - 1].edge] + 1;
            } else {
                m_arcs.push_back(around[at]);
                m_inDegrees[node] += around[at].direction();
            }
        }
        m_starts.push_back(Index(m_arcs.size()));
    }
}

EdgeIndex Topology::edgeAt(NodeIndex node, Index port) const {
    const std::span<const Arc> around = arcs(node);
    const auto found = std::ranges::lower_bound(around, port, {}, &Arc::port);
    return found != around.end() && found->port == port ? found->edge : none;
}

} // namespace lw::graphs
