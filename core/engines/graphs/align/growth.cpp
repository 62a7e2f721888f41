#include "core/engines/graphs/align/growth.h"

#include "core/base/parallel.h"
#include "core/engines/graphs/assignment.h"
#include "core/engines/graphs/signatures.h"

#include <map>

namespace lw::graphs {
namespace {

constexpr std::size_t candidatesScored = 16;
constexpr std::size_t candidatesLookedAhead = 8;
constexpr std::array margins{8.0F, 4.0F, 2.0F, 1.0F, 0.3F};

} // namespace

Growth::Growth(LinkModel& model, const Progress& progress)
    : m_model(model), m_progress(progress), m_workers(std::size_t(progress.threads()), {LinkScorer(model)}) {}

void Growth::spread(Pairing& pairing, float leastMargin, float penaltyLimit) {
    const CandidateIndex index(m_model, pairing, CandidateIndex::Among::Free, m_progress);
    m_bids.assign(pairing.size(Side::Perturbed), {});
    m_isHopeful.assign(pairing.size(Side::Original), true);
    Index learntAt = none;
    for (const float margin : margins) {
        if (margin < leastMargin) {
            break;
        }
        std::vector<NodeIndex> nodes = pairing.freeNodes(Side::Original);
        std::erase_if(nodes, [&](NodeIndex node) { return !m_isHopeful[node]; });
        while (!nodes.empty()) {
            if (learntAt == none || pairing.linkCount() > learntAt + learntAt / 32) {
                m_model.learn(pairing, penaltyLimit);
                learntAt = pairing.linkCount();
            }
            nodes = linkWinners(pairing, index, nodes, margin);
        }
    }
}

std::vector<Growth::Shortlist> Growth::shortlists(const Pairing& pairing, const CandidateIndex& index,
                                                  const std::vector<NodeIndex>& nodes) {
    std::vector<Shortlist> lists(nodes.size());
    parallelFor(nodes.size(), 256, m_progress, [&](const Chunk& chunk) {
        Worker& worker = m_workers[chunk.worker];
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            std::vector<Candidate>& found = index.find(pairing, nodes[at], candidatesScored, worker.scratch);
            for (Candidate& candidate : found) {
                candidate.score = worker.scorer.score(pairing, nodes[at], candidate.node);
            }
            keepBest(found, candidatesLookedAhead);
            for (Candidate& candidate : found) {
                candidate.score += worker.scorer.outlook(pairing, nodes[at], candidate.node);
            }
            keepBest(found, shortlistSize);
            std::ranges::copy_if(found, lists[at].begin(), [](Candidate each) { return each.score > 0; });
        }
    });
    return lists;
}

void Growth::noteBid(const Pairing& pairing, NodeIndex bidder, Candidate candidate) {
    auto& [first, second] = m_bids[candidate.node];
    for (Candidate* bid : {&first, &second}) {
        if (bid->node == bidder || (bid->node != none && pairing.image(bid->node) != none)) {
            *bid = {};
        }
    }
    Candidate& lower = first.score < second.score ? first : second;
    if (candidate.score > lower.score) {
        lower = {bidder, candidate.score};
    }
}

std::vector<NodeIndex> Growth::linkWinners(Pairing& pairing, const CandidateIndex& index,
                                           const std::vector<NodeIndex>& nodes, float margin) {
    const std::vector<Shortlist> lists = shortlists(pairing, index, nodes);
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        m_isHopeful[nodes[at]] = lists[at][0].node != none;
        for (const Candidate& candidate : lists[at]) {
            if (candidate.node != none) {
                noteBid(pairing, nodes[at], candidate);
            }
        }
    }
    std::vector<NodeIndex> touched;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const Candidate best = lists[at][0];
        if (best.node == none) {
            continue;
        }
        float rival = lists[at][1].score;
        for (const Candidate& bid : m_bids[best.node]) {
            rival = bid.node == nodes[at] ? rival : std::max(rival, bid.score);
        }
        if (best.score - rival >= margin && pairing.tryLink(nodes[at], best.node)) {
            const std::span<const Arc> arcs = m_model.comparison().topology(Side::Original).arcs(nodes[at]);
            std::ranges::transform(arcs, std::back_inserter(touched), &Arc::neighbour);
        }
    }
    std::erase_if(touched, [&](NodeIndex node) { return !pairing.isFree(Side::Original, node); });
    std::ranges::sort(touched);
    touched.erase(std::ranges::unique(touched).begin(), touched.end());
    return touched;
}

bool Growth::seed(Pairing& pairing, int depth) {
    m_progress.checkpoint();
    LinkScorer& scorer = m_workers.front().scorer;
    const Index before = pairing.linkCount();
    for (const ScoredPair& pair : uniqueLookalikes(m_model.comparison(), pairing, depth)) {
        const float evidence = scorer.score(pairing, pair.original, pair.perturbed) - m_model.prior();
        if (evidence + scorer.outlook(pairing, pair.original, pair.perturbed) > 2) {
            pairing.tryLink(pair.original, pair.perturbed);
        }
    }
    return pairing.linkCount() > before;
}

bool Growth::guess(Pairing& pairing, float penaltyLimit) {
    const Comparison& comparison = m_model.comparison();
    std::map<quint64, BySide<std::vector<NodeIndex>>> byLook;
    for (const Side side : sides) {
        for (const NodeIndex node : pairing.freeNodes(side)) {
            quint64 around = 0;
            for (const Arc arc : comparison.topology(side).arcs(node)) {
                around += pairing.isFree(side, arc.neighbour()) ? scatter(arcSignature(comparison, side, arc)) : 0;
            }
            if (around != 0) {
                byLook[combine(comparison.signatures(Kind::Node, side)[node], around)][side].push_back(node);
            }
        }
    }
    std::erase_if(byLook, [&](const auto& entry) {
        const auto& [original, perturbed] = entry.second;
        return original.empty() || perturbed.empty() || !pairing.allows(original.front(), perturbed.front());
    });
    if (byLook.empty()) {
        return false;
    }
    const auto choices = [](const auto& entry) { return entry.second.original.size() * entry.second.perturbed.size(); };
    const BySide<std::vector<NodeIndex>>& rarest = std::ranges::min_element(byLook, {}, choices)->second;
    pairing.link(rarest.original.front(), rarest.perturbed.front());
    spread(pairing, 0, penaltyLimit);
    return true;
}

void Growth::assignRest(Pairing& pairing) {
    const CandidateIndex index(m_model, pairing, CandidateIndex::Among::Free, m_progress);
    constexpr int mostRounds = 6;
    std::vector<NodeIndex> nodes = pairing.freeNodes(Side::Original);
    for (int round = 0; round < mostRounds && !nodes.empty(); ++round) {
        const std::vector<Shortlist> lists = shortlists(pairing, index, nodes);
        std::vector<ScoredPair> pairs;
        std::vector<NodeIndex> again;
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            for (const Candidate& candidate : lists[at]) {
                if (candidate.node != none) {
                    pairs.push_back({nodes[at], candidate.node, candidate.score});
                    again.push_back(nodes[at]);
                }
            }
        }
        for (const ScoredPair& pair : bestAssignment(pairs, m_progress)) {
            pairing.link(pair.original, pair.perturbed);
            const std::span<const Arc> arcs = m_model.comparison().topology(Side::Original).arcs(pair.original);
            std::ranges::transform(arcs, std::back_inserter(again), &Arc::neighbour);
        }
        std::erase_if(again, [&](NodeIndex node) { return !pairing.isFree(Side::Original, node); });
        std::ranges::sort(again);
        nodes.assign(again.begin(), std::ranges::unique(again).begin());
    }
}

void Growth::releaseDoubtful(Pairing& pairing) {
    const Topology& before = m_model.comparison().topology(Side::Original);
    const Topology& after = m_model.comparison().topology(Side::Perturbed);
    const auto isLoose = [&](NodeIndex node) {
        return pairing.image(node) != none && !pairing.isFixed(Side::Original, node);
    };
    std::vector<Index> conserved(before.nodeCount());
    std::vector<NodeIndex> doubtful;
    for (NodeIndex node = 0; node < before.nodeCount(); ++node) {
        if (isLoose(node)) {
            const LinkScorer::Support support = m_workers.front().scorer.support(pairing, node, pairing.image(node));
            const double expected = m_model.unconservedShare() * (2 * support.conserved + support.unconserved);
            conserved[node] = support.conserved;
            if (support.conserved < 2 || support.unconserved > expected + std::sqrt(expected)) {
                doubtful.push_back(node);
            }
        }
    }
    while (!doubtful.empty()) {
        const NodeIndex node = doubtful.back();
        doubtful.pop_back();
        const NodeIndex image = pairing.image(node);
        pairing.unlink(node);
        for (const Arc arc : image == none ? std::span<const Arc>() : before.arcs(node)) {
            const NodeIndex next = arc.neighbour();
            if (isLoose(next)) {
                const EdgeIndex edge = after.edgeAt(image, Arc::portTo(pairing.image(next), arc.direction()));
                if (edge != none && --conserved[next] == 1) {
                    doubtful.push_back(next);
                }
            }
        }
    }
}

void Growth::releaseHarmful(Pairing& pairing) {
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        if (!pairing.isFixed(Side::Original, node) &&
            m_workers.front().scorer.score(pairing, node, pairing.image(node)) < 0) {
            pairing.unlink(node);
        }
    }
}

} // namespace lw::graphs
