#pragma once

#include "core/engines/requirements/queue/evidence.h"

namespace lw::requirements {

/// Holds the pairs from which a queue is chosen, with their clues. It depends on no decision, and is immutable.
class PairPool {
public:
    /// The pairs must be as distinctPairs() gives them. `headSize` is the number of pairs that an analyst meets first.
    PairPool(SharedEvidence evidence, std::shared_ptr<const std::vector<Pair>> pairs, std::size_t headSize,
             const Progress& progress);

    const Evidence& evidence() const { return *m_evidence; }
    const std::vector<Pair>& pairs() const { return *m_pairs; }
    const Clues& cluesAt(std::size_t place) const { return m_clues[place]; }
    /// Returns the clues of any pair that has the ranking's scores.
    Clues cluesOf(const Pair& pair) const;
    /// Returns the logarithm of a pair's odds before any decision.
    double firstLogOdds(const Clues& clues) const;
    /// Returns the mean clues of the pairs that come first before any decision.
    const Clues& usual() const { return m_usual; }

private:
    void describePairs(const Progress& progress);
    void averageHead(std::size_t headSize);

    SharedEvidence m_evidence;
    std::shared_ptr<const std::vector<Pair>> m_pairs;
    double m_intercept;
    Clues m_weights;
    std::vector<Clues> m_clues;
    Clues m_usual;
};

} // namespace lw::requirements
