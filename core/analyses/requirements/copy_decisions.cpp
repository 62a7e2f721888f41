#include "core/analyses/requirements/copy_decisions.h"

namespace lw::analyses {

using requirements::ItemIndex;

CopyChoice usualChoice(const Review& review, std::span<const ItemIndex> members) {
    const requirements::ItemSet& items = *review.items();
    const auto ageOf = [&](ItemIndex item) { return std::tuple(!items[item].createdAt, items[item].createdAt, item); };
    CopyChoice choice{.kept = std::ranges::min(members, {}, ageOf)};
    QSet<ItemIndex> leftOut{choice.kept};
    for (const auto& decision : review.decisions()) {
        const auto& pair = decision->pair;
        if (pair && pair->verdict == Verdict::Rejected && std::ranges::binary_search(members, pair->first) &&
            std::ranges::binary_search(members, pair->second)) {
            leftOut << std::ranges::max({pair->first, pair->second}, {}, ageOf);
        }
    }
    choice.duplicates =
        filtered<std::vector<ItemIndex>>(members, [&](ItemIndex item) { return !leftOut.contains(item); });
    return choice;
}

std::vector<Proposal> proposalsOf(const Review& review, const CopyChoice& choice) {
    const requirements::ItemSet& items = *review.items();
    std::vector<Proposal> proposals;
    for (const ItemIndex duplicate : choice.duplicates) {
        if (review.clusters().clusterOf(duplicate) != review.clusters().clusterOf(choice.kept)) {
            const Ends ends = endsOf(items, {.from = duplicate, .to = choice.kept});
            proposals.push_back({.link = {.ends = ends, .type = requirements::LinkType::duplicates()},
                                 .fingerprint = fingerprintOf(ends, &items[duplicate], &items[choice.kept])});
        }
    }
    return proposals;
}

Proposal asRecurringWork(Proposal proposal) {
    proposal.link.type = requirements::LinkType::recurring();
    return proposal;
}

bool marksRecurringWork(const LinkDecision& decision) {
    return decision.standing() == Standing::Rejected &&
           std::ranges::count(decision.detail.links, requirements::LinkType::recurring(), &Link::type) > 0;
}

} // namespace lw::analyses
