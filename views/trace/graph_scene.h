#pragma once

#include "views/trace/link_listing.h"

#include <QPointF>

namespace lw::views {

/// Where some nodes of both graphs lie, from 0 to 1. Counterparts share a place.
using NodePlaces = graphs::BySide<QMap<graphs::NodeIndex, QPointF>>;

/// The places of the nodes around an item.
struct Surroundings {
    std::optional<analyses::TracedItem> item;
    NodePlaces places;
};

/// Whether the graphs are small enough to be drawn whole.
bool fitsOnScreen(const analyses::Labelling& labelling);
NodePlaces placeWholeGraphs(const analyses::Labelling& labelling, const Progress& progress);
/// Places the item's nodes and those up to so many steps from them in either graph, but no more than so many. If the
/// earlier surroundings are the same item's, the nodes that they have stay where they are.
Surroundings placeAround(const analyses::Labelling& labelling, const analyses::TracedItem& item, int steps,
                         std::size_t most, const Surroundings& earlier, const Progress& progress);

/// Both graphs, or the same part of each, as they are drawn.
struct GraphScene {
    struct Node {
        graphs::NodeIndex node = 0;
        QPointF place;
        graphs::Label label = graphs::Label::Matched;
        /// Its title, or else its id. A requirement goes by its id, since its title is a sentence.
        QString name;
        bool isListed = true;
    };

    struct Edge {
        QPointF from;
        QPointF to;
        graphs::Label label = graphs::Label::Matched;
    };

    graphs::BySide<std::vector<Node>> nodes;
    graphs::BySide<std::vector<Edge>> edges;
    bool directed = false;
    bool ofRequirements = false;
    /// Whether some nodes are left out of the list.
    bool isNarrowed = false;
};

/// The places may be from an earlier labelling: a node that has since got another counterpart moves to that one's.
GraphScene sceneOf(const analyses::Labelling& labelling, const NodePlaces& places);

/// For each node of both graphs, whether the list has it or one of its edges.
using ListedNodes = graphs::BySide<std::vector<bool>>;

ListedNodes nodesAmong(const analyses::LinkRows& rows, const lists::RowOrder& listed);
void fadeUnlisted(GraphScene& scene, const ListedNodes& listed);

} // namespace lw::views
