#include "core/analyses/requirements/review/copy_decisions.h"

#include "core/analyses/requirements/review/cluster_edits.h"
#include "core/analyses/requirements/review/keepers.h"

#include <map>
#include <set>

namespace lw::analyses {

using requirements::ClusterIndex;
using requirements::ItemIndex;

std::vector<ItemIndex> CopyChoice::newDuplicates(const Review& review) const {
    return filtered<std::vector<ItemIndex>>(members, [&](ItemIndex member) {
        return !excluded.contains(member) && review.clusters().clusterOf(member) != review.clusters().clusterOf(kept);
    });
}

bool CopyChoice::hasDuplicates(const Review& review) const {
    std::set<ClusterIndex> seen;
    return std::ranges::any_of(
        members, [&](ItemIndex member) { return !seen.insert(review.clusters().clusterOf(member)).second; });
}

CopyChoice usualChoice(const Review& review, std::vector<ItemIndex> members) {
    const requirements::Clusters& clusters = review.clusters();
    const Keepers keepers(review);
    std::map<ClusterIndex, ItemIndex> keptOf;
    for (const ItemIndex member : members) {
        if (!keptOf.contains(clusters.clusterOf(member))) {
            keptOf.emplace(clusters.clusterOf(member), keepers.of(clusters.clusterOf(member)));
        }
    }
    std::set<ClusterIndex> excluded;
    for (const auto& decision : review.decisions()) {
        const auto& pair = decision->pair;
        if (!pair || pair->verdict != Verdict::Rejected) {
            continue;
        }
        const auto first = keptOf.find(clusters.clusterOf(pair->first));
        const auto second = keptOf.find(clusters.clusterOf(pair->second));
        if (first != keptOf.end() && second != keptOf.end() && first != second) {
            excluded.insert(keepers.prefers(first->second, second->second) ? second->first : first->first);
        }
    }
    CopyChoice choice{
        .members = std::move(members),
        .kept = keepers.among(mapped<std::vector<ItemIndex>>(keptOf, [](const auto& entry) { return entry.second; }))};
    for (const ItemIndex member : choice.members) {
        if (excluded.contains(clusters.clusterOf(member))) {
            choice.excluded << member;
        }
    }
    return choice;
}

Edit acceptCopies(const SharedReview& review, const CopyChoice& choice) {
    return {[review, choice](Draft& draft) {
        const requirements::ItemSet& items = *review->items();
        const requirements::Clusters& clusters = review->clusters();
        std::set<ClusterIndex> decided{clusters.clusterOf(choice.kept)};
        const auto proposalsFor = [&](const auto& members, bool separates) {
            std::vector<Proposal> proposals;
            for (const ItemIndex member : members) {
                if (decided.insert(clusters.clusterOf(member)).second) {
                    const Ends ends = endsOf(items, {.from = member, .to = choice.kept});
                    proposals.push_back({.link = {.ends = ends, .type = requirements::LinkType::duplicates()},
                                         .fingerprint = fingerprintOf(ends, &items[member], &items[choice.kept]),
                                         .separates = separates});
                }
            }
            return proposals;
        };
        // A cluster goes as a whole, and one excluded member keeps it out.
        const auto excluded = filtered<std::vector<ItemIndex>>(
            choice.members, [&](ItemIndex member) { return choice.excluded.contains(member); });
        Steps steps(draft);
        steps.apply(decideLinks(proposalsFor(excluded, true), Verdict::Rejected));
        steps.apply(decideLinks(proposalsFor(choice.members, false), Verdict::Accepted));
        if (choice.kept != usualChoice(*review, choice.members).kept) {
            steps.apply(keepItem(items[choice.kept].key, review));
        }
        return steps.reversal();
    }};
}

Proposal rejectionOfCopies(const Review& review, const CopyChoice& choice, Proposal proposal) {
    proposal.separates = choice.hasDuplicates(review);
    if (!proposal.separates) {
        proposal.link.type = requirements::LinkType::recurring();
    }
    return proposal;
}

bool marksRecurringWork(const LinkDecision& decision) {
    return decision.standing() == Standing::Rejected &&
           std::ranges::count(decision.detail.links, requirements::LinkType::recurring(), &Link::type) > 0;
}

} // namespace lw::analyses
