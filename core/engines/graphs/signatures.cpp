#include "core/engines/graphs/signatures.h"

#include "core/engines/graphs/symmetry.h"

namespace lw::graphs {
namespace {

/// The same on both sides of a link, and like no other node's.
quint64 colourOfTaken(const Pairing& pairing, Side side, NodeIndex node) {
    if (side == Side::Original) {
        return combine(1, node);
    }
    return pairing.source(node) != none ? combine(1, pairing.source(node)) : combine(2, node);
}

std::vector<quint64> coloursAtDepth(const Comparison& comparison, const Pairing& pairing, Side side,
                                    const std::vector<NodeIndex>& nodes, int depth) {
    std::vector<quint64> current = comparison.signatures(Kind::Node, side);
    std::vector<quint64> colours(nodes.size());
    std::ranges::transform(nodes, colours.begin(), [&](NodeIndex node) { return current[node]; });
    for (int step = 0; step < depth; ++step) {
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            quint64 around = 0;
            for (const Arc arc : comparison.topology(side).arcs(nodes[at])) {
                const NodeIndex next = arc.neighbour();
                around += combine(arcSignature(comparison, side, arc),
                                  pairing.isFree(side, next) ? current[next] : colourOfTaken(pairing, side, next));
            }
            colours[at] = combine(colours[at], around);
        }
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            current[nodes[at]] = colours[at];
        }
    }
    return colours;
}

/// Within one graph, what has a tolerance tells nodes apart too.
quint64 colourWithin(const Comparison& comparison, Side side, NodeIndex node) {
    quint64 colour = comparison.signatures(Kind::Node, side)[node] + quint64(side);
    for (const Field& field : comparison.fields(Kind::Node)) {
        colour = field.weight > 0 && field.tolerance > 0 ? combine(colour, field.value(side, node).bits()) : colour;
    }
    return colour;
}

/// A rejection tells its nodes from their twins, until one of the two is settled and so is no vertex.
void colourRejections(const Pairing& pairing, const BySide<std::vector<Index>>& vertexOf,
                      std::vector<quint64>& colours) {
    const auto isSettled = [&](Side side, NodeIndex node) { return node != none && vertexOf[side][node] == none; };
    for (const auto& [original, perturbed] : pairing.rejected()) {
        if (isSettled(Side::Original, original) || isSettled(Side::Perturbed, perturbed)) {
            continue;
        }
        if (original != none) {
            colours[vertexOf.original[original]] += combine(3, perturbed);
        }
        if (perturbed != none) {
            colours[vertexOf.perturbed[perturbed]] += combine(3, original);
        }
    }
}

/// Refines the chosen nodes of both graphs together: the original's are the first vertices.
Refinement refineTogether(const Comparison& comparison, const Pairing& pairing,
                          const BySide<std::vector<NodeIndex>>& chosen, bool keepSidesApart) {
    BySide<std::vector<Index>> vertexOf;
    std::vector<quint64> colours;
    for (const Side side : sides) {
        vertexOf[side].assign(pairing.size(side), none);
        for (const NodeIndex node : chosen[side]) {
            vertexOf[side][node] = Index(colours.size());
            colours.push_back(keepSidesApart ? colourWithin(comparison, side, node)
                                             : comparison.signatures(Kind::Node, side)[node]);
        }
    }
    if (keepSidesApart) {
        colourRejections(pairing, vertexOf, colours);
    }
    const auto forEachArc = [&](const auto& visit) {
        for (const Side side : sides) {
            for (const NodeIndex node : chosen[side]) {
                for (const Arc arc : comparison.topology(side).arcs(node)) {
                    const quint64 salt = arcSignature(comparison, side, arc) + (arc.neighbour() == node ? 2 : 0);
                    visit(side, vertexOf[side][node], arc.neighbour(), salt);
                }
            }
        }
    };
    forEachArc([&](Side side, Index vertex, NodeIndex next, quint64 salt) {
        colours[vertex] += vertexOf[side][next] == none ? combine(salt, colourOfTaken(pairing, side, next)) : 0;
    });
    Grouped<Refinement::Tie> ties(colours.size(), [&](const auto& add) {
        forEachArc([&](Side side, Index vertex, NodeIndex next, quint64 salt) {
            if (vertexOf[side][next] != none) {
                add(vertex, Refinement::Tie{vertexOf[side][next], salt});
            }
        });
    });
    return {colours, std::move(ties)};
}

} // namespace

std::vector<ScoredPair> uniqueLookalikes(const Comparison& comparison, const Pairing& pairing, int depth) {
    constexpr NodeIndex several = none - 1;
    std::vector<BySide<NodeIndex>> bearers;
    Numbering numbering(pairing.size(Side::Original) - pairing.linkCount());
    for (const Side side : sides) {
        const std::vector<NodeIndex> nodes = pairing.freeNodes(side);
        const std::vector<quint64> colours = coloursAtDepth(comparison, pairing, side, nodes, depth);
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            numbering.prefetch(colours, at);
            const Index colour = side == Side::Original ? numbering.add(colours[at]) : numbering.find(colours[at]);
            if (colour == bearers.size()) {
                bearers.push_back({none, none});
            }
            if (colour != none) {
                bearers[colour][side] = bearers[colour][side] == none ? nodes[at] : several;
            }
        }
    }
    std::vector<ScoredPair> pairs;
    for (const auto [original, perturbed] : bearers) {
        if (original < several && perturbed < several) {
            pairs.push_back({original, perturbed, 1});
        }
    }
    return pairs;
}

void linkIdenticalParts(const Comparison& comparison, Pairing& pairing, const Progress& progress) {
    const BySide<std::vector<NodeIndex>> nodes{pairing.freeNodes(Side::Original), pairing.freeNodes(Side::Perturbed)};
    const auto firstPerturbed = Index(nodes.original.size());
    Refinement refinement = refineTogether(comparison, pairing, nodes, false);

    // Looking alike can mislead, so an exact fit is sought before choices are made that are never taken back.
    qint64 effort = 20'000'000;
    if (const auto images =
            firstPerturbed == nodes.perturbed.size() ? findIsomorphism(refinement, effort) : std::nullopt) {
        for (Index vertex = 0; vertex < firstPerturbed; ++vertex) {
            pairing.tryLink(nodes.original[vertex], nodes.perturbed[(*images)[vertex] - firstPerturbed]);
        }
        return;
    }

    // The perturbed vertices of each class, the earliest last. Those that have left it are dropped when met.
    std::vector<std::vector<Index>> waiting;
    const auto enlist = [&](Index vertex) {
        waiting.resize(refinement.classCount());
        if (vertex >= firstPerturbed) {
            waiting[refinement.classOf(vertex)].push_back(vertex);
        }
    };
    for (auto vertex = Index(firstPerturbed + nodes.perturbed.size()); vertex-- > 0;) {
        enlist(vertex);
    }
    for (Index vertex = 0; vertex < firstPerturbed; ++vertex) {
        progress.checkpoint();
        std::vector<Index>& alike = waiting[refinement.classOf(vertex)];
        while (!alike.empty() && refinement.classOf(alike.back()) != refinement.classOf(vertex)) {
            alike.pop_back();
        }
        if (!alike.empty() && pairing.tryLink(nodes.original[vertex], nodes.perturbed[alike.back() - firstPerturbed]) &&
            refinement.classSize(vertex) > 2) {
            std::ranges::for_each(refinement.singleOut(vertex, alike.back()), enlist);
        }
    }
}

Twins countTwins(const Comparison& comparison, const Pairing& pairing, const Progress& progress) {
    BySide<std::vector<NodeIndex>> open;
    for (const Side side : sides) {
        for (NodeIndex node = 0; node < pairing.size(side); ++node) {
            if (!pairing.isFixed(side, node)) {
                open[side].push_back(node);
            }
        }
    }
    const std::vector<OrbitSize> orbits = orbitSizes(refineTogether(comparison, pairing, open, true), progress);
    Twins twins;
    auto orbit = orbits.begin();
    for (const Side side : sides) {
        twins.shown[side].resize(pairing.size(side));
        twins.possible[side].resize(pairing.size(side));
        for (const NodeIndex node : open[side]) {
            twins.shown[side][node] = orbit->least - 1;
            twins.possible[side][node] = orbit->most - 1;
            ++orbit;
        }
    }
    return twins;
}

double supportFor(const Comparison& comparison, const std::function<NodeIndex(NodeIndex)>& guess) {
    constexpr Index sampled = 4000;
    const Index count = comparison.nodeCount(Side::Original);
    const Topology& after = comparison.topology(Side::Perturbed);
    const auto& signatures = comparison.signatures(Kind::Node, Side::Perturbed);
    struct Trials {
        double made = 0;
        double namesakes = 0;
        double strangers = 0;

        void add(bool withNamesake, bool withStranger) {
            made += 1;
            namesakes += withNamesake ? 1 : 0;
            strangers += withStranger ? 1 : 0;
        }
        double support() const { return std::max(0.0, namesakes - strangers - 1) / (made - strangers + 1); }
    };
    Trials ofAttributes;
    Trials ofEdges;
    Random random(1);
    for (NodeIndex node = 0; node < count; node += count / sampled + 1) {
        const NodeIndex namesake = guess(node);
        if (namesake == none) {
            continue;
        }
        const NodeIndex stranger = random.below(after.nodeCount());
        const quint64 signature = comparison.signatures(Kind::Node, Side::Original)[node];
        ofAttributes.add(signature == signatures[namesake], signature == signatures[stranger]);
        for (const Arc arc : comparison.topology(Side::Original).arcs(node)) {
            if (const NodeIndex next = arc.direction() == 0 ? guess(arc.neighbour()) : none; next != none) {
                // Both ends are strangers, since nearly any node has an edge to a hub.
                ofEdges.add(after.edgeBetween(namesake, next) != none,
                            after.edgeBetween(stranger, random.below(after.nodeCount())) != none);
            }
        }
    }
    // A handful of edges cannot show that they agree more than by chance, so it is enough if half of them do.
    constexpr double handful = 8;
    const double enoughEdges = ofEdges.made <= handful ? ofEdges.made / 2 : ofEdges.made;
    if (ofAttributes.made > 0 && ofAttributes.namesakes == ofAttributes.made && ofEdges.namesakes >= enoughEdges &&
        2 * ofAttributes.made > std::min({count, after.nodeCount(), sampled / 2})) {
        return (ofEdges.namesakes + 1) / (ofEdges.made + 1);
    }
    constexpr double leastSupport = 0.2;
    // Where strangers are nearly always equal too, a single odd node would pass for support.
    const bool attributesTell = ofAttributes.made - ofAttributes.strangers >= std::min(20.0, ofAttributes.made / 10);
    const double support = std::max(attributesTell ? ofAttributes.support() : 0, ofEdges.support());
    return support < leastSupport ? 0 : support;
}

double supportForIds(const Comparison& comparison) {
    return supportFor(comparison, [&](NodeIndex node) { return comparison.namesake(node); });
}

void fixNamesakes(const Comparison& comparison, Pairing& pairing) {
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        if (const NodeIndex namesake = comparison.namesake(node); namesake != none && pairing.tryLink(node, namesake)) {
            pairing.fix(node);
        }
    }
}

bool anchorNamesakes(const Comparison& comparison, Pairing& pairing) {
    if (comparison.ids() == IdUse::Use) {
        fixNamesakes(comparison, pairing);
        return true;
    }
    if (comparison.ids() == IdUse::Ignore || supportForIds(comparison) == 0) {
        return false;
    }
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        const NodeIndex namesake = comparison.namesake(node);
        if (namesake != none && comparison.equal(Kind::Node, node, namesake) && pairing.tryLink(node, namesake)) {
            pairing.fix(node);
        }
    }
    return true;
}

} // namespace lw::graphs
