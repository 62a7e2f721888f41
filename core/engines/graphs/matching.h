#pragma once

#include "core/engines/graphs/pairing.h"

namespace lw::graphs {

struct Candidate {
    NodeIndex node = none;
    float score = 0;

    bool operator==(const Candidate&) const = default;
};

/// Sorts the best first, and drops all but so many.
inline void keepBest(std::vector<Candidate>& candidates, std::size_t count) {
    const auto end = candidates.begin() + std::ptrdiff_t(std::min(count, candidates.size()));
    const auto isBetter = [](Candidate one, Candidate other) {
        return one.score != other.score ? one.score > other.score : one.node < other.node;
    };
    std::nth_element(candidates.begin(), end, candidates.end(), isBetter);
    candidates.erase(end, candidates.end());
    std::ranges::sort(candidates, isBetter);
}

/// The Jaccard scores of a pair's list attributes, added up.
struct ListOverlap {
    float sum = 0;
    float count = 0;
};

/// What a method proposes for each node of the original graph, before thresholds and later pins give it labels.
struct Matching {
    static constexpr std::size_t runnersUpKept = 3;
    using RunnersUp = std::array<Candidate, runnersUpKept>;

    SharedComparison comparison;
    /// One-to-one. The node is none where there is no counterpart. Scores are from 0 to 1.
    std::vector<Candidate> counterparts;
    /// For each node, the chance that it has no counterpart. Only a method whose scores are chances fills this in.
    BySide<std::vector<float>> loneChances;
    /// Best first, and filled up with none.
    std::vector<RunnersUp> runnersUp;
    /// If it is set, it works out those of a linked node that has none above. Any thread may call it, but the first
    /// call indexes the whole graph. If that is cancelled, the next call starts over.
    std::function<std::vector<Candidate>(NodeIndex original, const Progress&)> lateRunnersUp;
    /// For each node, how many others of its graph a symmetry was shown to exchange it with.
    BySide<std::vector<Index>> twins;
    /// Whether equal ids counted as evidence.
    bool usedIds = false;
    /// For each original node, the name whose likeness to its counterpart's was evidence although the two differ: the
    /// place of its field, or the number of fields for the id. It is none if there is no such name, and may be empty.
    std::vector<Index> similarNames;
    /// How the method went about it, each a sentence for the user.
    QStringList notes;
    /// Why the result as a whole is not to be trusted, if it is not.
    QString caution;
    /// SimRank's largest change in each round.
    std::vector<double> convergence;
    /// The Jaccard method's, from which it scores edges.
    std::vector<ListOverlap> overlaps;

    explicit Matching(SharedComparison compared)
        : comparison(std::move(compared)), counterparts(comparison->nodeCount(Side::Original)),
          runnersUp(counterparts.size()) {}

    /// Whether a score is the chance of being right, and so may be called a confidence.
    bool givesChances() const { return !loneChances.original.empty() || !loneChances.perturbed.empty(); }

    /// Takes a node's runners-up from its candidates, which are best first and may include its counterpart.
    void setRunnersUp(NodeIndex original, std::span<const Candidate> candidates) {
        std::size_t kept = 0;
        for (const Candidate& candidate : candidates) {
            if (kept < runnersUpKept && candidate.node != counterparts[original].node) {
                runnersUp[original].at(kept++) = {candidate.node, std::min(candidate.score, 1.0F)};
            }
        }
    }
};

using SharedMatching = std::shared_ptr<const Matching>;

/// What is known before a method starts.
struct Guidance {
    Pins pins;
    /// Likely pairs found elsewhere, each with a similarity from 0 to 1. `align` considers them, and counts the
    /// similarity as evidence.
    std::vector<ScoredPair> suggestions;
    /// The similarity that speaks neither for nor against a pair. Above 0, it also says that the suggestions are all
    /// the similar pairs: any other has the similarity 0, or 1 if its nodes are equal.
    float neutralSimilarity = 0;
};

} // namespace lw::graphs
