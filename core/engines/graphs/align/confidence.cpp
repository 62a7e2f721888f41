#include "core/engines/graphs/align/confidence.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"

#include <ranges>

namespace lw::graphs {
namespace {

float oddsOf(float gain) {
    return std::exp(std::min(gain, 0.0F));
}

/// The odds that an unlinked node belongs with an unlinked node of the other graph in which no search would find
/// anything of it. They are estimated from a few of those.
BySide<std::vector<float>> oddsOfUnseen(const LinkModel& model, const Pairing& pairing) {
    constexpr std::size_t drawn = 9;
    const BySide<std::vector<NodeIndex>> free{pairing.freeNodes(Side::Original), pairing.freeNodes(Side::Perturbed)};
    BySide<std::vector<float>> odds;
    LinkScorer scorer(model);
    Random random(1);
    for (const Side side : sides) {
        const bool isOriginal = side == Side::Original;
        const std::vector<NodeIndex>& others = isOriginal ? free.perturbed : free.original;
        odds[side].resize(pairing.size(side));
        for (const NodeIndex node : others.empty() ? std::span<const NodeIndex>() : free[side]) {
            std::array<float, drawn> scores{};
            for (float& score : scores) {
                const NodeIndex other = others[random.below(others.size())];
                score = isOriginal ? scorer.score(pairing, node, other) : scorer.score(pairing, other, node);
            }
            // The best ones may be among the alternatives, which are counted by themselves.
            std::ranges::sort(scores);
            odds[side][node] = float(others.size()) * oddsOf(scores[drawn / 2]);
        }
    }
    return odds;
}

/// Returns the odds against each node's present state. A link's are kept with its original node.
BySide<std::vector<float>> oddsAgainst(const LinkModel& model, const Pairing& pairing, std::span<const NodeIndex> nodes,
                                       const std::vector<std::vector<Candidate>>& alternatives) {
    BySide<std::vector<float>> rivalry = oddsOfUnseen(model, pairing);
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        if (pairing.isFixed(Side::Original, nodes[at])) {
            continue;
        }
        for (const Candidate& each : alternatives[at]) {
            if (each.node != none && pairing.isFixed(Side::Perturbed, each.node)) {
                continue;
            }
            rivalry.original[nodes[at]] += oddsOf(each.score);
            if (each.node != none && pairing.source(each.node) == none) {
                rivalry.perturbed[each.node] += oddsOf(each.score);
            } else if (each.node != none && pairing.image(nodes[at]) == none) {
                rivalry.original[pairing.source(each.node)] += oddsOf(each.score);
            }
        }
    }
    return rivalry;
}

bool isConserved(const Comparison& comparison, const Pairing& pairing, NodeIndex node, Arc arc) {
    const NodeIndex image = pairing.image(node);
    const NodeIndex next = pairing.image(arc.neighbour());
    return image != none && next != none &&
           comparison.topology(Side::Perturbed).edgeAt(image, Arc::portTo(next, arc.direction())) != none;
}

/// Returns whether the node keeps three edges to nodes whose links are sure, and no other node has all of those edges.
/// Many nodes may use the same few hubs, and then any of them could take another's place.
bool isBorneOut(const Comparison& comparison, const Pairing& pairing, std::span<const Candidate> links,
                NodeIndex node) {
    constexpr std::size_t enoughEdges = 3;
    constexpr std::size_t mostRivals = 1000;
    constexpr float sure = 0.9F;
    const Topology& before = comparison.topology(Side::Original);
    const auto kept = filtered<std::vector<Arc>>(before.arcs(node), [&](Arc arc) {
        return links[arc.neighbour()].score >= sure && isConserved(comparison, pairing, node, arc);
    });
    if (kept.size() < enoughEdges) {
        return false;
    }
    const Arc rarest = std::ranges::min(kept, {}, [&](Arc arc) { return before.degree(arc.neighbour()); });
    return std::ranges::none_of(before.arcs(rarest.neighbour()) | std::views::take(mostRivals), [&](Arc rival) {
        return rival.neighbour() != node &&
               std::ranges::all_of(kept, [&](Arc arc) { return before.edgeAt(rival.neighbour(), arc.port) != none; });
    });
}

} // namespace

void fillInChances(const LinkModel& model, const Pairing& pairing, std::span<const NodeIndex> nodes,
                   std::vector<std::vector<Candidate>> alternatives, const BySide<std::vector<Index>>& twins,
                   Matching& matching) {
    const BySide<std::vector<float>> rivalry = oddsAgainst(model, pairing, nodes, alternatives);
    for (const Side side : sides) {
        matching.loneChances[side].resize(pairing.size(side));
        for (NodeIndex node = 0; node < pairing.size(side); ++node) {
            if (pairing.partners(side)[node] == none) {
                matching.loneChances[side][node] = 1 / (1 + rivalry[side][node]);
            } else if (side == Side::Original) {
                matching.counterparts[node] = {pairing.image(node), 1};
            }
        }
    }
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const NodeIndex node = nodes[at];
        const NodeIndex image = pairing.image(node);
        const bool isFixed = pairing.isFixed(Side::Original, node);
        const Index alike = image == none ? 0 : std::max(twins.original[node], twins.perturbed[image]);
        const float total = 1 + std::max(rivalry.original[node], float(alike));
        for (Candidate& each : alternatives[at]) {
            const bool isRuledOut = isFixed || (each.node != none && pairing.isFixed(Side::Perturbed, each.node));
            each.score = isRuledOut ? 0 : oddsOf(each.score) / total;
            if (each.node == none && image != none) {
                matching.loneChances.original[node] = matching.loneChances.perturbed[image] = each.score;
            }
        }
        if (image != none && !isFixed) {
            matching.counterparts[node].score = 1 / total;
        }
        std::erase_if(alternatives[at], [](Candidate each) { return each.node == none; });
        matching.setRunnersUp(node, alternatives[at]);
    }
}

void doubtChains(const LinkModel& model, const Pairing& pairing, Matching& matching) {
    const Comparison& comparison = model.comparison();
    const Topology& before = comparison.topology(Side::Original);
    const Topology& after = comparison.topology(Side::Perturbed);
    std::vector<bool> isMet(before.nodeCount());
    for (NodeIndex start = 0; start < before.nodeCount(); ++start) {
        if (isMet[start] || pairing.image(start) == none) {
            continue;
        }
        // The nodes that conserved edges join with this one.
        std::vector<NodeIndex> part{start};
        isMet[start] = true;
        bool isHeld = false;
        bool isCut = false;
        for (std::size_t done = 0; done < part.size(); ++done) {
            const NodeIndex node = part[done];
            Index conserved = 0;
            for (const Arc arc : before.arcs(node)) {
                if (isConserved(comparison, pairing, node, arc)) {
                    ++conserved;
                    if (!isMet[arc.neighbour()]) {
                        isMet[arc.neighbour()] = true;
                        part.push_back(arc.neighbour());
                    }
                }
            }
            isHeld = isHeld || conserved > 2 || pairing.isFixed(Side::Original, node);
            isCut = isCut || conserved < std::max(before.degree(node), after.degree(pairing.image(node)));
        }
        for (const NodeIndex node : isCut && !isHeld ? part : std::vector<NodeIndex>()) {
            matching.counterparts[node].score = std::min(matching.counterparts[node].score, 0.5F);
        }
    }
}

void doubtNewNames(const LinkModel& model, const Pairing& pairing, Matching& matching) {
    constexpr float mostChance = 0.75F;
    const std::vector<Candidate> links = matching.counterparts;
    for (NodeIndex node = 0; !model.names().empty() && node < pairing.size(Side::Original); ++node) {
        const NodeIndex image = pairing.image(node);
        if (image == none || pairing.isFixed(Side::Original, node)) {
            continue;
        }
        const NameEvidence& name = model.names().front();
        if (name.arePackages(node, image)
                ? !name.areOnePackage(node, image)
                : name.isWhollyNew(node, image) && !isBorneOut(model.comparison(), pairing, links, node)) {
            float& chance = matching.counterparts[node].score;
            const float excess = std::max(0.0F, chance - mostChance);
            chance -= excess;
            matching.loneChances.original[node] += excess;
            matching.loneChances.perturbed[image] += excess;
        }
    }
}

void doubtUnlinkedNodes(const Pairing& pairing, Matching& matching) {
    double right = 1;
    for (const Candidate& link : matching.counterparts) {
        right += link.node == none ? 0 : link.score;
    }
    for (const Side side : sides) {
        for (const NodeIndex node : pairing.freeNodes(side)) {
            matching.loneChances[side][node] *= float(std::pow(right / (pairing.linkCount() + 1), 2));
        }
    }
}

void doubtIfUnrelated(const Pairing& pairing, const Pairing& pinned, double convincingShare, Matching& matching) {
    constexpr double fewestEdges = 20;
    const Comparison& comparison = *matching.comparison;
    const auto edgesOf = [&](Side side) -> const std::vector<Edge>& { return comparison.graph(side).edges; };
    const auto conserved = double(std::ranges::count_if(edgesOf(Side::Original), [&](Edge edge) {
        return isConserved(comparison, pairing, edge.source, {.port = Arc::portTo(edge.target, 0)});
    }));
    const auto possible = double(std::min(edgesOf(Side::Original).size(), edgesOf(Side::Perturbed).size()));
    if (possible < fewestEdges || conserved >= convincingShare * possible) {
        return;
    }
    for (const Side side : sides) {
        for (NodeIndex node = 0; node < pairing.size(side); ++node) {
            const float factor = pinned.isFixed(side, node) ? 1 : float(conserved / possible);
            matching.loneChances[side][node] *= factor;
            if (side == Side::Original) {
                matching.counterparts[node].score *= factor;
            }
        }
    }
    matching.caution = Tr::tr("Only %1% of the edges were kept and few nodes are identified by an id or attributes, so "
                              "every confidence was lowered. Check that the files are two versions of the same graph, "
                              "and whether edge directions should be ignored.")
                           .arg(std::lround(100 * conserved / possible));
}

} // namespace lw::graphs
