#pragma once

#include "core/analyses/requirements/review/doubts.h"
#include "core/engines/requirements/clusters/clusters.h"

namespace lw::analyses {

/// Holds the current decision on a pair, compared with the items as they are now.
struct LinkDecision {
    SharedDecision entry;
    /// This is the entry that gave the verdict. It differs from `entry` if somebody has added a note since.
    SharedDecision decided;
    /// The ends are in the direction of the first link.
    Ends ends;
    LinkDetail detail;
    /// If both ends are live items, this holds their positions in the review's set.
    std::optional<requirements::DecidedPair> pair;
    /// This is true if there are doubts, because what was judged has changed. The verdict still applies.
    bool isSuspect = false;
    QList<Doubt> doubts;
    /// This is true if a link's type is one that the analyst has chosen to cover a requirement.
    bool hasChosenType = false;

    Verdict verdict() const { return entry->judgement.verdict; }
    Standing standing() const { return standingOf(verdict(), isSuspect); }
    /// Returns whether the verdict says if the pair is a link of this type. A file that says that the items relate, or
    /// that one blocks the other, leaves open whether they are duplicates.
    bool answers(const requirements::LinkType& sought) const;
    /// Returns the links that hold, which are the accepted ones and the imported ones of other kinds.
    QList<Link> standingLinks() const {
        return (verdict() == Verdict::Accepted ? detail.links : QList<Link>()) + detail.others;
    }
};

/// Holds the decision on each pair of a set of items, and the clusters that follow from them. It is immutable.
class Review {
public:
    /// Holds the excuse of a live item. It is no decision on a pair, so nothing else here knows of it.
    struct Excuse {
        requirements::ItemIndex item{};
        QString otherSet;
        std::shared_ptr<const LinkDecision> decision;
    };

    /// Builds the review of the items. If the earlier review is of the same items and of an earlier point in this
    /// history, only the entries since then are read.
    static std::shared_ptr<const Review> of(const requirements::SharedItems& items, const History& history,
                                            const std::shared_ptr<const Review>& earlier = {});
    /// Builds the review of the project's live items. Only this one knows of attributes and of what was removed.
    static std::shared_ptr<const Review> of(const ProjectState& state,
                                            const std::shared_ptr<const Review>& earlier = {});

    const requirements::SharedItems& items() const { return m_items; }
    const requirements::Clusters& clusters() const { return *m_clusters; }
    /// Returns the counts of the verdicts between live items. None of them is open.
    const ReviewCounts& counts() const { return m_counts; }
    /// Returns the built-in types, and every type that a link in this review ever had.
    const QList<requirements::LinkType>& linkTypes() const { return m_linkTypes; }
    /// Returns a decision for each pair that was ever judged, even if it is undecided again or an end is gone. The
    /// oldest pair comes first.
    const std::vector<std::shared_ptr<const LinkDecision>>& decisions() const { return m_decisions; }
    /// Returns the excuses by the keys of their subjects.
    const QHash<QString, Excuse>& excuses() const { return m_excuses; }

    /// Returns, by its subject's key, the entry that stands on each item that was ever chosen as the one to keep.
    const QHash<QString, SharedDecision>& choicesToKeep() const { return m_choicesToKeep; }

    /// Returns the decision on the pair, or null if the pair was never judged or an end is not live.
    const LinkDecision* on(requirements::ItemIndex first, requirements::ItemIndex second) const;
    const LinkDecision* on(const Ends& ends) const;
    /// Returns the decision on the subject, even if an end is not live.
    const LinkDecision* on(const Subject& subject) const;
    /// Returns the decision on a pair of positions in another set of items, such as that of an outdated run.
    const LinkDecision* on(const requirements::ItemSet& items, const requirements::Pair& pair) const;
    /// Returns whether the pair's items are in different clusters that no rejection separates, and it has no verdict
    /// on this type of link.
    bool awaitsVerdict(const requirements::ItemSet& items, const requirements::Pair& pair,
                       const requirements::LinkType& sought) const;
    /// Returns the pair's standing in a queue that asks about this type of link. It has none if it is within one
    /// cluster and has no verdict of its own.
    std::optional<Standing> standingIn(const requirements::ItemSet& items, const requirements::Pair& pair,
                                       const requirements::LinkType& sought) const;

private:
    static std::shared_ptr<const Review> build(const requirements::SharedItems& items, const History& history,
                                               const ItemStore* store, const Watch& watch,
                                               const std::shared_ptr<const Review>& earlier);
    /// Compares the entry with the items. It changes nothing, so that many entries can be read at once.
    std::shared_ptr<const LinkDecision> read(const SharedDecision& entry, const History& history,
                                             const ItemStore* store) const;
    void take(std::shared_ptr<const LinkDecision> decision);
    void takeExcuse(LinkDecision decision, const ItemStore* store);
    void sumUp();

    requirements::SharedItems m_items;
    store::SharedBaselines m_baselines;
    Watch m_watch;
    std::size_t m_entriesRead = 0;
    SharedDecision m_lastRead;
    std::vector<std::shared_ptr<const LinkDecision>> m_decisions;
    QHash<QString, std::size_t> m_bySubject;
    QHash<quint64, std::size_t> m_byPair;
    QHash<QString, SharedDecision> m_choicesToKeep;
    QHash<QString, Excuse> m_excuses;
    requirements::SharedClusters m_clusters;
    ReviewCounts m_counts;
    QList<requirements::LinkType> m_linkTypes = requirements::LinkType::builtIn();
};

using SharedReview = std::shared_ptr<const Review>;

/// These two return the verdict and the standing of a decision, which may be null.
Verdict verdictOf(const LinkDecision* decision);
Standing standingOfPair(const LinkDecision* decision);

Ends endsOf(const requirements::ItemSet& items, const requirements::Pair& pair);
/// Returns the pair's positions in a set, without a score, if both ends are in the set.
std::optional<requirements::Pair> pairIn(const requirements::ItemSet& items, const Ends& ends);

} // namespace lw::analyses
