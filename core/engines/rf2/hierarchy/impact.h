#pragma once

#include "core/engines/rf2/hierarchy/ancestor_walk.h"

namespace lw::rf2 {

/// What a release does to one concept's place in the hierarchy. Nothing is known of a tangled concept.
struct Impact {
    /// These count ancestors, and are 0 unless the concept has a parent in both releases.
    quint32 lost = 0;
    quint32 gained = 0;
    /// Counts the descendants, in either release, whose ancestors change.
    quint32 descendants = 0;
    /// This is the concept itself, or an ancestor that loses and gains the same ancestors and is quicker to walk from.
    Node origin = noNode;
    /// A former parent is no ancestor any more.
    bool losesParent = false;
    /// A former parent is still an ancestor.
    bool hasRedundantParent = false;
    /// The concept leaves or enters a top-level hierarchy, and is in one before and after.
    bool changesTopLevel = false;

    bool ancestorsChange() const { return lost + gained > 0; }
};

/// Returns the impact on each concept. The children of the root, which may be noNode, head the top-level hierarchies.
std::vector<Impact> impactsIn(const HierarchyPair& pair, Node root, const Progress& progress);

/// Counts for each concept the marked ones among itself and its descendants in either release. A tangled concept counts
/// only for itself.
std::vector<quint32> countWithin(const HierarchyPair& pair, const std::vector<bool>& marked, const Progress& progress);

/// Returns the top-level concepts of one side among a concept and its ancestors there, in ascending order.
std::vector<Node> topLevelsAmong(const Hierarchy& side, Node root, Node node, std::span<const Node> ancestors);

} // namespace lw::rf2
