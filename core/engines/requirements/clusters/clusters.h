#pragma once

#include "core/base/parameter.h"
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
};

/// The clusters that follow from a set of decisions, and what follows from them. Immutable.
class Clusters {
public:
    virtual ~Clusters() = default;

    /// Every item is in exactly one cluster. They are numbered by their first member.
    virtual std::size_t count() const = 0;
    virtual ClusterIndex clusterOf(ItemIndex item) const = 0;
    /// In the set's order.
    virtual std::span<const ItemIndex> members(ClusterIndex cluster) const = 0;
    /// The items that would stay with `first` if the pair stopped merging, or none if that splits nothing.
    virtual std::vector<ItemIndex> splitOff(ItemIndex first, ItemIndex second) const = 0;
    /// From one item's scored neighbours, the best of each other cluster on which there is no decision with that
    /// item. Scores within 1e-12 tie, and the bytewise smallest id wins. By falling score, then id.
    virtual std::vector<Pair> proposals(std::span<const Pair> neighbours) const = 0;
};

using SharedClusters = std::shared_ptr<const Clusters>;

/// A row of the table of methods. Building takes time linear in items and decisions.
struct ClusteringMethod {
    QString key;
    std::function<SharedClusters(SharedItems, std::span<const DecidedPair>)> build;
};

/// The first is the default.
const std::vector<ClusteringMethod>& clusteringMethods();
/// "clustering", whose choices are the table's rows.
Parameter clusteringParameter();
/// The row that the settings name, or else the first.
const ClusteringMethod& clusteringMethod(const QVariantMap& settings);

} // namespace lw::requirements
