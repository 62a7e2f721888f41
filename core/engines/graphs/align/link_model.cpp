#include "core/engines/graphs/align/link_model.h"

namespace lw::graphs {
namespace {

constexpr Index linksSampled = 10'000;
constexpr float forbidden = -1e6F;
/// Beyond so many pairs of unlinked neighbours, only their numbers are compared.
constexpr std::size_t outlookPairs = 400;

/// How much likelier two nodes' degrees are for counterparts than for strangers.
float degreeOdds(const BySide<const Topology*>& topologies, NodeIndex original, NodeIndex perturbed) {
    const auto in = int(topologies.original->inDegree(original)) - int(topologies.perturbed->inDegree(perturbed));
    const auto all = int(topologies.original->degree(original)) - int(topologies.perturbed->degree(perturbed));
    const auto gap = float(std::abs(in) + std::abs(all - in));
    const float slack = 0.6F + 0.1F * float(topologies.original->degree(original));
    const float ratio = gap / slack;
    return 4 / (1 + ratio * ratio * 1.5F);
}

/// How often the edges between linked nodes lack a counterpart, counted node by node.
class EdgeLosses {
public:
    void add(double edges, double conserved) {
        const double lost = edges - conserved;
        m_edges += edges;
        m_lost += lost;
        m_edgePairs += edges * (edges - 1);
        m_lostPairs += lost * (lost - 1);
        m_mixedPairs += lost * (edges - 1);
    }

    double rate() const { return (m_lost + 2) / (m_edges + 20); }

    /// How many times more the nodes' losses vary than if each edge were lost on its own. Edges that come and go in
    /// bunches say that much less each.
    double bunching() const {
        const double excess = m_lostPairs - 2 * rate() * m_mixedPairs + rate() * rate() * m_edgePairs;
        return std::clamp(1 + excess / (m_lost * (1 - rate()) + 20), 1.0, 10.0);
    }

private:
    double m_edges = 0;
    double m_lost = 0;
    double m_edgePairs = 0;
    double m_lostPairs = 0;
    double m_mixedPairs = 0;
};

} // namespace

LinkModel::LinkModel(const Comparison& comparison, const Guidance& guidance)
    : m_comparison(comparison), m_sources(nameSourcesOf(comparison, guidance)),
      m_nodes(comparison, Kind::Node, m_sources.fields), m_edges(comparison, Kind::Edge),
      m_embedding(comparison, nodesSayLittle()),
      m_suggestions(comparison.nodeCount(Side::Original),
                    [&](const auto& add) {
                        for (const ScoredPair& pair : guidance.suggestions) {
                            add(pair.original, Candidate{pair.perturbed, pair.score});
                        }
                    }),
      m_neutralSimilarity(guidance.neutralSimilarity),
      m_nodeRarity(std::log(float(comparison.nodeCount(Side::Perturbed)) + 2)) {
    for (NodeIndex node = 0; usesIds() && node < comparison.nodeCount(Side::Original); ++node) {
        m_namesakes.push_back(comparison.namesake(node));
    }
    const Topology& after = comparison.topology(Side::Perturbed);
    const float scale = std::sqrt(float(after.arcCount() + 1) * (comparison.directed() ? 2.0F : 1.0F));
    const float meanDegree = float(after.arcCount() + 1) / float(after.nodeCount() + 1);
    for (NodeIndex node = 0; node < after.nodeCount(); ++node) {
        m_endRarities.push_back(std::log(2 * scale / (float(after.degree(node)) + meanDegree)));
    }
}

bool LinkModel::nodesSayLittle() const {
    const auto hasSeeds = [&](const NameEvidence& name) {
        return 10 * name.seeds().size() > m_comparison.nodeCount(Side::Original);
    };
    return m_nodes.saysLittle() && std::ranges::none_of(names(), hasSeeds);
}

void LinkModel::learn(const Pairing& pairing, float penaltyLimit) {
    const Topology& before = m_comparison.topology(Side::Original);
    const Topology& after = m_comparison.topology(Side::Perturbed);
    ByKind<std::vector<ScoredPair>> links;
    BySide<EdgeLosses> losses;
    double namesakes = 0;
    for (NodeIndex node = 0; node < before.nodeCount(); node += pairing.linkCount() / linksSampled + 1) {
        const NodeIndex image = pairing.image(node);
        if (image == none) {
            continue;
        }
        links.nodes.push_back({node, image});
        namesakes += namesake(node) == image ? 1 : 0;
        const std::size_t known = links.edges.size();
        double between = 0;
        for (const Arc arc : before.arcs(node)) {
            if (const NodeIndex next = pairing.image(arc.neighbour()); next != none) {
                between += 1;
                if (const EdgeIndex edge = after.edgeAt(image, Arc::portTo(next, arc.direction())); edge != none) {
                    links.edges.push_back({arc.edge, edge});
                }
            }
        }
        const auto conserved = double(links.edges.size() - known);
        const auto isLinked = [&](Arc arc) { return pairing.source(arc.neighbour()) != none; };
        losses.original.add(between, conserved);
        losses.perturbed.add(double(std::ranges::count_if(after.arcs(image), isLinked)), conserved);
    }
    m_nodes.learn(links.nodes);
    for (NameEvidence& name : m_sources.names) {
        const double unlinked = std::min(before.nodeCount(), after.nodeCount()) - pairing.linkCount();
        name.learn(links.nodes, unlinked * double(links.nodes.size() + 1) / (pairing.linkCount() + 1));
    }
    m_edges.learn(links.edges);
    m_embedding.learn(links.edges);

    for (const Side side : sides) {
        m_penalties[side] = std::min(float(-std::log(losses[side].rate()) / losses[side].bunching()), penaltyLimit);
    }
    m_edgeSurvival = float(std::log(1 - losses.original.rate()));
    m_unconservedShare = (losses.original.rate() + losses.perturbed.rate()) / 2;

    const double linked = pairing.linkCount();
    const double survivalOdds =
        std::max(nodesSayLittle() || names().empty() ? 8.0 : 2.0, linked / (before.nodeCount() - linked + 1));
    m_prior =
        float(std::min(3.0, (names().empty() ? 1 : 0) + std::log(survivalOdds / (after.nodeCount() - linked + 1))));
    if (m_neutralSimilarity > 0) {
        // That similarity is neutral however many nodes are free, so the prior only makes up for the change itself.
        m_prior = 2;
    }
    if (m_sources.idSupport > 0) {
        const double kept = std::min(0.98, (namesakes + 5 * m_sources.idSupport) / (double(links.nodes.size()) + 5));
        m_sameId = std::max(0.0F, m_nodeRarity + float(std::log(kept)));
        m_otherId = float(std::log(1 - kept));
    }
}

float LinkModel::ofNodes(NodeIndex original, NodeIndex perturbed) const {
    float sum = m_prior + m_nodes.weigh(original, perturbed) + (namesake(original) == perturbed ? m_sameId : m_otherId);
    if (m_neutralSimilarity > 0) {
        return sum + ofSimilarity(original, perturbed);
    }
    for (const NameEvidence& name : names()) {
        sum += name.weigh(original, perturbed);
    }
    for (const Candidate& suggestion : m_suggestions[original]) {
        sum += suggestion.node == perturbed ? 2 * m_nodeRarity * suggestion.score : 0;
    }
    return sum;
}

float LinkModel::ofSimilarity(NodeIndex original, NodeIndex perturbed) const {
    // Having nothing in common outweighs an equal id or one conserved edge by so much, but not both.
    constexpr float beyondAnId = 3;
    const bool isEqual = m_comparison.signatures(Kind::Node, Side::Original)[original] ==
                         m_comparison.signatures(Kind::Node, Side::Perturbed)[perturbed];
    float similarity = isEqual ? 1 : 0;
    for (const Candidate& suggestion : m_suggestions[original]) {
        similarity = suggestion.node == perturbed ? suggestion.score : similarity;
    }
    return (m_nodeRarity + beyondAnId) * (similarity / m_neutralSimilarity - 1);
}

LinkScorer::LinkScorer(const LinkModel& model)
    : m_model(model),
      m_topologies{&model.comparison().topology(Side::Original), &model.comparison().topology(Side::Perturbed)},
      m_edgeAtPort(2 * std::size_t(m_topologies.perturbed->nodeCount()), none) {}

LinkScorer::Support LinkScorer::support(const Pairing& pairing, NodeIndex original, NodeIndex perturbed) {
    if (!pairing.allows(original, perturbed)) {
        return {.score = forbidden};
    }
    const std::span<const Arc> after = m_topologies.perturbed->arcs(perturbed);
    BySide<Index> between;
    for (const Arc arc : after) {
        const NodeIndex source = pairing.source(arc.neighbour());
        between.perturbed += Index(arc.neighbour() == perturbed) | (Index(source != none) & Index(source != original));
        m_edgeAtPort[arc.port] = arc.edge;
    }
    Support found{.score = m_model.ofNodes(original, perturbed)};
    for (const Arc arc : m_topologies.original->arcs(original)) {
        const bool isLoop = arc.neighbour() == original;
        const NodeIndex next = isLoop ? perturbed : pairing.image(arc.neighbour());
        if (next == none || (next == perturbed && !isLoop)) {
            continue;
        }
        ++between.original;
        if (const EdgeIndex edge = m_edgeAtPort[Arc::portTo(next, arc.direction())]; edge != none) {
            ++found.conserved;
            found.score += m_model.ofConservedEdge(perturbed, next, arc.edge, edge);
        }
    }
    for (const Arc arc : after) {
        m_edgeAtPort[arc.port] = none;
    }
    for (const Side side : sides) {
        found.unconserved += between[side] - found.conserved;
        found.score -= m_model.penalty(side) * float(between[side] - found.conserved);
    }
    return found;
}

float LinkScorer::outlook(const Pairing& pairing, NodeIndex original, NodeIndex perturbed) {
    float sum = 0;
    for (const Index direction : {0U, 1U}) {
        for (const Side side : sides) {
            const NodeIndex node = side == Side::Original ? original : perturbed;
            m_open[side].clear();
            std::ranges::copy_if(m_topologies[side]->arcs(node), std::back_inserter(m_open[side]), [&](Arc arc) {
                return arc.direction() == direction && arc.neighbour() != node && pairing.isFree(side, arc.neighbour());
            });
        }
        const auto fewer = float(std::min(m_open.original.size(), m_open.perturbed.size()));
        const auto more = float(std::max(m_open.original.size(), m_open.perturbed.size()));
        sum += 0.5F * std::sqrt(fewer) - 1.2F * (more - fewer) / std::sqrt(1 + fewer / 4);
        if (fewer == 0 || m_open.original.size() * m_open.perturbed.size() > outlookPairs) {
            continue;
        }
        for (const Arc before : m_open.original) {
            float odds = 0;
            for (const Arc after : m_open.perturbed) {
                odds += m_model.evidence(Kind::Edge).glance(before.edge, after.edge) *
                        m_model.glance(before.neighbour(), after.neighbour()) *
                        degreeOdds(m_topologies, before.neighbour(), after.neighbour());
            }
            sum += std::log(0.2F + 0.8F * odds / more);
        }
    }
    return sum;
}

double LinkScorer::total(const Pairing& pairing) {
    double sum = 0;
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        if (const NodeIndex image = pairing.image(node); image != none) {
            // Each edge is met from both its ends.
            sum += (double(score(pairing, node, image)) + m_model.ofNodes(node, image)) / 2;
        }
    }
    return sum;
}

float LinkScorer::tryMove(Pairing& pairing, NodeIndex original, NodeIndex perturbed, float least) {
    const NodeIndex former = pairing.image(original);
    const NodeIndex holder = perturbed == none ? none : pairing.source(perturbed);
    const auto linkIfBoth = [&](NodeIndex one, NodeIndex other) {
        if (one != none && other != none) {
            pairing.link(one, other);
        }
    };
    const auto unlinkBoth = [&] {
        pairing.unlink(original);
        pairing.unlink(holder == none ? original : holder);
    };
    float gain = -score(pairing, original, former);
    pairing.unlink(original);
    gain -= score(pairing, holder, perturbed);
    unlinkBoth();
    gain += score(pairing, original, perturbed);
    linkIfBoth(original, perturbed);
    const float ofExchange = score(pairing, holder, former);
    gain += std::max(0.0F, ofExchange);
    if (gain > least) {
        linkIfBoth(ofExchange > 0 ? holder : none, former);
    } else {
        unlinkBoth();
        linkIfBoth(original, former);
        linkIfBoth(holder, perturbed);
    }
    return gain;
}

} // namespace lw::graphs
