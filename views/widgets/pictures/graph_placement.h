#pragma once

#include "views/widgets/pictures/graph.h"

#include <QHash>
#include <QPoint>

namespace lw::views {

/// Maps a node's identity to its place on a grid whose odd rows are shifted like bricks: x counts half columns, and is
/// odd where y is. No two nodes share a place, so cards that fit a cell never overlap.
using Placement = QHash<quint64, QPoint>;

/// Returns a place for every node. Nodes that have an earlier place keep it, so that an edit moves nothing. The others,
/// central ones first, each take the free place nearest to their placed neighbours.
Placement placeNodes(const Graph& graph, const Placement& earlier);

} // namespace lw::views
