#pragma once

#include "core/analyses/requirements/link_edits.h"
#include "core/analyses/requirements/review.h"
#include "core/analyses/requirements/traced_sets.h"
#include "core/engines/requirements/ranking/ranking.h"

namespace lw::analyses {

/// Holds everything that a queue depends on.
struct SimilarityRequest {
    /// Holds the settings of the method, the search and the scope that differ from their defaults, except the
    /// threshold.
    QVariantMap settings;
    /// If this is empty, the run suggests a threshold.
    std::optional<double> threshold;
    /// This is the path of a Spark job's output, or empty. Unless the candidates are required, a fault in them only
    /// gives a note.
    QString candidates;
    bool requiresCandidates = false;
    /// This is true for the window, which alone draws the matrix and moves the threshold after the run.
    bool isInteractive = false;
    ProjectState state;
    /// This may be false when only the items, decisions or clusters are exported, which needs no search.
    bool needsPairs = true;
    /// This is null unless two sets are compared.
    SharedSets sets;
};

/// Returns each query's best neighbours at or above the threshold. A pair that is decided, or is within one cluster, is
/// replaced by the next best. Throws Error.
std::vector<requirements::Pair> findNeighbours(const requirements::Ranking& ranking, const SimilarityRequest& request,
                                               double threshold, const SharedReview& review, QStringList& notes,
                                               const Progress& progress);

/// Says which items are compared with which, and so in which order a pair is shown.
class QueueScope {
public:
    /// Throws Error if the settings select no item.
    QueueScope(requirements::SharedItems items, const QVariantMap& settings);

    const requirements::SharedItems& items() const { return m_items; }
    const requirements::Scope& scope() const { return m_scope; }
    /// Returns whether one end is a query and the other its candidate, but not the other way round.
    bool isOneWay(const requirements::Pair& pair) const {
        return inScope(pair.from, pair.to) != inScope(pair.to, pair.from);
    }
    /// Returns whether the queue would list the pair the other way round.
    bool runsBackwards(const requirements::Pair& pair) const;

protected:
    bool inScope(requirements::ItemIndex query, requirements::ItemIndex candidate) const;
    bool precedes(requirements::ItemIndex first, requirements::ItemIndex second) const;

    requirements::SharedItems m_items;
    requirements::Scope m_scope;
    std::vector<bool> m_isQuery;
};

/// Holds the pairs that a request finds among a review's items, whatever its threshold. It is immutable.
class SimilarityRun : public QueueScope {
public:
    /// Reuses the earlier run's index if the items and the method's settings are the same.
    SimilarityRun(const SharedReview& review, const SimilarityRequest& request, const SimilarityRun* earlier,
                  const Progress& progress);

    const requirements::Ranking& ranking() const { return *m_ranking; }

    requirements::Search search() const;
    RunSummary summary() const;
    /// Returns a sentence for the user on each thing that was assumed.
    const QStringList& notes() const { return m_notes; }

    /// Returns each pair once, best first, including the decided pairs of the scope. A pair runs from query to
    /// candidate or, if either item could be both, from the later item to the earlier.
    const std::vector<requirements::Pair>& pairs() const { return m_pairs; }

    std::span<const requirements::Pair> pairsFrom(double threshold) const;
    /// Returns the item's pairs, best first, each turned so that it starts from the item.
    std::vector<requirements::Pair> neighboursOf(requirements::ItemIndex item) const;
    /// Returns the threshold that leaves about one pair for each item.
    double suggestedThreshold() const;

    /// Returns the type of link that the queue asks about.
    const requirements::LinkType& sought() const { return m_sought; }
    /// Returns whether the run left out pairs because they were within a cluster that has since been split.
    bool missesPairsOf(const Review& review) const { return review.items() == m_items && review.splits(*m_review); }

    /// These return the scope's queries and candidates, ordered so that related items are side by side. They are empty
    /// unless the request is interactive.
    const std::vector<requirements::ItemIndex>& rows() const { return m_rows; }
    const std::vector<requirements::ItemIndex>& columns() const { return m_columns; }

    /// Returns the pair's score, if both ends were among this run's items.
    std::optional<requirements::Score> scoreOf(const Ends& ends) const;

private:
    void addDecidedPairs(const Review& review, const Progress& progress);
    void sortIntoQueue();
    void indexByItem();
    void arrangeMatrix(const Progress& progress);
    std::span<const quint32> placesOf(requirements::ItemIndex item) const;

    SharedReview m_review;

    requirements::LinkType m_sought;
    QVariantMap m_settings;
    QStringList m_notes;
    requirements::SharedRanking m_ranking;

    std::vector<requirements::Pair> m_pairs;
    std::vector<quint32> m_placeStarts;
    std::vector<quint32> m_places;
    std::vector<requirements::ItemIndex> m_rows;
    std::vector<requirements::ItemIndex> m_columns;
};

using SharedRun = std::shared_ptr<const SimilarityRun>;

} // namespace lw::analyses
