#include "core/engines/graphs/misleading_fields.h"

namespace lw::graphs {
namespace {

using KeyOfNode = std::function<quint64(Side, NodeIndex)>;

/// A sample of one graph's edges, carried to the other by the keys that exactly one node of each graph has.
std::vector<Edge> carriedEdges(const Comparison& comparison, Side from, const KeyOfNode& keyOfNode) {
    constexpr std::size_t sampled = 2000;
    constexpr NodeIndex several = none - 1;
    const std::vector<Edge>& edges = comparison.graph(from).edges;
    Numbering keys(2 * sampled);
    std::vector<std::pair<Index, Index>> sample;
    for (std::size_t at = 0; at < edges.size(); at += edges.size() / sampled + 1) {
        if (edges[at].source != edges[at].target && comparison.topology(from).parallelRank(EdgeIndex(at)) == 0) {
            const Index source = keys.add(keyOfNode(from, edges[at].source));
            sample.emplace_back(source, keys.add(keyOfNode(from, edges[at].target)));
        }
    }
    std::vector<BySide<NodeIndex>> bearers(keys.size(), {none, none});
    for (const Side side : sides) {
        for (NodeIndex node = 0; node < comparison.nodeCount(side); ++node) {
            if (const Index key = keys.find(keyOfNode(side, node)); key != none) {
                bearers[key][side] = bearers[key][side] == none ? node : several;
            }
        }
    }
    const Side to = from == Side::Original ? Side::Perturbed : Side::Original;
    const auto isUnique = [&](Index key) {
        return bearers[key].original < several && bearers[key].perturbed < several;
    };
    std::vector<Edge> carried;
    for (const auto& [source, target] : sample) {
        if (isUnique(source) && isUnique(target)) {
            carried.push_back({bearers[source][to], bearers[target][to]});
        }
    }
    return carried;
}

/// Chance is what the same ends give when they are dealt out anew, since hubs are joined under any mapping. An edge
/// that was turned round still bears its ends out.
bool occurByChance(const std::vector<Edge>& edges, const Topology& topology) {
    constexpr std::size_t fewestEdges = 30;
    constexpr int deals = 4;
    const auto joined = [&](NodeIndex one, NodeIndex other) {
        return topology.edgeBetween(one, other) != none || topology.edgeBetween(other, one) != none ? 1.0 : 0.0;
    };
    Random random(1);
    double found = 0;
    double chance = 0;
    for (const Edge& edge : edges) {
        found += joined(edge.source, edge.target);
        for (int deal = 0; deal < deals; ++deal) {
            chance += joined(edge.source, edges[random.below(edges.size())].target) / deals;
        }
    }
    return edges.size() >= fewestEdges && found <= chance + 4 * std::sqrt(chance) + 1 &&
           2 * found < double(edges.size());
}

bool misleads(const Comparison& comparison, const KeyOfNode& keyOfNode) {
    return occurByChance(carriedEdges(comparison, Side::Original, keyOfNode), comparison.topology(Side::Perturbed)) &&
           occurByChance(carriedEdges(comparison, Side::Perturbed, keyOfNode), comparison.topology(Side::Original));
}

} // namespace

bool isRewritten(const Comparison& comparison, const Field& field) {
    constexpr Index sampled = 400;
    constexpr Index manyValues = 8;
    const Index count = comparison.nodeCount(Side::Original);
    Numbering keys;
    for (NodeIndex node = 0; node < count; node += count / sampled + 1) {
        keys.add(comparison.key(field, Side::Original, node));
    }
    if (keys.size() < manyValues || comparison.nodeCount(Side::Perturbed) < manyValues || field.tolerance > 0 ||
        field.isList) {
        return false;
    }
    // A small part of a large graph cannot have many of its values.
    const double most = keys.size() * std::min(1.0, double(comparison.nodeCount(Side::Perturbed)) / count) / 20;
    Numbering kept;
    for (NodeIndex node = 0; node < comparison.nodeCount(Side::Perturbed) && kept.size() <= most; ++node) {
        if (const Index key = keys.find(comparison.key(field, Side::Perturbed, node)); key != none) {
            kept.add(key);
        }
    }
    return kept.size() <= most;
}

std::vector<std::size_t> misleadingFields(const Comparison& comparison) {
    const std::vector<Field>& fields = comparison.fields(Kind::Node);
    const auto signature = [&](Side side, NodeIndex node) { return comparison.signatures(Kind::Node, side)[node]; };
    if (fields.empty() || !misleads(comparison, signature)) {
        return {};
    }
    std::vector<std::size_t> together;
    std::vector<std::size_t> alone;
    for (std::size_t at = 0; at < fields.size(); ++at) {
        if (fields[at].weight > 0 && fields[at].tolerance == 0) {
            together.push_back(at);
            if (misleads(comparison,
                         [&](Side side, NodeIndex node) { return comparison.key(fields[at], side, node); })) {
                alone.push_back(at);
            }
        }
    }
    return alone.empty() ? together : alone;
}

} // namespace lw::graphs
