#include "core/engines/rf2/hierarchy/hierarchy.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace lw::rf2 {

Neighbours::Neighbours(std::size_t size, std::span<const IsA> relationships, Node IsA::* from, Node IsA::* to)
    : m_starts(size + 1), m_nodes(relationships.size()) {
    for (const IsA& each : relationships) {
        ++m_starts[each.*from];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (const IsA& each : std::views::reverse(relationships)) {
        m_nodes[--m_starts[each.*from]] = each.*to;
    }
}

Hierarchy::Hierarchy(std::size_t size, std::span<const IsA> relationships)
    : parents(size, relationships, &IsA::child, &IsA::parent), children(size, relationships, &IsA::parent, &IsA::child),
      tangled(size, true) {
    // Kahn's algorithm: a concept takes its place once all its parents have theirs, which on a cycle is never.
    std::vector<quint32> waiting(size);
    order.reserve(size);
    for (Node node = 0; node < size; ++node) {
        waiting[node] = quint32(parents[node].size());
        if (waiting[node] == 0) {
            order.push_back(node);
        }
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        tangled[order[next]] = false;
        for (const Node child : children[order[next]]) {
            if (--waiting[child] == 0) {
                order.push_back(child);
            }
        }
    }
}

bool HierarchyPair::parentsChange(Node node) const {
    return !std::ranges::equal(before.parents[node], after.parents[node]);
}

std::vector<Node> HierarchyPair::childrenOf(Node node) const {
    std::vector<Node> children;
    std::ranges::set_union(before.children[node], after.children[node], std::back_inserter(children));
    return children;
}

std::vector<bool> HierarchyPair::descendantsOf(Node node) const {
    std::vector<bool> inEither(size());
    for (const Hierarchy* side : {&before, &after}) {
        std::vector<bool> seen(size());
        std::vector<Node> queue{node};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const Node child : side->children[queue[next]]) {
                if (!seen[child]) {
                    seen[child] = true;
                    inEither[child] = true;
                    queue.push_back(child);
                }
            }
        }
    }
    return inEither;
}

} // namespace lw::rf2
