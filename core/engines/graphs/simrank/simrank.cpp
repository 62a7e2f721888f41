#include "core/engines/graphs/simrank/simrank.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/graphs/assignment.h"
#include "core/engines/graphs/score_matrix.h"
#include "core/engines/graphs/signatures.h"

namespace lw::graphs {
namespace {

using Flows = std::vector<BySide<Inflow>>;
using Rows = std::vector<std::vector<Candidate>>;

/// In the pruned form, a node passes nothing on to more neighbours than this: each would get next to nothing of use.
constexpr std::size_t widestOutflow = 1000;

/// A graph, or those of its nodes that have a number in `places`.
struct Part {
    const Topology* topology = nullptr;
    const Numbering* places = nullptr;
    std::span<const NodeIndex> nodes;

    Index size() const { return places ? Index(nodes.size()) : topology->nodeCount(); }
};

Inflow inflowOf(const Part& part, Index direction, double scale) {
    std::vector<Index> counts(part.size());
    const auto fill = [&](const auto& add) {
        for (Index place = 0; place < part.size(); ++place) {
            const NodeIndex node = part.places ? part.nodes[place] : place;
            counts[place] = 0;
            for (const Arc arc : part.topology->arcs(node)) {
                if (arc.direction() == direction || arc.neighbour() == node) {
                    ++counts[place];
                    if (const Index source = part.places ? part.places->find(arc.neighbour()) : arc.neighbour();
                        source != none) {
                        add(place, source);
                    }
                }
            }
        }
    };
    Inflow flow{.sources = {part.size(), fill}};
    for (const Index count : counts) {
        flow.factors.push_back(count == 0 ? 0 : float(scale / double(count)));
    }
    return flow;
}

Flows flowsOf(const BySide<Part>& graphs, bool directed, const SimRankSettings& settings) {
    using Direction = SimRankSettings::Direction;
    std::vector<Index> directions;
    if (!directed || settings.direction != Direction::In) {
        directions.push_back(0);
    }
    if (directed && settings.direction != Direction::Out) {
        directions.push_back(1);
    }
    Flows flows;
    for (const Index direction : directions) {
        flows.push_back({inflowOf(graphs.original, direction, settings.decay / double(directions.size())),
                         inflowOf(graphs.perturbed, direction, 1)});
    }
    return flows;
}

void iterate(const SimRankSettings& settings, SimRankScores& scores, const std::function<float()>& round) {
    do {
        scores.convergence.push_back(round());
    } while (std::ssize(scores.convergence) < settings.rounds && scores.convergence.back() > settings.tolerance);
}

SimRankScores denseSimRank(const Flows& flows, std::span<const NodeIndex> anchors, const SimRankSettings& settings,
                           std::size_t count, const Progress& progress) {
    ScoreMatrix current(anchors.size(), flows.front().perturbed.factors.size());
    ScoreMatrix next(current.rows(), current.columns());
    for (std::size_t row = 0; row < anchors.size(); ++row) {
        if (anchors[row] != none) {
            current[row][anchors[row]] = 1;
        }
    }
    SimRankScores scores{.best = Rows(anchors.size())};
    iterate(settings, scores, [&] {
        const float change = spread(current, flows, anchors, next, progress);
        std::swap(current, next);
        return change;
    });
    parallelFor(anchors.size(), 64, progress, [&](const Chunk& chunk) {
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            scores.best[row] = current.best(row, count);
        }
    });
    return scores;
}

/// One thread's part of a round over rows that hold only their best candidates.
class PrunedRound {
public:
    PrunedRound(const Flows& flows, const std::vector<Grouped<NodeIndex>>& outflows)
        : m_flows(flows), m_outflows(outflows), m_sums(flows.front().perturbed.factors.size()) {}

    std::vector<Candidate> nextRow(const Rows& current, NodeIndex row, NodeIndex anchor, std::size_t kept) {
        m_found.clear();
        for (std::size_t flow = 0; flow < m_flows.size(); ++flow) {
            for (const NodeIndex source : m_flows[flow].original.sources[row]) {
                for (const Candidate& pair : current[source]) {
                    passOn(flow, pair.node, pair.score * m_flows[flow].original.factors[row]);
                }
            }
        }
        if (anchor != none) {
            add(anchor, 1);
            m_sums[anchor] = 1;
        }
        for (Candidate& each : m_found) {
            each.score = m_sums[each.node];
        }
        for (const Candidate& before : current[row]) {
            m_sums[before.node] -= before.score;
        }
        std::vector<Candidate> best = m_found;
        keepBest(best, kept);
        for (const Candidate& each : best) {
            largestChange = std::max(largestChange, std::abs(m_sums[each.node]));
        }
        for (const std::vector<Candidate>* used : {&std::as_const(m_found), &current[row]}) {
            std::ranges::for_each(*used, [&](Candidate each) { m_sums[each.node] = 0; });
        }
        best.shrink_to_fit();
        return best;
    }

    float largestChange = 0;

private:
    void passOn(std::size_t flow, NodeIndex from, float score) {
        if (const std::span<const NodeIndex> targets = m_outflows[flow][from]; targets.size() <= widestOutflow) {
            for (const NodeIndex target : targets) {
                add(target, score * m_flows[flow].perturbed.factors[target]);
            }
        }
    }

    void add(NodeIndex node, float score) {
        if (m_sums[node] == 0 && score > 0) {
            m_found.push_back({node});
        }
        m_sums[node] += score;
    }

    const Flows& m_flows;
    const std::vector<Grouped<NodeIndex>>& m_outflows;
    std::vector<float> m_sums;
    std::vector<Candidate> m_found;
};

SimRankScores prunedSimRank(const Flows& flows, std::span<const NodeIndex> anchors, const SimRankSettings& settings,
                            std::size_t count, const Progress& progress) {
    std::vector<bool> isExcluded(flows.front().perturbed.factors.size());
    for (const NodeIndex anchor : anchors) {
        if (anchor != none) {
            isExcluded[anchor] = settings.anchorsExclude;
        }
    }
    std::vector<Grouped<NodeIndex>> outflows;
    for (const BySide<Inflow>& flow : flows) {
        const Grouped<NodeIndex>& sources = flow.perturbed.sources;
        outflows.emplace_back(sources.size(), [&](const auto& add) {
            for (NodeIndex node = 0; node < sources.size(); ++node) {
                if (!isExcluded[node]) {
                    std::ranges::for_each(sources[node], [&](NodeIndex source) { add(source, node); });
                }
            }
        });
    }
    SimRankScores scores{.best = Rows(anchors.size()), .isPruned = true};
    for (std::size_t row = 0; row < anchors.size(); ++row) {
        scores.best[row].assign(anchors[row] == none ? 0 : 1, {anchors[row], 1});
    }
    const std::size_t kept = std::max(count, std::size_t(settings.kept));
    iterate(settings, scores, [&] {
        std::vector<PrunedRound> workers(std::size_t(progress.threads()), PrunedRound(flows, outflows));
        Rows next(anchors.size());
        parallelFor(anchors.size(), 128, progress, [&](const Chunk& chunk) {
            for (auto row = NodeIndex(chunk.begin); row < chunk.end; ++row) {
                next[row] = settings.anchorsExclude && anchors[row] != none
                                ? scores.best[row]
                                : workers[chunk.worker].nextRow(scores.best, row, anchors[row], kept);
            }
        });
        scores.best = std::move(next);
        return std::ranges::max_element(workers, {}, &PrunedRound::largestChange)->largestChange;
    });
    for (std::vector<Candidate>& row : scores.best) {
        keepBest(row, count);
    }
    return scores;
}

bool fitsDensely(const BySide<const Topology*>& graphs, const SimRankSettings& settings) {
    return qint64(graphs.original->nodeCount()) * graphs.perturbed->nodeCount() <= settings.densePairs;
}

/// Anchors the pairs that are far ahead of every other pair with either of their nodes. Returns how many those are.
Index anchorClearPairs(const Rows& rows, Pairing& pairing) {
    constexpr float lead = 1.8F;
    std::vector<std::array<float, 2>> bestOfColumn(pairing.size(Side::Perturbed));
    for (const std::vector<Candidate>& row : rows) {
        for (const auto [column, score] : row) {
            auto& [first, second] = bestOfColumn[column];
            second = std::max(second, std::min(first, score));
            first = std::max(first, score);
        }
    }
    const Index before = pairing.linkCount();
    for (NodeIndex node = 0; node < rows.size(); ++node) {
        if (const std::vector<Candidate>& row = rows[node]; pairing.image(node) == none && !row.empty()) {
            const float rival = std::max(row.size() > 1 ? row[1].score : 0, bestOfColumn[row[0].node][1]);
            if (row[0].score > lead * rival) {
                pairing.tryLink(node, row[0].node);
            }
        }
    }
    return pairing.linkCount() - before;
}

/// A score shrinks with each step from an anchor, and with each node's degree. In a large graph the true partners of
/// most nodes would be pruned away, or fall below any threshold. So anchors are first spread through it, round by
/// round.
void spreadAnchors(const Comparison& comparison, SimRankSettings settings, Pairing& pairing, const Progress& progress) {
    constexpr int mostSteps = 50;
    settings.rounds = 1;
    settings.kept = 4;
    const Flows flows = flowsOf({{&comparison.topology(Side::Original)}, {&comparison.topology(Side::Perturbed)}},
                                comparison.directed(), settings);
    progress.begin(Tr::tr("Spreading the anchors"), mostSteps);
    for (int step = 0; step < mostSteps; ++step) {
        const SimRankScores scores = prunedSimRank(flows, pairing.partners(Side::Original), settings,
                                                   std::size_t(settings.kept), progress.quiet());
        if (anchorClearPairs(scores.best, pairing) <= pairing.linkCount() / 1000) {
            return;
        }
        progress.advance();
    }
}

/// Where attributes anchor next to nothing, unique surroundings stand in for them.
void anchorLookalikes(const Comparison& comparison, Pairing& pairing) {
    for (const int depth : {0, 3, 2}) {
        if (depth == 0 || pairing.linkCount() <= pairing.size(Side::Original) / 20) {
            for (const ScoredPair& pair : uniqueLookalikes(comparison, pairing, depth)) {
                pairing.tryLink(pair.original, pair.perturbed);
            }
        }
    }
}

} // namespace

SimRankScores simRank(const BySide<const Topology*>& graphs, bool directed, std::span<const NodeIndex> anchors,
                      const SimRankSettings& settings, std::size_t count, const Progress& progress) {
    progress.begin(Tr::tr("Computing SimRank"), (settings.rounds + 1) * std::ssize(anchors));
    const Flows flows = flowsOf({{graphs.original}, {graphs.perturbed}}, directed, settings);
    return (fitsDensely(graphs, settings) ? denseSimRank : prunedSimRank)(flows, anchors, settings, count, progress);
}

SimRankScores simRankWithin(const Graph& graph, bool directed, const SimRankSettings& settings, std::size_t count,
                            const Progress& progress) {
    const Topology topology(graph, directed);
    std::vector<NodeIndex> itself(topology.nodeCount());
    std::iota(itself.begin(), itself.end(), 0);
    SimRankScores scores = simRank({&topology, &topology}, directed, itself, settings, count + 1, progress);
    for (const NodeIndex node : itself) {
        std::erase_if(scores.best[node], [&](Candidate each) { return each.node == node; });
    }
    return scores;
}

std::vector<float> simRankAmong(const Comparison& comparison, const BySide<std::vector<NodeIndex>>& nodes,
                                const std::function<NodeIndex(NodeIndex)>& imageOf, const SimRankSettings& settings,
                                const Progress& progress) {
    constexpr std::size_t mostNeighbours = 100;
    BySide<Numbering> places;
    BySide<std::vector<NodeIndex>> members;
    const auto admit = [&](Side side, NodeIndex node) {
        if (node != none && places[side].add(node) == members[side].size()) {
            members[side].push_back(node);
        }
    };
    for (const Side side : sides) {
        std::ranges::for_each(nodes[side], [&](NodeIndex node) { admit(side, node); });
        for (const NodeIndex node : nodes[side]) {
            const std::span<const Arc> arcs = comparison.topology(side).arcs(node);
            std::ranges::for_each(arcs.first(std::min(arcs.size(), mostNeighbours)),
                                  [&](Arc arc) { admit(side, arc.neighbour()); });
        }
    }
    std::vector<NodeIndex> anchors(members.original.size(), none);
    for (std::size_t place = nodes.original.size(); place < anchors.size(); ++place) {
        const NodeIndex image = imageOf(members.original[place]);
        admit(Side::Perturbed, image);
        anchors[place] = image == none ? none : places.perturbed.find(image);
    }
    const auto partOf = [&](Side side) { return Part{&comparison.topology(side), &places[side], members[side]}; };
    const Flows flows = flowsOf({partOf(Side::Original), partOf(Side::Perturbed)}, comparison.directed(), settings);
    const SimRankScores all = denseSimRank(flows, anchors, settings, members.perturbed.size(), progress.quiet());
    std::vector<float> scores(nodes.original.size() * nodes.perturbed.size());
    for (std::size_t row = 0; row < nodes.original.size(); ++row) {
        for (const auto [column, score] : all.best[row]) {
            if (column < nodes.perturbed.size()) {
                scores[row * nodes.perturbed.size() + column] = score;
            }
        }
    }
    return scores;
}

Matching linkBySimRank(const SharedComparison& comparison, const Guidance& guidance, const SimRankSettings& settings,
                       const Progress& progress) {
    Matching matching(comparison);
    Pairing pairing(*comparison, guidance.pins);
    matching.usedIds = anchorNamesakes(*comparison, pairing);
    matching.twins = countTwins(*comparison, pairing, progress).shown;
    anchorLookalikes(*comparison, pairing);
    const BySide<const Topology*> graphs{&comparison->topology(Side::Original), &comparison->topology(Side::Perturbed)};
    SimRankSettings used = settings;
    used.anchorsExclude = !fitsDensely(graphs, settings);
    if (used.anchorsExclude) {
        spreadAnchors(*comparison, used, pairing, progress);
    }
    const SimRankScores scores = simRank(graphs, comparison->directed(), pairing.partners(Side::Original), used,
                                         std::size_t(settings.kept), progress);
    matching.convergence = scores.convergence;
    matching.notes << (pairing.linkCount() > 0
                           ? Tr::plural(
                                 "SimRank started from %Ln {anchor (a known pair|anchors (known pairs} of nodes).",
                                 qint64(pairing.linkCount()))
                           : Tr::tr("SimRank found no anchors (known pairs of nodes to start from), so every score is "
                                    "0. Pin a few links, or use the Align method."));
    if (scores.isPruned) {
        matching.notes << Tr::tr(
            "The graphs are too large to score every pair of nodes, so only each node's best candidates were kept.");
    }
    assignCandidates(pairing, scores.best, matching, progress);
    return matching;
}

} // namespace lw::graphs
