#pragma once

#include "core/base/grouped.h"
#include "core/base/verdict.h"
#include "core/engines/requirements/item_set.h"
#include "core/engines/requirements/pair.h"

#include <span>

namespace lw::requirements {

enum class ClusterIndex : quint32 {};

/// The verdict on an unordered pair, as far as clusters care.
struct DecidedPair {
    ItemIndex first{};
    ItemIndex second{};
    Verdict verdict = Verdict::Undecided;
    /// Accepted as a type that merges clusters.
    bool merges = false;
    /// Rejected for the whole clusters of both items, since one of them was taken out of the other's.
    bool separates = false;
};

/// The connected components of the accepted pairs that merge, and what follows from them. Immutable.
class Clusters {
public:
    /// Takes time linear in items and decisions. There is at most one decision on a pair.
    Clusters(SharedItems items, std::span<const DecidedPair> decisions);

    /// Every item is in exactly one cluster. They are numbered by their first member.
    std::size_t count() const { return m_members.size(); }
    ClusterIndex clusterOf(ItemIndex item) const { return m_clusterOf[position(item)]; }
    /// In the set's order.
    std::span<const ItemIndex> members(ClusterIndex cluster) const { return m_members[std::size_t(cluster)]; }
    /// Returns whether the two items are in one cluster, or in two that a rejection separates.
    bool isSettled(ItemIndex first, ItemIndex second) const;
    /// Returns the items to which an accepted pair joins this one directly.
    std::vector<ItemIndex> joinedTo(ItemIndex item) const;
    /// The items that would stay with `first` if the pair stopped merging, or none if that splits nothing.
    std::vector<ItemIndex> splitOff(ItemIndex first, ItemIndex second) const;
    /// From one item's scored neighbours, the best of each other cluster on which there is no decision with that
    /// item. Scores within 1e-12 tie, and the bytewise smallest id wins. By falling score, then id.
    std::vector<Pair> proposals(std::span<const Pair> neighbours) const;

private:
    /// The other end of a decision.
    struct Partner {
        ItemIndex item{};
        bool merges = false;
    };

    quint32 numberClusters();
    std::pair<ClusterIndex, ClusterIndex> clustersOf(ItemIndex first, ItemIndex second) const;
    std::vector<Pair> undecidedElsewhere(std::span<const Pair> neighbours) const;
    /// The pairs must come by falling score.
    std::vector<Pair> bestOfEachCluster(std::span<const Pair> pairs) const;
    void sortTiesById(std::vector<Pair>& pairs) const;
    bool hasSmallerId(const Pair& left, const Pair& right) const;

    SharedItems m_items;
    Grouped<Partner> m_partners;
    std::vector<ClusterIndex> m_clusterOf;
    Grouped<ItemIndex> m_members;
    /// These are sorted, and each has the lower cluster first.
    std::vector<std::pair<ClusterIndex, ClusterIndex>> m_separated;
};

using SharedClusters = std::shared_ptr<const Clusters>;

} // namespace lw::requirements
