#include "core/engines/graphs/align/alternatives.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/graphs/align/confidence.h"
#include "core/engines/graphs/assignment.h"

#include <mutex>

namespace lw::graphs {
namespace {

using Among = CandidateIndex::Among;

constexpr std::size_t alternativesWeighed = 16;
/// In larger graphs, links by identifying attributes get runners-up only on demand: they would take most of the time.
constexpr Index nodesFullyRated = 30'000;
/// In those graphs, a link that scores more than this is weighed against only its closest rivals.
constexpr float firmScore = 15;
/// A move that loses more than so many times the temperature is not worth trying.
constexpr float reach = 7;

std::vector<NodeIndex> looseNodes(const Pairing& pairing) {
    std::vector<NodeIndex> nodes;
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        if (!pairing.isFixed(Side::Original, node)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

/// The moves that lose less than so much, and the move back to each node's present partner.
std::vector<ScoredPair> movesWithin(const LinkModel& model, const Pairing& pairing, std::span<const NodeIndex> nodes,
                                    float loss, const Progress& progress) {
    const auto alternatives = alternativesOf(model, pairing, nodes, Among::NotFixed, progress);
    std::vector<ScoredPair> moves;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const std::size_t before = moves.size();
        for (const Candidate& each : alternatives[at]) {
            if (each.score > -loss) {
                moves.push_back({nodes[at], each.node, each.score});
            }
        }
        if (moves.size() > before) {
            moves.push_back({nodes[at], pairing.image(nodes[at])});
        }
    }
    return moves;
}

/// Metropolis' walk over mappings. Only the nodes that have a move within reach at its start take part.
class Walk {
public:
    Walk(const LinkModel& model, Pairing& pairing, quint64 seed, const Progress& progress)
        : m_model(model), m_scorer(model), m_pairing(pairing), m_random(seed), m_progress(progress) {}

    /// Lists the moves anew, and tries them all up to so many times, as far as the work for one stage allows.
    void wander(float temperature, int mostSweeps, const std::function<void()>& afterSweep) {
        constexpr double effortOfStage = 1e7;
        const std::vector<ScoredPair> moves = movesWithin(
            m_model, m_pairing, m_movers ? *m_movers : looseNodes(m_pairing), reach * temperature, m_progress);
        if (!m_movers) {
            std::ranges::transform(moves, std::back_inserter(m_movers.emplace()), &ScoredPair::original);
            m_movers->erase(std::ranges::unique(*m_movers).begin(), m_movers->end());
        }
        double effort = 0;
        for (int sweep = 0; sweep < mostSweeps && effort < effortOfStage && !moves.empty(); ++sweep) {
            m_progress.checkpoint();
            for (std::size_t step = 0; step < moves.size(); ++step) {
                const ScoredPair& move = moves[m_random.below(moves.size())];
                effort += m_model.effortOf(move.original);
                if (m_pairing.image(move.original) != move.perturbed) {
                    const auto least = float(temperature * std::log(1 - m_random.fraction()));
                    m_scorer.tryMove(m_pairing, move.original, move.perturbed, least);
                }
            }
            afterSweep();
        }
    }

private:
    const LinkModel& m_model;
    LinkScorer m_scorer;
    Pairing& m_pairing;
    Random m_random;
    Progress m_progress;
    std::optional<std::vector<NodeIndex>> m_movers;
};

/// Tries moves on a copy of the mapping. Each thread needs its own.
class MoveTrial {
public:
    MoveTrial(const LinkModel& model, Pairing pairing) : m_scorer(model), m_pairing(std::move(pairing)) {}

    std::vector<Candidate> alternativesTo(NodeIndex node, const CandidateIndex& index) {
        constexpr float never = std::numeric_limits<float>::infinity();
        const bool isFirm = m_pairing.isFixed(Side::Original, node) ||
                            (m_pairing.size(Side::Original) > nodesFullyRated &&
                             m_scorer.score(m_pairing, node, m_pairing.image(node)) > firmScore);
        const std::size_t count = isFirm ? Matching::runnersUpKept + 1 : alternativesWeighed;
        std::vector<Candidate>& found = index.find(m_pairing, node, count, m_scratch);
        found.emplace_back();
        std::erase_if(found, [&](Candidate each) {
            return each.node == m_pairing.image(node) || (each.node != none && !m_pairing.allows(node, each.node));
        });
        for (Candidate& candidate : found) {
            candidate.score = m_scorer.tryMove(m_pairing, node, candidate.node, never);
        }
        keepBest(found, found.size());
        return found;
    }

private:
    LinkScorer m_scorer;
    Pairing m_pairing;
    CandidateIndex::Scratch m_scratch;
};

/// The runners-up of fixed links, one link at a time.
class LateRunnersUp {
public:
    LateRunnersUp(SharedComparison comparison, std::shared_ptr<const LinkModel> model, Pairing pairing)
        : m_comparison(std::move(comparison)), m_model(std::move(model)), m_pairing(std::move(pairing)) {}

    std::vector<Candidate> of(NodeIndex node, const Progress& progress) {
        if (!m_pairing.isFixed(Side::Original, node)) {
            return {};
        }
        const std::scoped_lock lock(m_mutex);
        if (!m_trial) {
            m_index = std::make_unique<CandidateIndex>(*m_model, m_pairing, Among::All, progress);
            m_trial = std::make_unique<MoveTrial>(*m_model, m_pairing);
        }
        std::vector<Candidate> ruledOut;
        for (const Candidate& each : m_trial->alternativesTo(node, *m_index)) {
            if (each.node != none && ruledOut.size() < Matching::runnersUpKept) {
                ruledOut.push_back({each.node});
            }
        }
        return ruledOut;
    }

private:
    /// The model refers to it.
    SharedComparison m_comparison;
    std::shared_ptr<const LinkModel> m_model;
    Pairing m_pairing;
    std::mutex m_mutex;
    std::unique_ptr<CandidateIndex> m_index;
    std::unique_ptr<MoveTrial> m_trial;
};

} // namespace

std::vector<std::vector<Candidate>> alternativesOf(const LinkModel& model, const Pairing& pairing,
                                                   std::span<const NodeIndex> nodes, Among among,
                                                   const Progress& progress) {
    const CandidateIndex index(model, pairing, among, progress);
    std::vector<std::unique_ptr<MoveTrial>> trials(std::size_t(progress.threads()));
    std::vector<std::vector<Candidate>> all(nodes.size());
    parallelFor(nodes.size(), 128, progress, [&](const Chunk& chunk) {
        if (!trials[chunk.worker]) {
            trials[chunk.worker] = std::make_unique<MoveTrial>(model, pairing);
        }
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            all[at] = trials[chunk.worker]->alternativesTo(nodes[at], index);
        }
    });
    return all;
}

void climb(const LinkModel& model, Pairing& pairing, const Progress& progress) {
    constexpr float leastGain = 1e-2F;
    constexpr int mostRounds = 12;
    const Topology& topology = model.comparison().topology(Side::Original);
    LinkScorer scorer(model);
    std::vector<NodeIndex> nodes = looseNodes(pairing);
    for (int round = 0; round < mostRounds && !nodes.empty(); ++round) {
        std::vector<ScoredPair> moves = movesWithin(model, pairing, nodes, -leastGain, progress);
        std::ranges::stable_sort(moves, std::greater(), &ScoredPair::score);
        nodes.clear();
        for (const auto [node, partner, gain] : moves) {
            const NodeIndex holder = partner == none ? none : pairing.source(partner);
            if (gain > 0 && holder != node && scorer.tryMove(pairing, node, partner, leastGain) > leastGain) {
                for (const NodeIndex moved : {node, holder == none ? node : holder}) {
                    nodes.push_back(moved);
                    std::ranges::transform(topology.arcs(moved), std::back_inserter(nodes), &Arc::neighbour);
                }
            }
        }
        std::erase_if(nodes, [&](NodeIndex node) { return pairing.isFixed(Side::Original, node); });
        std::ranges::sort(nodes);
        nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    }
}

void anneal(const LinkModel& model, Pairing& pairing, quint64 seed, const Progress& progress) {
    constexpr float hottest = 3.5F;
    constexpr float coldest = 0.7F;
    constexpr int stages = 8;
    constexpr int mostSweeps = 20;
    Walk walk(model, pairing, seed, progress);
    for (int stage = 0; stage < stages; ++stage) {
        walk.wander(std::lerp(hottest, coldest, float(stage) / (stages - 1)), mostSweeps, [] {});
    }
}

void takeLikeliestPartners(const LinkModel& model, Pairing& pairing, int stages, const Progress& progress) {
    constexpr int mostSweeps = 100;
    const std::vector<NodeIndex> loose = looseNodes(pairing);
    Numbering visited;
    std::vector<ScoredPair> visits;
    const auto countVisits = [&] {
        for (const NodeIndex node : loose) {
            if (const NodeIndex image = pairing.image(node); image != none) {
                const Index number = visited.add(quint64(node) << 32U | image);
                visits.resize(visited.size(), {node, image});
                visits[number].score += 1;
            }
        }
    };
    countVisits();
    Walk walk(model, pairing, 1, progress);
    for (int stage = 0; stage < stages; ++stage) {
        walk.wander(1, mostSweeps, countVisits);
    }
    std::ranges::for_each(loose, [&](NodeIndex node) { pairing.unlink(node); });
    for (const ScoredPair& pair : bestAssignment(visits, progress)) {
        pairing.link(pair.original, pair.perturbed);
    }
}

void rateLinks(const std::shared_ptr<const LinkModel>& model, const Pairing& pairing,
               const BySide<std::vector<Index>>& twins, Matching& matching, const Progress& progress) {
    const Index count = pairing.size(Side::Original);
    std::vector<NodeIndex> nodes = looseNodes(pairing);
    if (count <= nodesFullyRated) {
        nodes.resize(count);
        std::iota(nodes.begin(), nodes.end(), 0);
    } else {
        matching.lateRunnersUp = [late = std::make_shared<LateRunnersUp>(matching.comparison, model, pairing)](
                                     NodeIndex node, const Progress& asking) { return late->of(node, asking); };
    }
    progress.begin(Tr::tr("Estimating confidence"), std::ssize(nodes));
    const Among among = count <= nodesFullyRated ? Among::All : Among::NotFixed;
    fillInChances(*model, pairing, nodes, alternativesOf(*model, pairing, nodes, among, progress), twins, matching);
}

} // namespace lw::graphs
