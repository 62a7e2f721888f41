#pragma once

#include "core/analyses/requirements/review/link_edits.h"
#include "core/analyses/requirements/search/proposer.h"

namespace lw::analyses {

/// Holds the queue that a request gives under a review's decisions, whatever its threshold. It is immutable.
class SimilarityRun : public QueueScope {
public:
    /// Searches for pairs, and reuses the earlier run's index if the items and the method's settings are the same.
    SimilarityRun(const SharedReview& review, const SimilarityRequest& request, const SimilarityRun* earlier,
                  const Progress& progress);
    /// Learns from other decisions on the earlier run's items. It searches nothing, and gives what a whole run would.
    SimilarityRun(const SharedReview& review, const SimilarityRun& earlier, const Progress& progress);

    const Proposer& proposer() const { return m_proposer; }
    /// Returns the likeness of the items, which no decision changes. Its scores are not the queue's.
    const requirements::Ranking& ranking() const { return found().ranking(); }
    /// Returns null unless the items are also matched by meaning.
    const requirements::SharedMeanings& meanings() const { return found().meanings(); }
    const requirements::CopyGroups& copies() const { return found().copies(); }
    /// Returns whether the other run differs from this one in its decisions at most.
    bool sharesSearchWith(const SimilarityRun& other) const { return &found() == &other.found(); }

    requirements::Search search() const;
    RunSummary summary() const;
    /// Returns a sentence for the user on each thing that was assumed.
    const QStringList& notes() const { return found().notes(); }
    /// Returns the type of link that the queue asks about.
    const requirements::LinkType& sought() const { return found().sought(); }
    const std::vector<requirements::ItemIndex>& rows() const { return found().rows(); }
    const std::vector<requirements::ItemIndex>& columns() const { return found().columns(); }

    /// Returns each pair once, oriented and best first, including the decided pairs of the scope. An undecided pair
    /// within a group of copies stands for the group.
    const std::vector<requirements::Pair>& pairs() const { return m_pairs; }
    std::span<const requirements::Pair> pairsFrom(double threshold) const;
    /// Returns the item's pairs, best first, each turned so that it starts from the item.
    std::vector<requirements::Pair> neighboursOf(requirements::ItemIndex item) const;
    /// Returns the threshold that leaves about one pair for each item. No decision changes it.
    double suggestedThreshold() const { return m_suggestedThreshold; }

    /// Returns the score of any two items, as the queue would give it.
    requirements::Score score(requirements::ItemIndex first, requirements::ItemIndex second) const;
    /// Returns the pair's score, if both ends were among this run's items.
    std::optional<requirements::Score> scoreOf(const Ends& ends) const;
    /// Takes pairs that the ranking gave for one item, and returns them with the queue's scores, best first.
    std::vector<requirements::Pair> rescored(std::vector<requirements::Pair> pairs) const;

private:
    SimilarityRun(const SharedSearch& search, const SharedReview& review, const Proposer* earlier,
                  const Progress& progress);
    const PairSearch& found() const { return *m_proposer.search(); }
    void addDecidedPairs(const Progress& progress);

    Proposer m_proposer;
    std::vector<requirements::Pair> m_pairs;
    /// This holds, for each item, the places of its pairs.
    Grouped<quint32> m_places;
    double m_suggestedThreshold = 0;
};

using SharedRun = std::shared_ptr<const SimilarityRun>;

} // namespace lw::analyses
