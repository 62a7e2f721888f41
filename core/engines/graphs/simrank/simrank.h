#pragma once

#include "core/engines/graphs/matching.h"

namespace lw::graphs {

struct SimRankSettings {
    /// Whose neighbours make two nodes similar: those that point to them, those they point to, or the mean of both.
    enum class Direction : quint8 { In, Out, Both };

    double decay = 0.8;
    /// At most so many. Iteration ends sooner once no score changes by more than the tolerance.
    int rounds = 20;
    double tolerance = 1e-4;
    Direction direction = Direction::Both;
    /// With more pairs than this, each node keeps only its best candidates from round to round.
    qint64 densePairs = 50'000'000;
    /// How many candidates that is.
    int kept = 24;
    /// In the pruned form, an anchor's two nodes then score 0 with every other node, which spares their rows.
    bool anchorsExclude = false;
};

struct SimRankScores {
    /// Each node's highest positive scores, best first.
    std::vector<std::vector<Candidate>> best;
    /// The largest change in each round.
    std::vector<double> convergence;
    /// Whether only the best candidates were kept, which makes the scores lower bounds.
    bool isPruned = false;
};

/// Jeh and Widom's SimRank between the nodes of two graphs. An original node's anchor, unless it is none, is held at
/// score 1. For SimRank within one graph, pass it twice and anchor each node to itself.
SimRankScores simRank(const BySide<const Topology*>& graphs, bool directed, std::span<const NodeIndex> anchors,
                      const SimRankSettings& settings, std::size_t count, const Progress& progress);

/// For each node, so many other nodes of its graph that are most similar to it.
SimRankScores simRankWithin(const Graph& graph, bool directed, const SimRankSettings& settings, std::size_t count,
                            const Progress& progress);

/// Returns the scores between a few nodes of both graphs, row by row. Only they and their neighbours take part, of
/// which those that `imageOf` pairs are the anchors.
std::vector<float> simRankAmong(const Comparison& comparison, const BySide<std::vector<NodeIndex>>& nodes,
                                const std::function<NodeIndex(NodeIndex)>& imageOf, const SimRankSettings& settings,
                                const Progress& progress);

/// The `simrank` method: anchors the pins and the nodes that are alike and unique, and assigns the rest by SimRank.
Matching linkBySimRank(const SharedComparison& comparison, const Guidance& guidance, const SimRankSettings& settings,
                       const Progress& progress);

} // namespace lw::graphs
