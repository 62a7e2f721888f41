#include "core/analyses/requirements/review/cluster_edits.h"

#include "core/analyses/requirements/review/keepers.h"
#include "core/analyses/requirements/review/link_edits.h"
#include "core/store/decision_edits.h"

#include <set>

namespace lw::analyses {
namespace {

using requirements::ItemIndex;
using requirements::LinkType;

Edit editOfCluster(const requirements::ItemKey& key, const SharedReview& earlier,
                   QList<Edit> (*plan)(const Review&, ItemIndex)) {
    return {[key, earlier, plan](Draft& draft) {
        const SharedReview review = Review::of(draft.state, earlier);
        const auto item = review->items()->find(key);
        Steps steps(draft);
        if (item && review->clusters().members(review->clusters().clusterOf(*item)).size() > 1) {
            std::ranges::for_each(plan(*review, *item), [&](const Edit& edit) { steps.apply(edit); });
        }
        return steps.reversal();
    }};
}

QList<Edit> planKeeping(const Review& review, ItemIndex item) {
    const requirements::ItemSet& items = *review.items();
    const Keepers keepers(review);
    std::vector<Decision> choices{{choiceToKeep(items[item].key), {.verdict = Verdict::Accepted}}};
    for (const ItemIndex member : review.clusters().members(review.clusters().clusterOf(item))) {
        if (member != item && keepers.isChosen(member)) {
            choices.push_back({.subject = choiceToKeep(items[member].key)});
        }
    }
    return {store::recordDecisions(std::move(choices))};
}

/// Describes an accepted link that holds the leaving item in its cluster.
struct Tie {
    ItemIndex member{};
    bool isOfDuplicates = false;
    /// This is true if the leaving item duplicates the member, and not the other way round.
    bool leadsToMember = false;
    bool isSuspect = false;
};

/// Returns the item's ties. The first is that of the member which is to take its place.
std::vector<Tie> tiesOf(const Review& review, ItemIndex item, const Keepers& keepers) {
    auto ties = mapped<std::vector<Tie>>(review.clusters().joinedTo(item), [&](ItemIndex member) {
        const LinkDecision& decision = *review.on(item, member);
        const Link* link = duplicatesLinkOf(decision);
        return Tie{.member = member,
                   .isOfDuplicates = link != nullptr,
                   .leadsToMember = link != nullptr && link->ends.to == (*review.items())[member].key,
                   .isSuspect = decision.isSuspect};
    });
    std::ranges::sort(ties, [&](const Tie& first, const Tie& second) {
        const auto kindOf = [](const Tie& tie) { return std::pair(tie.isOfDuplicates, tie.leadsToMember); };
        return kindOf(first) == kindOf(second) ? keepers.prefers(first.member, second.member)
                                               : kindOf(first) > kindOf(second);
    });
    return ties;
}

bool isFreeToLink(const Review& review, ItemIndex first, ItemIndex second) {
    const LinkDecision* decision = review.on(first, second);
    return !decision || !decision->answers(LinkType());
}

requirements::Clusters clustersWithout(const Review& review, ItemIndex item) {
    std::vector<requirements::DecidedPair> others;
    for (const auto& decision : review.decisions()) {
        if (const auto& pair = decision->pair; pair && pair->merges && pair->first != item && pair->second != item) {
            others.push_back(*pair);
        }
    }
    return {review.items(), others};
}

/// A new link says no more than the two that it stands for: it is one of duplicates only if both were, and is suspect
/// if either was.
Proposal bridgeBetween(const Review& review, const Tie& from, const Tie& to) {
    return {.link = {.ends = endsOf(*review.items(), {from.member, to.member}),
                     .type = from.isOfDuplicates && to.isOfDuplicates ? LinkType::duplicates() : LinkType()},
            .fingerprint = from.isSuspect || to.isSuspect ? std::optional(doubtfulFingerprint()) : std::nullopt};
}

/// Returns one link for each part that the cluster would lose with the item.
std::vector<Proposal> bridgesAround(const Review& review, ItemIndex item, std::vector<Tie> waiting) {
    const requirements::Clusters parts = clustersWithout(review, item);
    std::set<requirements::ClusterIndex> joined{parts.clusterOf(waiting.front().member)};
    std::vector<Tie> hosts;
    std::vector<Proposal> bridges;
    const auto join = [&](const Tie& tie) {
        if (!joined.contains(parts.clusterOf(tie.member))) {
            const auto host = std::ranges::find_if(
                hosts, [&](const Tie& each) { return isFreeToLink(review, tie.member, each.member); });
            if (host == hosts.end()) {
                return false;
            }
            bridges.push_back(bridgeBetween(review, tie, *host));
            joined.insert(parts.clusterOf(tie.member));
        }
        hosts.push_back(tie);
        return true;
    };
    // A member that cannot be linked to any host so far may find one that has joined since.
    for (std::size_t before = 0; before != waiting.size();) {
        before = waiting.size();
        waiting = filtered<std::vector<Tie>>(waiting, [&](const Tie& tie) { return !join(tie); });
    }
    return bridges;
}

QList<Edit> planTakingOut(const Review& review, ItemIndex item) {
    const Keepers keepers(review);
    const std::vector<Tie> ties = tiesOf(review, item, keepers);
    const auto separation = [&](ItemIndex first, ItemIndex second) {
        return Proposal{.link = {.ends = endsOf(*review.items(), {first, second})}, .separates = true};
    };
    auto rejections = mapped<std::vector<Proposal>>(ties, [&](const Tie& tie) { return separation(item, tie.member); });
    // What was taken out earlier stays out, although its rejection leaves with this item.
    for (const auto& decision : review.decisions()) {
        if (const auto& pair = decision->pair;
            pair && pair->separates && (pair->first == item || pair->second == item)) {
            const ItemIndex outsider = pair->first == item ? pair->second : pair->first;
            if (review.clusters().clusterOf(outsider) != review.clusters().clusterOf(item) &&
                isFreeToLink(review, outsider, ties.front().member)) {
                rejections.push_back(separation(outsider, ties.front().member));
            }
        }
    }
    return {decideLinks(std::move(rejections), Verdict::Rejected), acceptEachAs(bridgesAround(review, item, ties)),
            store::recordDecisions({{.subject = choiceToKeep((*review.items())[item].key)}})};
}

} // namespace

Edit keepItem(const requirements::ItemKey& key, const SharedReview& earlier) {
    return editOfCluster(key, earlier, planKeeping);
}

Edit takeOutOfCluster(const requirements::ItemKey& key, const SharedReview& earlier) {
    return editOfCluster(key, earlier, planTakingOut);
}

} // namespace lw::analyses
