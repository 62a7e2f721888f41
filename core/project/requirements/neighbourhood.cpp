#include "core/project/requirements/neighbourhood.h"

#include <cmath>

namespace lw::project {
namespace {

/// The member's neighbours from the threshold up, as places in the review's items.
std::vector<requirements::Pair> scoredNeighbours(const Review& review, requirements::ItemIndex member,
                                                 const ProposalRules& rules) {
    const requirements::ItemSet& runItems = *rules.run->items();
    const auto query = runItems.find((*review.items())[member].key);
    if (!query) {
        return {};
    }
    const bool known = rules.exact && rules.exact->contains(*query);
    std::vector<requirements::Pair> neighbours;
    for (const requirements::Pair& pair : known ? rules.exact->at(*query) : rules.run->neighboursOf(*query)) {
        if (!pair.score.passes(rules.threshold)) {
            break;
        }
        if (const auto other = review.items()->find(runItems[pair.to].key)) {
            neighbours.push_back({.from = member, .to = *other, .score = pair.score});
        }
    }
    return neighbours;
}

void addDecidedLinks(std::vector<requirements::Pair>& links, const Review& review, requirements::ClusterIndex cluster,
                     const SimilarityRun* run) {
    const auto isMember = [&](requirements::ItemIndex item) { return review.clusters().clusterOf(item) == cluster; };
    for (const auto& decision : review.decisions()) {
        if (!decision->pair || (decision->pair->verdict == Verdict::Undecided && decision->detail.others.isEmpty())) {
            continue;
        }
        requirements::Pair pair{.from = decision->pair->first, .to = decision->pair->second};
        if (!isMember(pair.from)) {
            std::swap(pair.from, pair.to);
        }
        const auto same = [&](const requirements::Pair& link) {
            return pairKey(link.from, link.to) == pairKey(pair.from, pair.to);
        };
        if (isMember(pair.from) && (decision->verdict() != Verdict::Undecided || std::ranges::none_of(links, same))) {
            pair.score = (run ? run->scoreOf(decision->ends) : std::nullopt).value_or(requirements::Score{NAN, NAN});
            links.push_back(pair);
        }
    }
}

} // namespace

ExactNeighbours findExactNeighbours(const SimilarityRun& run, const std::vector<requirements::ItemIndex>& items,
                                    const Progress& progress) {
    // Deep enough that a member has proposals left after its own cluster and its rejections are taken out.
    constexpr int depth = 1000;
    requirements::Scope scope = requirements::Scope::everything(*run.items());
    scope.queries = items;
    ExactNeighbours found;
    for (const requirements::ItemIndex item : items) {
        found[item];
    }
    for (const requirements::Pair& pair : run.ranking().neighbours(scope, {.top = depth, .exact = true}, progress)) {
        found[pair.from].push_back(pair);
    }
    return found;
}

std::vector<requirements::Pair> linksOfCluster(const Review& review, requirements::ClusterIndex cluster,
                                               const ProposalRules& rules) {
    std::vector<requirements::Pair> links;
    if (rules.run) {
        for (const requirements::ItemIndex member : review.clusters().members(cluster)) {
            const auto proposals = review.clusters().proposals(scoredNeighbours(review, member, rules));
            const auto wanted =
                rules.top > 0 ? std::min<qsizetype>(rules.top, std::ssize(proposals)) : std::ssize(proposals);
            links.insert(links.end(), proposals.begin(), proposals.begin() + wanted);
        }
    }
    addDecidedLinks(links, review, cluster, rules.run.get());
    std::ranges::stable_sort(links, {}, [&](const requirements::Pair& pair) {
        const LinkDecision* decision = review.on(pair.from, pair.to);
        return std::pair(isOpen(decision) ? Verdict::Undecided : decision->verdict(),
                         std::isnan(pair.score.ranking) ? 0 : -pair.score.ranking);
    });
    return links;
}

} // namespace lw::project
