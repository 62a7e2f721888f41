#pragma once

#include "core/analyses/requirements/search/queue_scope.h"
#include "core/analyses/requirements/search/traced_sets.h"
#include "core/analyses/vocabulary.h"
#include "core/engines/requirements/link_type.h"
#include "core/engines/requirements/queue/copy_groups.h"
#include "core/engines/requirements/queue/meaning_evidence.h"
#include "core/engines/requirements/queue/pair_pool.h"
#include "core/store/project_state.h"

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
    /// This is the one address to which the user has agreed to send the items' texts, in this window or on this command
    /// line. It never comes from a project.
    QString allowedServer;
    /// This is null unless two sets are compared.
    SharedSets sets;
};

/// Holds the slow part of a run: the pairs that are worth scoring, and what is known of them. It depends on no
/// decision, so the window keeps it while a command makes it anew, and both list the same. It is immutable.
class PairSearch : public QueueScope {
public:
    /// Reuses the earlier search's index if the items and the method's settings are the same. Throws Error.
    PairSearch(requirements::SharedItems items, const SimilarityRequest& request, const PairSearch* earlier,
               const Progress& progress);

    const QVariantMap& settings() const { return m_settings; }
    const requirements::Ranking& ranking() const { return *m_ranking; }
    /// Returns null unless the items are also matched by meaning.
    const requirements::SharedMeanings& meanings() const { return m_meanings; }
    /// Returns what was asked of the ranking.
    const requirements::Search& asked() const { return m_asked; }
    /// Returns the type of link that the queue asks about.
    const requirements::LinkType& sought() const { return m_sought; }
    /// Returns whether the pairs lead from one set to another, and are asked about as links that make no cluster.
    bool isTrace() const { return m_isTrace; }
    /// Returns a sentence for the user on each thing that was assumed.
    const QStringList& notes() const { return m_notes; }

    /// Returns the scope before "new", "item" and "leave-out" narrow it. The model is that of this scope, so that it
    /// learns from the verdicts outside the narrow one, and gives a pair the same score in both.
    const QueueScope& whole() const { return m_whole; }
    /// Returns each pair once, as whole() orients it, with the ranking's scores. Some may be outside the narrow scope.
    const std::vector<requirements::Pair>& pairs() const { return *m_pairs; }
    /// Returns the places among pairs() of those that have the item.
    std::span<const quint32> placesOf(requirements::ItemIndex item) const { return m_places[position(item)]; }
    /// Returns the same pairs with their clues. It is null for OpenReq's methods, whose scores stay as they are.
    const std::shared_ptr<const requirements::PairPool>& pool() const { return m_pool; }
    /// There are none for trace links, where each copy needs its own, or for OpenReq's methods.
    const requirements::CopyGroups& copies() const { return m_copies; }

    /// These return the scope's queries and candidates, ordered so that related items are side by side. They are empty
    /// unless the request is interactive.
    const std::vector<requirements::ItemIndex>& rows() const { return m_rows; }
    const std::vector<requirements::ItemIndex>& columns() const { return m_columns; }

private:
    void chooseDepth(const SimilarityRequest& request, bool hasModel);
    std::vector<requirements::Pair> findNeighbours(const requirements::Scope& among, const requirements::Search& search,
                                                   const SimilarityRequest& request, const Progress& progress);
    bool scoresEveryPair(const requirements::Scope& among, const SimilarityRequest& request) const;
    std::vector<requirements::Pair> addNearestInMeaning(const requirements::Scope& among, int top,
                                                        std::vector<requirements::Pair>& found,
                                                        const Progress& progress) const;
    void gatherEvidence(const std::shared_ptr<const requirements::DefaultRanking>& ranking,
                        std::vector<requirements::Pair> nearest, const Progress& progress);
    void arrangeMatrix(const Progress& progress);

    QVariantMap m_settings;
    QueueScope m_whole;
    requirements::LinkType m_sought;
    bool m_isTrace = false;
    requirements::SharedRanking m_ranking;
    requirements::SharedMeanings m_meanings;
    requirements::Search m_asked;
    QStringList m_notes;
    std::shared_ptr<const std::vector<requirements::Pair>> m_pairs;
    Grouped<quint32> m_places;
    std::shared_ptr<const requirements::PairPool> m_pool;
    requirements::CopyGroups m_copies;
    std::vector<requirements::ItemIndex> m_rows;
    std::vector<requirements::ItemIndex> m_columns;
};

using SharedSearch = std::shared_ptr<const PairSearch>;

} // namespace lw::analyses
