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

/// Places the item's nodes and their neighbours in either graph, but no more than so many. If the earlier surroundings
/// are the same item's, the nodes that they have stay where they are.
Surroundings placeAround(const analyses::Labelling& labelling, const analyses::TracedItem& item, std::size_t most,
                         const Surroundings& earlier, const Progress& progress);

/// The same part of both graphs, as it is drawn.
struct GraphScene {
    struct Node {
        graphs::NodeIndex node = 0;
        QPointF place;
        graphs::Label label = graphs::Label::Matched;
        /// Its short name. A requirement goes by its id, since its title is a sentence.
        QString name;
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
};

GraphScene sceneOf(const analyses::Labelling& labelling, const NodePlaces& places);

/// For each node of both graphs, whether the list has it or one of its edges.
using ListedNodes = graphs::BySide<std::vector<bool>>;

ListedNodes nodesAmong(const analyses::LinkRows& rows, const lists::RowOrder& listed);

} // namespace lw::views
