#include "core/analyses/requirements/neighbourhood.h"

#include <cmath>
#include <set>

namespace lw::analyses {
namespace {

/// The first proposals from a member's neighbours, which are places in the run's items and best first.
std::vector<requirements::Pair> proposalsAmong(std::span<const requirements::Pair> neighbours,
                                               requirements::ItemIndex member, const Review& review,
                                               const ProposalRules& rules) {
    const requirements::ItemSet& runItems = *rules.run->items();
    const std::size_t wanted = rules.top > 0 ? rules.top : neighbours.size();
    std::vector<requirements::Pair> read;
    std::set<requirements::ClusterIndex> reached;
    for (const requirements::Pair& pair : neighbours) {
        // Once enough other clusters are reached, only a tie can change what is proposed.
        if (!pair.score.passes(rules.threshold) ||
            (reached.size() >= wanted && !pair.score.passes(read.back().score.ranking))) {
            break;
        }
        const auto other = &runItems == review.items().get() ? pair.to : review.items()->find(runItems[pair.to].key);
        if (other && review.clusters().clusterOf(*other) != review.clusters().clusterOf(member) &&
            verdictOf(review.on(member, *other)) == Verdict::Undecided) {
            read.push_back({.from = member, .to = *other, .score = pair.score});
            reached.insert(review.clusters().clusterOf(*other));
        }
    }
    std::vector<requirements::Pair> proposals = review.clusters().proposals(read);
    proposals.resize(std::min(proposals.size(), wanted));
    return proposals;
}

std::vector<requirements::Pair> proposalsFor(requirements::ItemIndex member, const Review& review,
                                             const ProposalRules& rules) {
    const auto query = rules.run ? rules.run->items()->find((*review.items())[member].key) : std::nullopt;
    if (!query) {
        return {};
    }
    if (rules.exact && rules.exact->contains(*query)) {
        return proposalsAmong(rules.exact->at(*query), member, review, rules);
    }
    return proposalsAmong(rules.run->neighboursOf(*query), member, review, rules);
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
    for (auto& [item, pairs] : found) {
        pairs = run.rescored(std::move(pairs));
    }
    return found;
}

std::vector<requirements::Pair> linksOfCluster(const Review& review, requirements::ClusterIndex cluster,
                                               const ProposalRules& rules) {
    std::vector<requirements::Pair> links;
    for (const requirements::ItemIndex member : review.clusters().members(cluster)) {
        std::ranges::copy(proposalsFor(member, review, rules), std::back_inserter(links));
    }
    addDecidedLinks(links, review, cluster, rules.run.get());
    std::ranges::stable_sort(links, {}, [&](const requirements::Pair& pair) {
        const LinkDecision* decision = review.on(pair.from, pair.to);
        return std::pair(isToReview(standingOfPair(decision)) ? Verdict::Undecided : decision->verdict(),
                         std::isnan(pair.score.ranking) ? 0 : -pair.score.ranking);
    });
    return links;
}

} // namespace lw::analyses
