#pragma once

#include "core/analyses/requirements/search/review_log.h"

namespace lw::analyses {

/// Returns the setting "learn".
Parameter learnParameter();

/// Scores and chooses among a search's pairs under the decisions of one moment. It is immutable.
class Proposer {
public:
    /// The review must be of the search's items. What still holds of the earlier one, which may be null, is reused.
    Proposer(SharedSearch search, SharedReview review, const Proposer* earlier, const Progress& progress);

    const SharedSearch& search() const { return m_search; }
    const SharedReview& review() const { return m_review; }
    const ReviewProgress& progress() const { return m_progress; }
    /// Returns whether the item is a copy of one that the analyst marked as recurring work.
    bool isRecurring(requirements::ItemIndex item) const { return m_isRecurring[position(item)]; }

    /// Takes any pair with the ranking's scores, and returns it with the score that orders the queue.
    requirements::Pair rescored(requirements::Pair pair) const;
    /// Returns the reasons for the score of such a pair. OpenReq's methods have none.
    std::vector<requirements::Reason> reasonsFor(const requirements::Pair& pair) const;

    /// Returns each query's best undecided matches at or above the threshold, by query and then by falling score. A
    /// pair can occur from both ends.
    std::vector<requirements::Pair> matches(double threshold, const Progress& progress) const;
    /// Returns the same pairs once each, oriented and best first, with the copies folded: one pair stands for all those
    /// within a group, and one for all those between a group and another item or group.
    std::vector<requirements::Pair> queue(const Progress& progress) const;

private:
    void findRecurringWork(const Proposer* earlier, const Progress& progress);
    void learn(const Progress& progress);
    bool isOpen(requirements::ItemIndex first, requirements::ItemIndex second) const;
    requirements::Pair scoredAt(quint32 place) const;
    std::vector<requirements::Pair> matchesPassing(double threshold, bool foldsCopies, const Progress& progress) const;
    std::vector<requirements::Pair> bestWithinGroups() const;

    SharedSearch m_search;
    SharedReview m_review;
    /// Only a pair of items that both have a decision can be settled, and those are few beside the queue.
    std::vector<bool> m_hasDecision;
    /// These are the ends of the pairs that are marked as recurring work.
    std::vector<requirements::ItemIndex> m_marked;
    std::vector<bool> m_isRecurring;
    std::optional<requirements::LearnedModel> m_model;
    /// These are the scores of the search's pairs.
    std::vector<double> m_scores;
    ReviewProgress m_progress;
};

/// Returns every setting that a queue depends on, for the method that the settings choose.
Parameters queueParameters(const QVariantMap& settings);

} // namespace lw::analyses
