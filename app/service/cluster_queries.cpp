#include "app/service/cluster_queries.h"

#include "app/service/pair_queries.h"

// A few proposals nearly always come from the few best neighbours. So only those are looked at first, and all the
// others only if they could change the answer.

namespace lw::service {
namespace {

requirements::Search shortSearch(const Model& model, int most) {
    constexpr int largestShortList = 1000;
    constexpr int spare = 32;
    return {.top = most >= 0 && most <= largestShortList ? 2 * most + spare : 0,
            .threshold = *model.options().threshold,
            .exact = true};
}

std::vector<requirements::Pair> proposalsFrom(const Model& model, requirements::ItemIndex item,
                                              std::vector<requirements::Pair> neighbours,
                                              const requirements::Search& search, int most) {
    const requirements::Clusters& clusters = model.review().clusters();
    const bool isCut = search.top > 0 && std::ssize(neighbours) == search.top;
    if (!isCut && requirements::Score().passes(search.threshold)) {
        addZeroPairs(model, item, neighbours);
    }
    std::vector<requirements::Pair> proposals = clusters.proposals(neighbours);
    if (most >= 0 && std::ssize(proposals) > most) {
        proposals.resize(most);
    }
    // A tie within a cluster, and then one between clusters, may each reach down by the tolerance.
    const bool isSettled =
        !isCut || (std::ssize(proposals) == most &&
                   proposals.back().score.ranking - neighbours.back().score.ranking > 2 * requirements::scoreTolerance);
    if (isSettled) {
        return proposals;
    }
    const requirements::Search whole = shortSearch(model, -1);
    const requirements::Scope scope{.queries = {item}, .candidates = std::vector(model.items().size(), true)};
    return proposalsFrom(model, item, model.ranking()->neighbours(scope, whole, Progress(1)), whole, most);
}

void forEachClusterLink(const Model& model, const Items& items, int most, const Progress& progress,
                        const std::function<void(const Dependency&)>& take) {
    const requirements::Search search = shortSearch(model, most);
    forEachQuery(model, items, std::vector(model.items().size(), most != 0), search, progress,
                 [&](requirements::ItemIndex item, std::vector<requirements::Pair> neighbours) {
                     for (const requirements::Pair& pair : model.accepted(item)) {
                         take({.pair = pair, .isAccepted = true});
                     }
                     if (most != 0) {
                         for (const auto& pair : proposalsFrom(model, item, std::move(neighbours), search, most)) {
                             take({.pair = pair});
                         }
                     }
                 });
}

} // namespace

std::vector<Dependency> clusterLinksOf(const Model& model, requirements::ItemIndex item, int most) {
    std::vector<Dependency> links;
    if (model.options().isClustered()) {
        forEachClusterLink(model, {item}, most, Progress(1), [&](const Dependency& link) { links.push_back(link); });
    }
    return links;
}

void findClusterLinks(const Model& model, int most, Pages& pages, const Progress& progress) {
    // For each item whose turn is to come, the earlier ones that had a link to it, which so are in order.
    std::vector<Items> linkedFrom(model.items().size());
    std::size_t passed = 0;
    forEachClusterLink(model, allItems(model), most, progress, [&](const Dependency& link) {
        const auto [from, to] = std::pair(link.pair.from, link.pair.to);
        for (; passed < position(from); ++passed) {
            linkedFrom[passed] = Items();
        }
        if (from < to) {
            linkedFrom[position(to)].push_back(from);
        }
        if (!std::ranges::binary_search(linkedFrom[position(from)], to)) {
            pages.add(link);
        }
    });
}

} // namespace lw::service
