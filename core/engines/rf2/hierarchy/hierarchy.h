#pragma once

#include "core/base/progress.h"

#include <limits>
#include <span>
#include <vector>

/// The is-a hierarchy as a graph of numbered concepts. Nothing in this folder recurses or stores a transitive closure,
/// so memory grows only with the concepts and their is-a relationships, however deep they go.
namespace lw::rf2 {

/// A concept's number, which is the same in both releases.
using Node = quint32;
constexpr Node noNode = std::numeric_limits<Node>::max();

struct IsA {
    Node child = noNode;
    Node parent = noNode;

    auto operator<=>(const IsA&) const = default;
};

/// The parents, or the children, of every concept.
class Neighbours {
public:
    Neighbours() = default;
    /// Lists each relationship's `to` under its `from`, and keeps their order.
    Neighbours(std::size_t size, std::span<const IsA> relationships, Node IsA::* from, Node IsA::* to);

    std::span<const Node> operator[](Node node) const {
        return {m_nodes.data() + m_starts[node], m_nodes.data() + m_starts[node + 1]};
    }

private:
    std::vector<quint32> m_starts;
    std::vector<Node> m_nodes;
};

/// The hierarchy of one release.
struct Hierarchy {
    Hierarchy() = default;
    /// The relationships must be ascending and distinct.
    Hierarchy(std::size_t size, std::span<const IsA> relationships);

    /// Both list their concepts in ascending order.
    Neighbours parents;
    Neighbours children;
    /// Parents come before their children. Concepts that are tangled are left out.
    std::vector<Node> order;
    /// Says for each concept whether it lies on a cycle or below one.
    std::vector<bool> tangled;
};

/// The hierarchies of the previous and the new release.
struct HierarchyPair {
    Hierarchy before;
    Hierarchy after;

    std::size_t size() const { return before.tangled.size(); }
    bool isTangled(Node node) const { return before.tangled[node] || after.tangled[node]; }
    bool parentsChange(Node node) const;
    /// Returns whether the concept has a parent in both releases. Only then are its ancestors compared.
    bool isInBoth(Node node) const { return !before.parents[node].empty() && !after.parents[node].empty(); }
    /// Returns the concept's children in either release, in ascending order.
    std::vector<Node> childrenOf(Node node) const;
    /// Says for each concept whether it is a descendant of this one in either release.
    std::vector<bool> descendantsOf(Node node) const;
};

} // namespace lw::rf2
