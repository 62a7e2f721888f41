#pragma once

#include "core/analyses/requirements/review/review.h"
#include "core/lists/alike_texts.h"
#include "views/widgets/pictures/graph.h"

#include <QSet>

namespace lw::views {

/// Holds what the graph of a cluster is made from, in positions of the review's items.
struct ClusterDrawing {
    requirements::ClusterIndex cluster{};
    requirements::ItemIndex kept{};
    bool isKeptByChoice = false;
    /// These are in the order in which they deserve room.
    std::span<const requirements::Pair> links;
    /// If this is set, only the links with these identities are drawn.
    std::optional<QSet<quint64>> passing;
    /// These items are drawn whatever their links.
    std::vector<requirements::ItemIndex> guests;
    /// These items are on screen, so the members among them get room before the others.
    std::vector<requirements::ItemIndex> drawnBefore;
    /// This link is drawn whatever its score.
    std::optional<requirements::Pair> selected;
    bool showRejected = false;
    lists::CommonOpenings openings;
};

struct ClusterGraph {
    Graph graph;
    /// These are the items, by their nodes' identities.
    QHash<quint64, requirements::ItemKey> items;
};

/// Returns a cluster's members, the items at the other ends of its first links, and the links among them all. Nodes
/// have their items' identities, and edges those of their rows. A cluster too large to read is drawn in part.
ClusterGraph graphOf(const analyses::Review& review, const ClusterDrawing& drawing);

} // namespace lw::views
