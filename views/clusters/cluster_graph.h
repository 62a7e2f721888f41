#pragma once

#include "core/analyses/requirements/review.h"
#include "core/lists/alike_texts.h"
#include "views/widgets/graph.h"

namespace lw::views {

/// What the graph of a cluster is made from, in places of the review's items.
struct ClusterDrawing {
    requirements::ClusterIndex cluster{};
    /// In the order in which they deserve room.
    std::span<const requirements::Pair> links;
    /// Items that are drawn whatever their links.
    std::vector<requirements::ItemIndex> guests;
    /// It is drawn whatever its score.
    std::optional<requirements::Pair> selected;
    bool showRejected = false;
    lists::CommonOpenings openings;
};

struct ClusterGraph {
    Graph graph;
    /// By their nodes' identities.
    QHash<quint64, requirements::ItemKey> items;
};

/// A cluster's members, the items at the other ends of its first links, and the links among them all. Nodes have their
/// items' identities, and edges those of their rows. A cluster too large to read is drawn in part.
ClusterGraph graphOf(const analyses::Review& review, const ClusterDrawing& drawing);

} // namespace lw::views
