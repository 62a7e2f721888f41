#pragma once

#include "core/analyses/requirements/link_decision.h"
#include "core/engines/requirements/clusters/clusters.h"
#include "core/store/history.h"
#include "core/store/settings.h"

namespace lw::analyses {

/// The decision that stands on a pair, set against today's items.
struct LinkDecision {
    store::SharedDecision entry;
    /// In the direction of the first link.
    Ends ends;
    LinkDetail detail;
    /// Where both ends are live items, their places in the review's set.
    std::optional<requirements::DecidedPair> pair;
    /// An end's name or text changed after the verdict, which stays in force.
    bool needsAnotherLook = false;

    Verdict verdict() const { return entry->judgement.verdict; }
    /// Whether its verdict says if the pair is a link of this type. A file's word that the items relate, or that one
    /// blocks the other, leaves open whether they are duplicates.
    bool answers(const requirements::LinkType& sought) const;
    /// The links that hold: the accepted ones and the others.
    QList<Link> standingLinks() const {
        return (verdict() == Verdict::Accepted ? detail.links : QList<Link>()) + detail.others;
    }
};

/// Where the analyst stands with a set of items: the decision on each pair, and the clusters that follow. Immutable.
class Review {
public:
    /// Of decisions between live items.
    struct Counts {
        qsizetype accepted = 0;
        qsizetype rejected = 0;
        qsizetype needAnotherLook = 0;
    };

    /// With a review of the same items at an earlier point of this history, only the entries since are read.
    static std::shared_ptr<const Review> of(const requirements::SharedItems& items, const store::History& history,
                                            const store::Settings& settings, const Review* earlier = nullptr);

    const requirements::SharedItems& items() const { return m_items; }
    const requirements::Clusters& clusters() const { return *m_clusters; }
    const Counts& counts() const { return m_counts; }
    /// The built-in types, and those that any link here ever had.
    const QList<requirements::LinkType>& linkTypes() const { return m_linkTypes; }
    /// One for each pair that was ever judged, even if it is undecided again or an end is gone, oldest pair first.
    const std::vector<std::shared_ptr<const LinkDecision>>& decisions() const { return m_decisions; }

    /// Null if the pair was never judged, or an end is not live.
    const LinkDecision* on(requirements::ItemIndex first, requirements::ItemIndex second) const;
    const LinkDecision* on(const Ends& ends) const;
    /// Even if an end is not live.
    const LinkDecision* on(const store::Subject& subject) const;
    /// For places in another set of items, such as that of a stale run.
    const LinkDecision* on(const requirements::ItemSet& items, const requirements::Pair& pair) const;
    /// Whether the pair lies in two clusters and has no verdict that answers for this type of link.
    bool awaitsVerdict(const requirements::ItemSet& items, const requirements::Pair& pair,
                       const requirements::LinkType& sought) const;
    /// Whether items that the earlier review had in one cluster are now apart. Both must be of the same items.
    bool splits(const Review& earlier) const;

private:
    void take(const store::SharedDecision& entry);
    void sumUp(const store::Settings& settings);

    requirements::SharedItems m_items;
    std::size_t m_entriesRead = 0;
    std::vector<std::shared_ptr<const LinkDecision>> m_decisions;
    QHash<QString, std::size_t> m_bySubject;
    QHash<quint64, std::size_t> m_byPair;
    requirements::SharedClusters m_clusters;
    Counts m_counts;
    QList<requirements::LinkType> m_linkTypes = requirements::LinkType::builtIn();
};

using SharedReview = std::shared_ptr<const Review>;

/// Of a decision that may be null.
Verdict verdictOf(const LinkDecision* decision);
/// Whether the pair still wants the analyst's attention.
bool isOpen(const LinkDecision* decision);

Ends endsOf(const requirements::ItemSet& items, const requirements::Pair& pair);
/// The pair's places in a set, without a score, if both ends are in it.
std::optional<requirements::Pair> pairIn(const requirements::ItemSet& items, const Ends& ends);

} // namespace lw::analyses
