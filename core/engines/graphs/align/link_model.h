#pragma once

#include "core/engines/graphs/align/attribute_evidence.h"
#include "core/engines/graphs/align/embedding_evidence.h"
#include "core/engines/graphs/align/name_sources.h"

namespace lw::graphs {

/// How likely a mapping is, in logarithms of odds against leaving nodes unlinked. A link earns what its attributes and
/// its names say, and each conserved edge earns its rarity; an edge between linked nodes that only one graph has costs
/// as much as such edges have been rare so far.
class LinkModel {
public:
    LinkModel(const Comparison& comparison, const Guidance& guidance);

    /// Estimates the rates of change from the links. No unconserved edge will cost more than `penaltyLimit`.
    void learn(const Pairing& pairing, float penaltyLimit);

    const Comparison& comparison() const { return m_comparison; }
    const AttributeEvidence& evidence(Kind kind) const { return kind == Kind::Node ? m_nodes : m_edges; }
    const std::vector<NameEvidence>& names() const { return m_sources.names; }
    bool usesIds() const { return m_sources.idSupport > 0 || m_sources.hasIds(); }
    /// Whether structure has to tell most nodes apart.
    bool nodesSayLittle() const;
    /// The node with the same id, if ids are evidence, or none.
    NodeIndex namesake(NodeIndex original) const { return m_namesakes.empty() ? none : m_namesakes[original]; }
    std::span<const Candidate> suggestions(NodeIndex original) const { return m_suggestions[original]; }

    /// What any link earns or costs, before its evidence.
    float prior() const { return m_prior; }
    /// The prior, and all the evidence that is not in edges.
    float ofNodes(NodeIndex original, NodeIndex perturbed) const;
    /// A quick and cautious likelihood ratio of the same.
    float glance(NodeIndex original, NodeIndex perturbed) const {
        return m_nodes.glance(original, perturbed) *
               (names().empty() ? 1 : names().front().glance(original, perturbed));
    }
    float ofConservedEdge(NodeIndex perturbed, NodeIndex neighbour, EdgeIndex before, EdgeIndex after) const {
        return std::max(1.0F, m_endRarities[perturbed] + m_endRarities[neighbour] + m_edgeSurvival) +
               m_edges.weigh(before, after) + m_embedding.weigh(before, after);
    }
    /// The cost of an edge that only this side has.
    float penalty(Side side) const { return m_penalties[side]; }
    /// About how much work it is to score one of the node's links.
    double effortOf(NodeIndex original) const {
        return 8 + 2 * double(m_nodes.witnessCount() + 4 * names().size()) +
               m_comparison.topology(Side::Original).degree(original);
    }
    /// The share of the edges between linked nodes that only one side has.
    double unconservedShare() const { return m_unconservedShare; }

private:
    float ofSimilarity(NodeIndex original, NodeIndex perturbed) const;

    const Comparison& m_comparison;
    NameSources m_sources;
    AttributeEvidence m_nodes;
    AttributeEvidence m_edges;
    EmbeddingEvidence m_embedding;
    std::vector<NodeIndex> m_namesakes;
    Grouped<Candidate> m_suggestions;
    /// Two of these add up to the rarity of an edge between their perturbed nodes.
    std::vector<float> m_endRarities;
    float m_neutralSimilarity;
    float m_nodeRarity;
    float m_sameId = 0;
    float m_otherId = 0;
    float m_prior = 0;
    float m_edgeSurvival = 0;
    BySide<float> m_penalties;
    double m_unconservedShare = 0;
};

/// Scores links under a model. It has scratch memory, so each thread needs its own.
class LinkScorer {
public:
    struct Support {
        float score = 0;
        Index conserved = 0;
        Index unconserved = 0;
    };

    explicit LinkScorer(const LinkModel& model);

    /// What the link would add to the mapping's score if neither node had its present partner.
    Support support(const Pairing& pairing, NodeIndex original, NodeIndex perturbed);
    /// The same, and 0 if either is none.
    float score(const Pairing& pairing, NodeIndex original, NodeIndex perturbed) {
        return original == none || perturbed == none ? 0 : support(pairing, original, perturbed).score;
    }
    /// A guess at what the edges to still unlinked neighbours will add.
    float outlook(const Pairing& pairing, NodeIndex original, NodeIndex perturbed);
    /// The score of the whole mapping.
    double total(const Pairing& pairing);

    /// Links the node to another, or to none. That one's partner gets the node's former partner, if that pays.
    /// The move is kept if it adds more than `least` to the score. Returns what it adds, kept or not.
    float tryMove(Pairing& pairing, NodeIndex original, NodeIndex perturbed, float least);

private:
    const LinkModel& m_model;
    BySide<const Topology*> m_topologies;
    /// The edge at each port of the perturbed node being scored. All none between calls.
    std::vector<EdgeIndex> m_edgeAtPort;
    BySide<std::vector<Arc>> m_open;
};

} // namespace lw::graphs
