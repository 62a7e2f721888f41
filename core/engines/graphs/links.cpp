#include "core/engines/graphs/links.h"

#include "core/base/mapped.h"

#include <map>

namespace lw::graphs {
namespace {

/// Orders parallel edges so that equal ones are close: by a hash of what must be the same, and then by the number in
/// the leading field, which is one with a tolerance, or null.
std::pair<quint64, double> placeOfEdge(const Comparison& comparison, const Field* leading, Side side, EdgeIndex edge) {
    std::pair<quint64, double> place;
    for (const Field& field : comparison.fields(Kind::Edge)) {
        const auto number =
            field.tolerance > 0 ? comparison.graph(side).numberIn(field.value(side, edge)) : std::nullopt;
        place.first = combine(place.first, number ? 0 : comparison.key(field, side, edge));
        place.second = number && &field == leading ? *number : place.second;
    }
    return place;
}

/// Pairs two runs of parallel edges: those with equal attributes first, and the others in order. Under a tolerance,
/// each edge from the lowest up takes the lowest that equals it, which leaves the most for the rest.
void pairParallelEdges(const Comparison& comparison, BySide<EdgeIndex> first, std::vector<Link>& links) {
    constexpr int mostTries = 256;
    const std::vector<Field>& fields = comparison.fields(Kind::Edge);
    const auto tolerant = std::ranges::find_if(fields, [](const Field& field) { return field.tolerance > 0; });
    const Field* leading = tolerant == fields.end() ? nullptr : &*tolerant;
    const double reach = leading ? leading->tolerance * (1 + 1e-6) : 0;
    const auto ordered = [&](Side side) {
        std::multimap<std::pair<quint64, double>, EdgeIndex> edges;
        for (EdgeIndex edge = first[side]; edge != none; edge = comparison.topology(side).nextParallel(edge)) {
            edges.emplace(placeOfEdge(comparison, leading, side, edge), edge);
        }
        return edges;
    };
    auto waiting = ordered(Side::Perturbed);
    std::vector<EdgeIndex> unpaired;
    for (const auto& [place, edge] : ordered(Side::Original)) {
        const auto end = waiting.upper_bound({place.first, place.second + reach});
        auto other = waiting.lower_bound({place.first, place.second - reach});
        for (int tries = 1; other != end && !comparison.equal(Kind::Edge, edge, other->second); ++tries) {
            other = tries < mostTries ? std::next(other) : end;
        }
        if (other != end) {
            links[edge].perturbed = other->second;
            waiting.erase(other);
        } else {
            unpaired.push_back(edge);
        }
    }
    std::ranges::sort(unpaired);
    auto left = mapped<std::vector<EdgeIndex>>(waiting, [](const auto& entry) { return entry.second; });
    std::ranges::sort(left);
    for (std::size_t at = 0; at < std::min(unpaired.size(), left.size()); ++at) {
        links[unpaired[at]].perturbed = left[at];
    }
}

void pairEdges(const Comparison& comparison, std::span<const NodeIndex> images, std::vector<Link>& links) {
    const Topology& before = comparison.topology(Side::Original);
    const Topology& after = comparison.topology(Side::Perturbed);
    const std::vector<Edge>& edges = comparison.graph(Side::Original).edges;
    for (EdgeIndex edge = 0; edge < edges.size(); ++edge) {
        const NodeIndex source = images[edges[edge].source];
        const NodeIndex target = images[edges[edge].target];
        const bool isLinked = source != none && target != none && before.parallelRank(edge) == 0;
        const EdgeIndex image = isLinked ? after.edgeBetween(source, target) : none;
        if (image != none && (before.nextParallel(edge) != none || after.nextParallel(image) != none)) {
            pairParallelEdges(comparison, {edge, image}, links);
        } else if (image != none) {
            links[edge].perturbed = image;
        }
    }
}

void labelAndAdd(const Comparison& comparison, Kind kind, std::vector<Link>& links) {
    std::vector<bool> isClaimed(comparison.graph(Side::Perturbed).count(kind));
    for (Index item = 0; item < links.size(); ++item) {
        Link& link = links[item];
        link.original = item;
        if (link.perturbed != none) {
            link.label = Label::Matched;
            link.score = 1;
            isClaimed[link.perturbed] = true;
        }
    }
    // Field by field, so that only one column at a time is read out of order.
    for (const Field& field : comparison.fields(kind)) {
        for (Link& link : links) {
            if (link.label == Label::Matched && !comparison.agree(field, link.original, link.perturbed)) {
                link.label = Label::Modified;
            }
        }
    }
    for (Index item = 0; item < isClaimed.size(); ++item) {
        if (!isClaimed[item]) {
            links.push_back({.perturbed = item, .label = Label::Added});
        }
    }
}

template <typename Visit>
void forEachCandidate(const Matching& matching, NodeIndex node, const Visit& visit) {
    if (matching.counterparts[node].node != none) {
        visit(matching.counterparts[node]);
    }
    for (const Candidate& each : matching.runnersUp[node]) {
        if (each.node != none) {
            visit(each);
        }
    }
}

void applyProposals(const Matching& matching, const Thresholds& thresholds, Pairing& pairing) {
    const auto [lower, upper] = std::minmax(thresholds.matched, thresholds.modified);
    const Index count = pairing.size(Side::Original);
    for (NodeIndex node = 0; node < count; ++node) {
        const auto [image, score] = matching.counterparts[node];
        if (image == none || score < float(lower)) {
            continue;
        }
        const auto needed = [&, other = image] {
            return matching.comparison->equal(Kind::Node, node, other) ? thresholds.matched : thresholds.modified;
        };
        if (score >= float(upper) || score >= float(needed())) {
            pairing.tryLink(node, image);
        }
    }
}

/// Gives a node that must not stay alone its best free candidate. Returns the original nodes of the new pairs.
std::vector<NodeIndex> forcePartners(const Matching& matching, Pairing& pairing) {
    std::vector<NodeIndex> forced;
    for (const NodeIndex node : pairing.freeNodes(Side::Original)) {
        forEachCandidate(matching, node, [&](Candidate each) {
            if ((!pairing.allows(node, none) || !pairing.allows(none, each.node)) && pairing.tryLink(node, each.node)) {
                forced.push_back(node);
            }
        });
    }
    return forced;
}

void scoreNodes(const Matching& matching, const Pairing& pairing, std::vector<Link>& links) {
    std::vector<float> bestOffer(pairing.size(Side::Perturbed));
    for (Link& link : links) {
        if (link.original == none) {
            link.isPinned = pairing.isFixed(Side::Perturbed, link.perturbed);
            link.score = link.isPinned ? 0 : bestOffer[link.perturbed];
            continue;
        }
        link.isPinned = pairing.isFixed(Side::Original, link.original);
        if (link.isPinned) {
            continue;
        }
        link.score = 0;
        forEachCandidate(matching, link.original, [&](Candidate each) {
            if (pairing.allows(link.original, each.node)) {
                bestOffer[each.node] = std::max(bestOffer[each.node], each.score);
                const bool counts = link.perturbed == none || link.perturbed == each.node;
                link.score = counts ? std::max(link.score, each.score) : link.score;
            }
        });
    }
}

/// Returns the chance that each node had of the pairs that the pins rule out.
BySide<std::vector<float>> chancesRuledOut(const Matching& matching, const Pairing& pairing) {
    BySide<std::vector<float>> ruledOut;
    for (const Side side : sides) {
        ruledOut[side].resize(pairing.size(side));
    }
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        const NodeIndex proposed = matching.counterparts[node].node;
        forEachCandidate(matching, node, [&](Candidate each) {
            if (!pairing.allows(node, each.node) || pairing.isFixed(Side::Original, node) ||
                pairing.isFixed(Side::Perturbed, each.node)) {
                ruledOut.original[node] += each.score;
                // An exchange of partners is counted once, with the original nodes.
                const bool isExchange = proposed != none && proposed != each.node && pairing.source(each.node) != none;
                ruledOut.perturbed[each.node] += isExchange ? 0 : each.score;
            }
        });
    }
    return ruledOut;
}

/// Replaces the scores by chances in which the pins are known: what a pin rules out goes to the other possibilities of
/// the same node, in proportion.
void applyChances(const Matching& matching, const Pairing& pairing, std::vector<Link>& links) {
    const BySide<std::vector<float>> ruledOut = chancesRuledOut(matching, pairing);
    for (Link& link : links) {
        if (link.isPinned) {
            continue;
        }
        float chance = link.score;
        float lost = 0;
        for (const Side side : sides) {
            if (const NodeIndex node = link.item(side); node != none) {
                const float alone = matching.loneChances[side][node];
                chance = link.isPair() ? chance : alone;
                lost = std::max(lost, ruledOut[side][node] + (pairing.allows(link.original, none) ? 0 : alone));
            }
        }
        // Once all that the method thought possible is ruled out, nothing is known.
        constexpr float unforeseen = 1e-3F;
        chance =
            lost > 0 ? (chance + unforeseen * lost) / (std::max(chance, 1 - lost) + 2 * unforeseen * lost) : chance;
        link.score = link.isPair() ? chance : 1 - chance;
    }
}

void markDenied(const Pairing& pairing, std::vector<Link>& links) {
    for (Link& link : links) {
        link.isDenied = !link.isPair() && !link.isPinned && !pairing.allows(link.original, link.perturbed);
        link.score = link.isDenied ? 1 : link.score;
    }
}

/// An edge's label is as sure as the less sure of its ends, and it is pinned if both are.
void scoreEdges(const Matching& matching, Links& links) {
    const Comparison& comparison = *matching.comparison;
    BySide<std::vector<float>> confidences;
    BySide<std::vector<bool>> isPinned;
    for (const Side side : sides) {
        isPinned[side].resize(comparison.nodeCount(side));
        confidences[side].resize(comparison.nodeCount(side));
        for (const Link& link : links.nodes) {
            if (const NodeIndex node = link.item(side); node != none) {
                confidences[side][node] = link.confidence();
                isPinned[side][node] = link.isPinned;
            }
        }
    }
    for (Link& link : links.edges) {
        const Side side = link.original == none ? Side::Perturbed : Side::Original;
        const auto [source, target] = comparison.graph(side).edges[link.item(side)];
        const float confidence = std::min(confidences[side][source], confidences[side][target]);
        link.isPinned = isPinned[side][source] && isPinned[side][target];
        link.score = link.isPair() ? confidence : 1 - confidence;
        if (link.isPair() && !matching.overlaps.empty() && !links.nodes[source].isPinned &&
            !links.nodes[target].isPinned) {
            const float count = matching.overlaps[source].count + matching.overlaps[target].count;
            link.score =
                count > 0 ? (matching.overlaps[source].sum + matching.overlaps[target].sum) / count : link.score;
        }
    }
}

} // namespace

QString keyOf(Label label) {
    static const std::array keys{QStringLiteral("matched"), QStringLiteral("modified"), QStringLiteral("removed"),
                                 QStringLiteral("added")};
    return keys.at(std::size_t(label));
}

QString keyOf(Kind kind) {
    return kind == Kind::Node ? QStringLiteral("node") : QStringLiteral("edge");
}

Links linksOfMapping(const Comparison& comparison, std::span<const NodeIndex> images) {
    Links links;
    links.nodes.resize(images.size());
    for (NodeIndex node = 0; node < images.size(); ++node) {
        links.nodes[node].perturbed = images[node];
    }
    links.edges.resize(comparison.graph(Side::Original).edges.size());
    pairEdges(comparison, images, links.edges);
    for (const Kind kind : kinds) {
        labelAndAdd(comparison, kind, links[kind]);
    }
    return links;
}

Links labelLinks(const Matching& matching, const Thresholds& thresholds, const Pins& pins) {
    Pairing pairing(*matching.comparison, pins);
    applyProposals(matching, thresholds, pairing);
    const std::vector<NodeIndex> forced = forcePartners(matching, pairing);
    Links links = linksOfMapping(*matching.comparison, pairing.partners(Side::Original));
    for (const NodeIndex node : forced) {
        links.nodes[node].isForced = true;
    }
    scoreNodes(matching, pairing, links.nodes);
    if (matching.givesChances()) {
        applyChances(matching, pairing, links.nodes);
    }
    markDenied(pairing, links.nodes);
    scoreEdges(matching, links);
    return links;
}

LabelCounts countLabels(const std::vector<Link>& links) {
    LabelCounts counts{};
    for (const Link& link : links) {
        ++counts.at(std::size_t(link.label));
    }
    return counts;
}

} // namespace lw::graphs
