// Most concepts have one parent, and the same in both releases. Such a concept "follows" its parent: it loses and gains
// what the parent does. So only the concepts that follow none are walked from, each on behalf of all its followers.
#include "core/engines/rf2/hierarchy/impact.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <ranges>

namespace lw::rf2 {
namespace {

/// Returns for each concept the parent that it follows, or noNode.
std::vector<Node> leadersIn(const HierarchyPair& pair) {
    std::vector<Node> leaders(pair.size(), noNode);
    for (Node node = 0; node < pair.size(); ++node) {
        if (pair.after.parents[node].size() == 1 && !pair.parentsChange(node) && !pair.isTangled(node)) {
            leaders[node] = pair.after.parents[node].front();
        }
    }
    return leaders;
}

/// Adds to each concept's weight those of its followers, and of theirs.
std::vector<quint32> withFollowers(const HierarchyPair& pair, const std::vector<Node>& leaders,
                                   std::vector<quint32> weights) {
    for (const Node node : std::views::reverse(pair.after.order)) {
        if (leaders[node] != noNode) {
            weights[leaders[node]] += weights[node];
        }
    }
    return weights;
}

/// Walks from each start, and returns for each concept the sum of what `weigh` gave the starts below it.
std::vector<quint32> sumsFromBelow(const HierarchyPair& pair, const std::vector<Node>& starts, const Progress& progress,
                                   const std::function<quint32(Node, const AncestorWalk&)>& weigh) {
    constexpr std::size_t grain = 256;
    const auto threads = std::size_t(progress.threads());
    std::vector<AncestorWalk> walks(threads, AncestorWalk(pair));
    std::vector<std::vector<quint32>> sums(threads);
    parallelFor(starts.size(), grain, progress.quiet(), [&](const Chunk& chunk) {
        AncestorWalk& walk = walks[chunk.worker];
        std::vector<quint32>& own = sums[chunk.worker];
        own.resize(pair.size());
        for (const Node start : std::span(starts).subspan(chunk.begin, chunk.end - chunk.begin)) {
            walk.from(start);
            const quint32 weight = weigh(start, walk);
            for (const Node ancestor : walk.before()) {
                own[ancestor] += weight;
            }
            for (const Node ancestor : walk.after()) {
                own[ancestor] += walk.wasAbove(ancestor) ? 0 : weight;
            }
        }
    });
    std::vector<quint32> total(pair.size());
    for (const std::vector<quint32>& own : sums) {
        std::transform(own.begin(), own.end(), total.begin(), total.begin(), std::plus());
    }
    return total;
}

/// Says for each concept whether its own parents, or those of an ancestor, change.
std::vector<bool> touchedIn(const HierarchyPair& pair) {
    std::vector<bool> touched(pair.size());
    std::vector<Node> queue;
    const auto touch = [&](Node node) {
        if (!touched[node] && !pair.isTangled(node)) {
            touched[node] = true;
            queue.push_back(node);
        }
    };
    for (Node node = 0; node < pair.size(); ++node) {
        if (pair.parentsChange(node)) {
            touch(node);
        }
    }
    while (!queue.empty()) {
        const Node node = queue.back();
        queue.pop_back();
        std::ranges::for_each(pair.after.children[node], touch);
    }
    return touched;
}

Impact impactOfWalk(const HierarchyPair& pair, Node root, Node node, const AncestorWalk& walk) {
    const auto stays = [&](Node ancestor) { return walk.isAbove(ancestor); };
    const auto kept = std::size_t(std::ranges::count_if(walk.before(), stays));
    Impact impact{
        .lost = quint32(walk.before().size() - kept), .gained = quint32(walk.after().size() - kept), .origin = node};
    for (const Node parent : pair.before.parents[node]) {
        if (!std::ranges::binary_search(pair.after.parents[node], parent)) {
            (stays(parent) ? impact.hasRedundantParent : impact.losesParent) = true;
        }
    }
    if (root != noNode && impact.ancestorsChange()) {
        const std::vector<Node> left = topLevelsAmong(pair.before, root, node, walk.before());
        const std::vector<Node> entered = topLevelsAmong(pair.after, root, node, walk.after());
        impact.changesTopLevel = !left.empty() && !entered.empty() && left != entered;
    }
    return impact;
}

} // namespace

std::vector<Impact> impactsIn(const HierarchyPair& pair, Node root, const Progress& progress) {
    const std::vector<Node> leaders = leadersIn(pair);
    const std::vector<bool> touched = touchedIn(pair);
    const std::vector<quint32> family = withFollowers(pair, leaders, std::vector<quint32>(pair.size(), 1));
    std::vector<Node> starts;
    for (Node node = 0; node < pair.size(); ++node) {
        if (touched[node] && leaders[node] == noNode) {
            starts.push_back(node);
        }
    }
    std::vector<Impact> impacts(pair.size());
    const std::vector<quint32> below = sumsFromBelow(pair, starts, progress, [&](Node node, const AncestorWalk& walk) {
        impacts[node] = impactOfWalk(pair, root, node, walk);
        return impacts[node].ancestorsChange() ? family[node] - (pair.isInBoth(node) ? 0 : 1) : 0;
    });
    for (const Node node : pair.after.order) {
        if (touched[node] && leaders[node] != noNode) {
            const Impact& led = impacts[leaders[node]];
            impacts[node] = {
                .lost = led.lost, .gained = led.gained, .origin = led.origin, .changesTopLevel = led.changesTopLevel};
        }
    }
    for (Node node = 0; node < pair.size(); ++node) {
        Impact& impact = impacts[node];
        impact.descendants = below[node] + (impact.ancestorsChange() ? family[node] - 1 : 0);
        if (!pair.isInBoth(node)) {
            impact.lost = impact.gained = 0;
        }
    }
    return impacts;
}

std::vector<quint32> countWithin(const HierarchyPair& pair, const std::vector<bool>& marked, const Progress& progress) {
    const std::vector<Node> leaders = leadersIn(pair);
    const std::vector<quint32> family = withFollowers(pair, leaders, {marked.begin(), marked.end()});
    std::vector<Node> starts;
    for (Node node = 0; node < pair.size(); ++node) {
        if (family[node] > 0 && leaders[node] == noNode && !pair.isTangled(node)) {
            starts.push_back(node);
        }
    }
    std::vector<quint32> counts =
        sumsFromBelow(pair, starts, progress, [&](Node node, const AncestorWalk&) { return family[node]; });
    std::ranges::transform(counts, family, counts.begin(), std::plus());
    return counts;
}

std::vector<Node> topLevelsAmong(const Hierarchy& side, Node root, Node node, std::span<const Node> ancestors) {
    const auto isTopLevel = [&](Node each) { return std::ranges::binary_search(side.parents[each], root); };
    std::vector<Node> tops;
    std::ranges::copy_if(ancestors, std::back_inserter(tops), isTopLevel);
    if (isTopLevel(node)) {
        tops.push_back(node);
    }
    std::ranges::sort(tops);
    return tops;
}

} // namespace lw::rf2
