#pragma once

#include "core/analyses/requirements/link_decision.h"
#include "core/engines/requirements/clusters/clusters.h"

namespace lw::analyses {

/// The decision that stands on a pair, set against today's items.
struct LinkDecision {
    SharedDecision entry;
    /// The entry that gave the verdict, which differs if somebody has added a note since.
    SharedDecision decided;
    /// In the direction of the first link.
    Ends ends;
    LinkDetail detail;
    /// Where both ends are live items, their places in the review's set.
    std::optional<requirements::DecidedPair> pair;
    /// An end's name or text changed after the verdict, which stays in force.
    bool isSuspect = false;

    Verdict verdict() const { return entry->judgement.verdict; }
    Standing standing() const { return standingOf(verdict(), isSuspect); }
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
    /// If the earlier review is of the same items and of an earlier point of this history, only the entries since are
    /// read.
    static std::shared_ptr<const Review> of(const requirements::SharedItems& items, const History& history,
                                            const std::shared_ptr<const Review>& earlier = {});
    /// Of the project's live items.
    static std::shared_ptr<const Review> of(const ProjectState& state,
                                            const std::shared_ptr<const Review>& earlier = {});

    const requirements::SharedItems& items() const { return m_items; }
    const requirements::Clusters& clusters() const { return *m_clusters; }
    /// Of the verdicts between live items. None of them is open.
    const ReviewCounts& counts() const { return m_counts; }
    /// The built-in types, and those that any link here ever had.
    const QList<requirements::LinkType>& linkTypes() const { return m_linkTypes; }
    /// One for each pair that was ever judged, even if it is undecided again or an end is gone, oldest pair first.
    const std::vector<std::shared_ptr<const LinkDecision>>& decisions() const { return m_decisions; }

    /// Null if the pair was never judged, or an end is not live.
    const LinkDecision* on(requirements::ItemIndex first, requirements::ItemIndex second) const;
    const LinkDecision* on(const Ends& ends) const;
    /// Even if an end is not live.
    const LinkDecision* on(const Subject& subject) const;
    /// For places in another set of items, such as that of a stale run.
    const LinkDecision* on(const requirements::ItemSet& items, const requirements::Pair& pair) const;
    /// Whether the pair lies in two clusters and has no verdict that answers for this type of link.
    bool awaitsVerdict(const requirements::ItemSet& items, const requirements::Pair& pair,
                       const requirements::LinkType& sought) const;
    /// Where the pair stands in a queue that asks about this type of link. It has no standing if it lies within one
    /// cluster and has no verdict of its own.
    std::optional<Standing> standingIn(const requirements::ItemSet& items, const requirements::Pair& pair,
                                       const requirements::LinkType& sought) const;
    /// Whether items that the earlier review had in one cluster are now apart. Both must be of the same items.
    bool splits(const Review& earlier) const;

private:
    void take(const SharedDecision& entry, const History& history);
    void sumUp();

    requirements::SharedItems m_items;
    std::size_t m_entriesRead = 0;
    SharedDecision m_lastRead;
    std::vector<std::shared_ptr<const LinkDecision>> m_decisions;
    QHash<QString, std::size_t> m_bySubject;
    QHash<quint64, std::size_t> m_byPair;
    requirements::SharedClusters m_clusters;
    ReviewCounts m_counts;
    QList<requirements::LinkType> m_linkTypes = requirements::LinkType::builtIn();
};

using SharedReview = std::shared_ptr<const Review>;

/// Of a decision that may be null.
Verdict verdictOf(const LinkDecision* decision);
Standing standingOfPair(const LinkDecision* decision);

Ends endsOf(const requirements::ItemSet& items, const requirements::Pair& pair);
/// The pair's places in a set, without a score, if both ends are in it.
std::optional<requirements::Pair> pairIn(const requirements::ItemSet& items, const Ends& ends);

} // namespace lw::analyses
