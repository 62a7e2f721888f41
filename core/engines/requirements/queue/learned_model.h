#pragma once

#include "core/engines/requirements/queue/pair_pool.h"

namespace lw::requirements {

/// Holds a verdict on a pair, which runs as the pool's pairs do and has the ranking's scores.
struct JudgedPair {
    Pair pair;
    bool isAccepted = false;
    /// This is false for a link that came in a list of links, and so was not chosen from a queue.
    bool isReviewed = true;
    /// A verdict is taken to have been given without knowledge of those that have the same time.
    qint64 time = 0;
};

/// Holds one of the reasons why a pair scores higher or lower than those at the head of the queue.
struct Reason {
    /// These words can follow "because".
    QString words;
    /// This is what the reason adds to the score, and may be negative.
    double gain = 0;
};

/// Scores pairs by what some verdicts teach. It is a function of the pool and the verdicts alone, and is immutable.
class LearnedModel {
public:
    /// The verdicts must be in the order of their times.
    LearnedModel(std::shared_ptr<const PairPool> pool, std::span<const JudgedPair> verdicts, const Progress& progress);

    /// Returns the score, from 0 to 1, of any pair that has the ranking's scores.
    double scoreOf(const Pair& pair) const;
    /// Returns the score of each of the pool's pairs.
    std::vector<double> scoresOfPool(const Progress& progress) const;
    /// Returns the estimated chance that the analyst accepts a pair with this score.
    double chanceAt(double score) const;
    /// Returns the reasons for the pair's score other than its wording, the weightiest first.
    std::vector<Reason> reasonsFor(const Pair& pair) const;

private:
    std::vector<Example> replay(std::span<const JudgedPair> verdicts, const Progress& progress);
    Example exampleOf(const JudgedPair& verdict) const;
    void addUnlinked(std::vector<Example>& examples, std::span<const JudgedPair> verdicts, std::size_t count) const;
    double logOddsOf(const Pair& pair, const Clues& clues, std::vector<NumberedFeature>& scratch) const;

    std::shared_ptr<const PairPool> m_pool;
    /// This is null if there are no verdicts.
    std::unique_ptr<Feedback> m_feedback;
    /// These are the two intercepts, the changes to the clues' weights, and the weights of the feedback's features.
    std::vector<double> m_weights;
};

} // namespace lw::requirements
