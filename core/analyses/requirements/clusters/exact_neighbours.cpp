#include "core/analyses/requirements/clusters/neighbourhood.h"

namespace lw::analyses {

using requirements::ItemIndex;

ExactNeighbours findExactNeighbours(const SimilarityRun& run, const std::vector<ItemIndex>& items,
                                    const Progress& progress) {
    // Deep enough that a member has proposals left after its own cluster and its rejections are taken out.
    constexpr int depth = 1000;
    const requirements::Scope& scope = run.scope();
    std::vector<bool> isQuery(run.items()->size());
    std::ranges::for_each(scope.queries, [&](ItemIndex query) { isQuery[position(query)] = true; });
    const auto sidesOf = [&](std::size_t at) { return std::pair<bool, bool>(isQuery[at], scope.candidates[at]); };

    ExactNeighbours found;
    std::map<std::pair<bool, bool>, std::vector<ItemIndex>> bySides;
    for (const ItemIndex item : items) {
        found[item];
        bySides[sidesOf(position(item))].push_back(item);
    }
    for (const auto& [sides, queries] : bySides) {
        requirements::Scope opposite{.queries = queries, .candidates = std::vector<bool>(isQuery.size())};
        for (std::size_t at = 0; at < isQuery.size(); ++at) {
            opposite.candidates[at] = (sides.first && scope.candidates[at]) || (sides.second && isQuery[at]);
        }
        for (const auto& pair : run.ranking().neighbours(opposite, {.top = depth, .exact = true}, progress)) {
            if (!scope.earlierOnly || run.isOneWay(pair)) {
                found[pair.from].push_back(pair);
            }
        }
    }
    return found;
}

bool haveSameNeighbours(const SimilarityRun* first, const SimilarityRun* second) {
    if (!first || !second || first == second) {
        return first == second;
    }
    const auto partsOf = [](const requirements::Scope& scope) {
        return std::tie(scope.earlierOnly, scope.queries, scope.candidates);
    };
    return &first->ranking() == &second->ranking() && partsOf(first->scope()) == partsOf(second->scope());
}

} // namespace lw::analyses
