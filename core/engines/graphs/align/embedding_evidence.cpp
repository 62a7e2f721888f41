#include "core/engines/graphs/align/embedding_evidence.h"

namespace lw::graphs {
namespace {

bool isQuickToCount(const Topology& topology) {
    constexpr double mostSteps = 5e7;
    double steps = 0;
    for (NodeIndex node = 0; node < topology.nodeCount(); ++node) {
        steps += double(topology.degree(node)) * topology.degree(node);
    }
    return steps <= mostSteps;
}

/// 0 for an edge in no triangle, and otherwise more the larger the share of their neighbours that its ends have in
/// common.
std::vector<quint8> embeddingLevels(const Topology& topology, std::size_t edgeCount, std::size_t highest) {
    std::vector<quint8> levels(edgeCount);
    std::vector<NodeIndex> lastSeenFrom(topology.nodeCount(), none);
    for (NodeIndex node = 0; node < topology.nodeCount(); ++node) {
        std::ranges::for_each(topology.arcs(node), [&](Arc arc) { lastSeenFrom[arc.neighbour()] = node; });
        for (const Arc arc : topology.arcs(node)) {
            const auto shared = double(std::ranges::count(topology.arcs(arc.neighbour()), node,
                                                          [&](Arc next) { return lastSeenFrom[next.neighbour()]; }));
            const double all = double(topology.degree(node)) + topology.degree(arc.neighbour()) - shared - 2;
            levels[arc.edge] = quint8(std::ceil(double(highest) * shared / std::max({all, shared, 1.0})));
        }
    }
    return levels;
}

} // namespace

EmbeddingEvidence::EmbeddingEvidence(const Comparison& comparison, bool isWanted) {
    if (!isWanted ||
        !std::ranges::all_of(sides, [&](Side side) { return isQuickToCount(comparison.topology(side)); })) {
        return;
    }
    for (const Side side : sides) {
        m_levels[side] =
            embeddingLevels(comparison.topology(side), comparison.graph(side).edges.size(), levelCount - 1);
    }
    m_perturbedShares.fill(1 / double(m_levels.perturbed.size() + levelCount));
    for (const quint8 level : m_levels.perturbed) {
        m_perturbedShares.at(level) += 1 / double(m_levels.perturbed.size() + levelCount);
    }
}

void EmbeddingEvidence::learn(std::span<const ScoredPair> conserved) {
    // The edges at one node tell much the same story, so each counts for only a part.
    constexpr double strength = 0.2;
    // So many edges of each level are assumed to have gone to one picked by chance.
    constexpr double assumed = 20;
    if (m_levels.original.empty()) {
        return;
    }
    std::array<std::array<double, levelCount>, levelCount> counts{};
    for (const ScoredPair& edge : conserved) {
        counts.at(m_levels.original[edge.original]).at(m_levels.perturbed[edge.perturbed]) += 1;
    }
    for (std::size_t before = 0; before < levelCount; ++before) {
        const double total = std::accumulate(counts[before].begin(), counts[before].end(), assumed);
        for (std::size_t after = 0; after < levelCount; ++after) {
            const double odds = (counts[before][after] / m_perturbedShares[after] + assumed) / total;
            m_weights[before][after] = float(strength * std::log(odds));
        }
    }
}

} // namespace lw::graphs
