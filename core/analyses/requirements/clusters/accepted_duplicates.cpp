#include "core/analyses/requirements/clusters/accepted_duplicates.h"

#include "core/analyses/requirements/review/keepers.h"

#include <map>

namespace lw::analyses {
namespace {

using requirements::ItemIndex;

requirements::Clusters groupsOfDuplicates(const Review& review) {
    std::vector<requirements::DecidedPair> pairs;
    for (const auto& decision : review.decisions()) {
        if (const auto& pair = decision->pair; pair && !decision->isSuspect && pair->merges) {
            pairs.push_back(*pair);
        }
    }
    return {review.items(), pairs};
}

/// Adds the pairs of a group that a field such as "Outward issue link (Duplicate)" joins. An imported decision is no
/// such evidence, since it may as well come from a colleague's list.
void addLinksInFields(std::vector<requirements::DecidedPair>& pairs, const requirements::ItemSet& items,
                      std::span<const ItemIndex> group) {
    QHash<QString, ItemIndex> byName;
    for (const ItemIndex member : group) {
        const requirements::Item& item = items[member];
        for (const QString& name :
             item.valuesOf("Issue id") + QStringList{item.key.id, requirements::jiraKeyOf(item)}) {
            byName.insert(name, member);
        }
    }
    byName.remove({});
    for (const ItemIndex member : group) {
        for (const requirements::Field& field : items[member].fields) {
            if (field.name.contains(u"duplicate", Qt::CaseInsensitive) && byName.contains(field.value)) {
                pairs.push_back({member, byName.value(field.value), Verdict::Accepted, true});
            }
        }
    }
}

} // namespace

AcceptedDuplicates::AcceptedDuplicates(const Review& review) {
    const requirements::Clusters groups = groupsOfDuplicates(review);
    for (const auto& decision : review.decisions()) {
        const auto& pair = decision->pair;
        if (pair && pair->merges && groups.clusterOf(pair->first) != groups.clusterOf(pair->second)) {
            ++suspect;
        }
        if (!pair && duplicatesLinkOf(*decision) &&
            review.items()->find(decision->ends.from).has_value() !=
                review.items()->find(decision->ends.to).has_value()) {
            ++dangling;
        }
    }

    const Keepers keepers(review);
    std::map<requirements::ClusterIndex, ItemIndex> keptOf;
    std::vector<requirements::DecidedPair> inTracker;
    for (std::size_t at = 0; at < groups.count(); ++at) {
        if (const auto members = groups.members(requirements::ClusterIndex(at)); members.size() > 1) {
            keptOf.emplace(requirements::ClusterIndex(at), keepers.among(members));
            addLinksInFields(inTracker, *review.items(), members);
        }
    }
    // Of the items that the tracker has joined already, one is linked for them all.
    const requirements::Clusters linked(review.items(), inTracker);
    for (std::size_t at = 0; at < linked.count(); ++at) {
        const auto members = linked.members(requirements::ClusterIndex(at));
        const ItemIndex item = keepers.among(members);
        const auto kept = keptOf.find(groups.clusterOf(item));
        known += std::ssize(members) - 1;
        if (kept == keptOf.end() || kept->second == item) {
            continue;
        }
        if (verdictOf(review.on(item, kept->second)) == Verdict::Rejected) {
            ++rejected;
        } else {
            duplicates.push_back({.item = item, .kept = kept->second});
        }
    }
}

} // namespace lw::analyses
