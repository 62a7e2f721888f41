#pragma once

#include "core/analyses/requirements/link_edits.h"
#include "core/analyses/requirements/review.h"
#include "core/engines/requirements/ranking/ranking.h"

namespace lw::analyses {

/// All that a queue depends on.
struct SimilarityRequest {
    /// The settings of the method, the search and the scope that differ from their defaults, without the threshold.
    QVariantMap settings;
    /// Without one, the run suggests a threshold.
    std::optional<double> threshold;
    /// The output of a Spark job, or an empty string. Unless it is required, a fault in it only gives a note.
    QString candidates;
    bool requiresCandidates = false;
    /// Only a window draws the matrix, and moves the threshold after the run.
    bool isInteractive = false;
    ProjectState state;
    /// The items, decisions and clusters can be exported without a search.
    bool needsPairs = true;
};

/// Each query's best neighbours from the threshold up. A pair that is decided, or lies within one cluster, gives up its
/// place to the next best. Throws Error.
std::vector<requirements::Pair> findNeighbours(const requirements::Ranking& ranking, const SimilarityRequest& request,
                                               double threshold, const SharedReview& review, QStringList& notes,
                                               const Progress& progress);

/// Which items are compared with which, and so which way round a pair is put.
class QueueScope {
public:
    /// Throws Error if the settings pick no item.
    QueueScope(requirements::SharedItems items, const QVariantMap& settings);

    const requirements::SharedItems& items() const { return m_items; }
    const requirements::Scope& scope() const { return m_scope; }
    /// Whether one end is a query and the other its candidate, but not the other way round.
    bool isOneWay(const requirements::Pair& pair) const {
        return inScope(pair.from, pair.to) != inScope(pair.to, pair.from);
    }
    /// Whether the queue would have it the other way round.
    bool runsBackwards(const requirements::Pair& pair) const;

protected:
    bool inScope(requirements::ItemIndex query, requirements::ItemIndex candidate) const;
    bool precedes(requirements::ItemIndex first, requirements::ItemIndex second) const;

    requirements::SharedItems m_items;
    requirements::Scope m_scope;
    std::vector<bool> m_isQuery;
};

/// The pairs that a request finds among a review's items, whatever its threshold. Immutable.
class SimilarityRun : public QueueScope {
public:
    /// Takes over the earlier run's index if the items and the method's settings are the same.
    SimilarityRun(const SharedReview& review, const SimilarityRequest& request, const SimilarityRun* earlier,
                  const Progress& progress);

    const requirements::Ranking& ranking() const { return *m_ranking; }

    requirements::Search search() const;
    RunSummary summary() const;
    /// What was assumed, each a sentence for the user.
    const QStringList& notes() const { return m_notes; }

    /// Each pair once, best first, the decided ones of the scope included. A pair runs from query to candidate, and
    /// where either could be both, from the later item to the earlier.
    const std::vector<requirements::Pair>& pairs() const { return m_pairs; }

    std::span<const requirements::Pair> pairsFrom(double threshold) const;
    /// The item's pairs, best first, each turned to start from it.
    std::vector<requirements::Pair> neighboursOf(requirements::ItemIndex item) const;
    /// The threshold that leaves about one pair for each item.
    double suggestedThreshold() const;

    /// The type of link that the queue asks about.
    const requirements::LinkType& sought() const { return m_sought; }
    /// Whether it left out pairs as lying within a cluster that has split since.
    bool missesPairsOf(const Review& review) const { return review.items() == m_items && review.splits(*m_review); }

    /// The scope's queries and candidates, each with related items side by side. They are empty unless the request is
    /// interactive.
    const std::vector<requirements::ItemIndex>& rows() const { return m_rows; }
    const std::vector<requirements::ItemIndex>& columns() const { return m_columns; }

    /// Its score, if both ends were in this run's items.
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
