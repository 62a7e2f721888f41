#pragma once

#include "core/analyses/requirements/link_edits.h"
#include "core/analyses/requirements/review.h"
#include "core/engines/requirements/ranking/ranking.h"

namespace lw::analyses {

/// The search of these settings, steered by the review: a pair that is decided, or lies within one cluster, gives up
/// its place to the next best.
requirements::Search steeredSearch(const QVariantMap& settings, const SharedReview& review);

/// The queue of pairs that the settings find among a review's items. Immutable.
class SimilarityRun {
public:
    /// Ignores the settings' threshold, so that it can be moved afterwards. Takes over the earlier run's index if the
    /// items and the method's settings are the same. `candidates` is the output of a Spark job, or empty.
    SimilarityRun(const SharedReview& review, const QVariantMap& settings, const SimilarityRun* earlier,
                  const Progress& progress, const QString& candidates = {});

    const requirements::SharedItems& items() const { return m_items; }
    const requirements::Ranking& ranking() const { return *m_ranking; }
    const requirements::Scope& scope() const { return m_scope; }
    store::RunSummary summary() const;
    /// What was assumed, each a sentence for the user.
    const QStringList& notes() const { return m_notes; }

    /// Each pair once, best first, the decided ones of the scope included. A pair runs from query to candidate, and
    /// where either could be both, from the later item to the earlier.
    const std::vector<requirements::Pair>& pairs() const { return m_pairs; }
    /// Whether one end is a query and the other its candidate, but not the other way round.
    bool isOneWay(const requirements::Pair& pair) const {
        return inScope(pair.from, pair.to) != inScope(pair.to, pair.from);
    }
    /// Whether the queue would have it the other way round.
    bool runsBackwards(const requirements::Pair& pair) const;
    std::span<const requirements::Pair> pairsFrom(double threshold) const;
    /// The item's pairs, best first, each turned to start from it.
    std::vector<requirements::Pair> neighboursOf(requirements::ItemIndex item) const;
    /// The threshold that leaves about one pair for each item.
    double suggestedThreshold() const;
    /// How many pairs from the threshold up await a verdict.
    qsizetype undecidedCount(const Review& review, double threshold) const;
    /// The type of link that the queue asks about.
    const requirements::LinkType& sought() const { return m_sought; }
    /// Whether it left out pairs as lying within a cluster that has split since.
    bool missesPairsOf(const Review& review) const { return review.items() == m_items && review.splits(*m_review); }

    /// The scope's queries and candidates, each with related items side by side.
    const std::vector<requirements::ItemIndex>& rows() const { return m_rows; }
    const std::vector<requirements::ItemIndex>& columns() const { return m_columns; }

    /// Its score, if both ends were in this run's items.
    std::optional<requirements::Score> scoreOf(const Ends& ends) const;

private:
    bool inScope(requirements::ItemIndex query, requirements::ItemIndex candidate) const;
    bool precedes(requirements::ItemIndex first, requirements::ItemIndex second) const;
    void addDecidedPairs(const Review& review, const Progress& progress);
    void sortIntoQueue();
    void indexByItem();
    void arrangeMatrix(const Progress& progress);
    std::span<const quint32> placesOf(requirements::ItemIndex item) const;

    SharedReview m_review;
    requirements::SharedItems m_items;
    requirements::LinkType m_sought;
    QVariantMap m_settings;
    QStringList m_notes;
    requirements::SharedRanking m_ranking;
    requirements::Scope m_scope;
    std::vector<bool> m_isQuery;
    std::vector<requirements::Pair> m_pairs;
    std::vector<quint32> m_placeStarts;
    std::vector<quint32> m_places;
    std::vector<requirements::ItemIndex> m_rows;
    std::vector<requirements::ItemIndex> m_columns;
};

using SharedRun = std::shared_ptr<const SimilarityRun>;

} // namespace lw::analyses
