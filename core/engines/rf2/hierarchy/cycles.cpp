#include "core/engines/rf2/hierarchy/cycles.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <unordered_map>

namespace lw::rf2 {
namespace {

/// Returns the tangled concepts in the order in which a depth-first search down the hierarchy leaves them.
std::vector<Node> tangledInPostorder(const Hierarchy& hierarchy) {
    struct Visit {
        Node node = noNode;
        quint32 nextChild = 0;
    };
    std::vector<bool> waiting = hierarchy.tangled;
    std::vector<Node> finished;
    std::vector<Visit> path;
    const auto enter = [&](Node node) {
        if (waiting[node]) {
            waiting[node] = false;
            path.push_back({.node = node});
        }
    };
    for (Node start = 0; start < waiting.size(); ++start) {
        for (enter(start); !path.empty();) {
            Visit& visit = path.back();
            if (const auto children = hierarchy.children[visit.node]; visit.nextChild < children.size()) {
                enter(children[visit.nextChild++]);
            } else {
                finished.push_back(visit.node);
                path.pop_back();
            }
        }
    }
    return finished;
}

/// Gives the concept, and those of its tangled ancestors that are in no set yet, a set that is named after it.
std::vector<Node> gatherSet(const Hierarchy& hierarchy, Node first, std::vector<Node>& setOf) {
    std::vector<Node> members{first};
    setOf[first] = first;
    for (std::size_t next = 0; next < members.size(); ++next) {
        for (const Node parent : hierarchy.parents[members[next]]) {
            if (hierarchy.tangled[parent] && setOf[parent] == noNode) {
                setOf[parent] = first;
                members.push_back(parent);
            }
        }
    }
    std::ranges::sort(members);
    return members;
}

/// Returns the first new is-a within the set, or else its first. A set of one concept may have none.
std::optional<IsA> likelyCulprit(const HierarchyPair& pair, std::span<const Node> members,
                                 const std::vector<Node>& setOf) {
    std::optional<IsA> first;
    for (const Node child : members) {
        for (const Node parent : pair.after.parents[child]) {
            if (setOf[parent] != setOf[child]) {
                continue;
            }
            if (!std::ranges::binary_search(pair.before.parents[child], parent)) {
                return IsA{child, parent};
            }
            first = first.value_or(IsA{child, parent});
        }
    }
    return first;
}

/// Searches down from the child to its own parent, so that the way back is the cycle in its order.
Cycle shortestCycleThrough(const Hierarchy& hierarchy, const IsA& isA, const std::vector<Node>& setOf) {
    std::unordered_map<Node, Node> reachedFrom{{isA.child, noNode}};
    std::vector<Node> queue{isA.child};
    for (std::size_t next = 0; !reachedFrom.contains(isA.parent); ++next) {
        const Node node = queue[next];
        for (const Node child : hierarchy.children[node]) {
            if (setOf[child] == setOf[node] && reachedFrom.try_emplace(child, node).second) {
                queue.push_back(child);
            }
        }
    }
    Cycle cycle{isA.child};
    for (Node node = isA.parent; node != isA.child; node = reachedFrom.at(node)) {
        cycle.push_back(node);
    }
    return cycle;
}

} // namespace

// The sets are the strongly connected components, which Kosaraju's two searches find.
std::vector<Cycle> cyclesIn(const HierarchyPair& pair) {
    const std::vector<Node> postorder = tangledInPostorder(pair.after);
    std::vector<Node> setOf(postorder.empty() ? 0 : pair.size(), noNode);
    std::vector<Cycle> cycles;
    for (const Node node : std::views::reverse(postorder)) {
        if (setOf[node] != noNode) {
            continue;
        }
        if (const auto culprit = likelyCulprit(pair, gatherSet(pair.after, node, setOf), setOf)) {
            cycles.push_back(shortestCycleThrough(pair.after, *culprit, setOf));
        }
    }
    std::ranges::sort(cycles);
    return cycles;
}

} // namespace lw::rf2
