#include "core/engines/graphs/align/candidates.h"

#include "core/engines/graphs/signatures.h"

namespace lw::graphs {
namespace {

/// A token or a neighbour that more nodes share is too common to search by.
constexpr std::size_t mostBearers = 40;
constexpr std::size_t mostNeighbours = 400;

} // namespace

template <typename Visit>
void CandidateIndex::forEachToken(Side side, NodeIndex node, const Visit& visit) const {
    const Comparison& comparison = m_model.comparison();
    visit(comparison.signatures(Kind::Node, side)[node]);
    quint64 salt = 0;
    for (const Field& field : comparison.fields(Kind::Node)) {
        if (++salt; field.weight > 0) {
            visit(combine(salt, comparison.key(field, side, node)));
        }
    }
    for (const NameEvidence& name : m_model.names()) {
        name.forEachToken(side, node, visit);
    }
    if (m_model.evidence(Kind::Edge).signatures().collisionChance() < 0.01) {
        for (const Arc arc : comparison.topology(side).arcs(node)) {
            visit(scatter(arcSignature(comparison, side, arc)));
        }
    }
}

CandidateIndex::CandidateIndex(const LinkModel& model, const Pairing& pairing, Among among, const Progress& progress)
    : m_model(model), m_among(among) {
    std::vector<std::pair<Index, NodeIndex>> entries;
    for (NodeIndex node = 0; node < pairing.size(Side::Perturbed); ++node) {
        if (admits(pairing, node)) {
            progress.checkpoint();
            forEachToken(Side::Perturbed, node,
                         [&](quint64 token) { entries.emplace_back(m_tokens.add(token), node); });
        }
    }
    m_bearers = Grouped<NodeIndex>(m_tokens.size(), [&](const auto& add) {
        for (const auto& [token, node] : entries) {
            add(token, node);
        }
    });
}

bool CandidateIndex::admits(const Pairing& pairing, NodeIndex perturbed) const {
    if (m_among == Among::Free) {
        return pairing.isFree(Side::Perturbed, perturbed);
    }
    return m_among == Among::All || !pairing.isFixed(Side::Perturbed, perturbed);
}

std::vector<Candidate>& CandidateIndex::find(const Pairing& pairing, NodeIndex original, std::size_t count,
                                             Scratch& scratch) const {
    const Topology& before = m_model.comparison().topology(Side::Original);
    const Topology& after = m_model.comparison().topology(Side::Perturbed);
    scratch.votes.resize(after.nodeCount());
    scratch.found.clear();
    const auto vote = [&](NodeIndex node, float weight) {
        if (node != none && admits(pairing, node)) {
            if (scratch.votes[node] == 0) {
                scratch.found.push_back({node});
            }
            scratch.votes[node] += weight;
        }
    };
    for (const Arc arc : before.arcs(original)) {
        const NodeIndex image = pairing.image(arc.neighbour());
        if (image != none && after.degree(image) <= mostNeighbours) {
            for (const Arc back : after.arcs(image)) {
                const bool leadsBack = !m_model.comparison().directed() || back.direction() != arc.direction();
                vote(leadsBack ? back.neighbour() : none, 1);
            }
        }
    }
    forEachToken(Side::Original, original, [&](quint64 token) {
        if (const Index number = m_tokens.find(token); number != none && m_bearers[number].size() <= mostBearers) {
            for (const NodeIndex node : m_bearers[number]) {
                vote(node, 0.1F + 0.5F / float(m_bearers[number].size()));
            }
        }
    });
    vote(m_model.namesake(original), 3);
    for (const Candidate& suggestion : m_model.suggestions(original)) {
        vote(suggestion.node, 1 + 2 * suggestion.score);
    }

    const auto degree = float(before.degree(original));
    const quint64 signature = m_model.comparison().signatures(Kind::Node, Side::Original)[original];
    const auto& signatures = m_model.comparison().signatures(Kind::Node, Side::Perturbed);
    for (Candidate& candidate : scratch.found) {
        const float gap = std::abs(float(after.degree(candidate.node)) - degree);
        candidate.score = std::exchange(scratch.votes[candidate.node], 0) +
                          (signatures[candidate.node] == signature ? 2.0F : 0.0F) -
                          std::min(0.25F * gap, 1 + 0.1F * gap);
    }
    // Scoring a hub for each of its neighbours' neighbours would take quadratic time.
    std::erase_if(scratch.found,
                  [&](Candidate each) { return float(after.degree(each.node)) > mostNeighbours + 20 * degree; });
    keepBest(scratch.found, count);
    return scratch.found;
}

} // namespace lw::graphs
