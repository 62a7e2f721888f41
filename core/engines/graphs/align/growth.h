#pragma once

#include "core/engines/graphs/align/candidates.h"

namespace lw::graphs {

/// Spreads a mapping from its links to their neighbours, the clearest cases first.
class Growth {
public:
    Growth(LinkModel& model, const Progress& progress);

    /// Links free nodes whose best candidate beats every rival, of either node, by a margin. The margin falls in steps
    /// to the least one given.
    void spread(Pairing& pairing, float leastMargin, float penaltyLimit);
    /// Links the free nodes that nothing else looks like at this depth, unless their edges speak against it.
    /// Returns whether there were any.
    bool seed(Pairing& pairing, int depth);
    /// Where nothing singles out a start, links two free nodes that have equally many free neighbours, and spreads from
    /// them. Returns whether there were any.
    bool guess(Pairing& pairing, float penaltyLimit);
    /// Settles what is still open by the best assignment.
    void assignRest(Pairing& pairing);
    /// Undoes the links that their surroundings do not bear out, and then all that hang by a single edge: a wrong
    /// link can grow a tree, but seldom closes a cycle.
    void releaseDoubtful(Pairing& pairing);
    /// Undoes the links that lower the mapping's score.
    void releaseHarmful(Pairing& pairing);

private:
    static constexpr std::size_t shortlistSize = 4;
    using Shortlist = std::array<Candidate, shortlistSize>;

    struct Worker {
        LinkScorer scorer;
        CandidateIndex::Scratch scratch;
    };

    std::vector<Shortlist> shortlists(const Pairing& pairing, const CandidateIndex& index,
                                      const std::vector<NodeIndex>& nodes);
    /// Links the clear winners among the nodes, and returns the free neighbours of those it linked.
    std::vector<NodeIndex> linkWinners(Pairing& pairing, const CandidateIndex& index,
                                       const std::vector<NodeIndex>& nodes, float margin);
    void noteBid(const Pairing& pairing, NodeIndex bidder, Candidate candidate);

    LinkModel& m_model;
    Progress m_progress;
    std::vector<Worker> m_workers;
    /// For each perturbed node, the two original nodes that scored best with it.
    std::vector<std::array<Candidate, 2>> m_bids;
    /// Whether an original node had a candidate worth linking when it was last looked at.
    std::vector<bool> m_isHopeful;
};

} // namespace lw::graphs
