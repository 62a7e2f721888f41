#pragma once

#include "core/base/progress.h"
#include "core/engines/graphs/graph.h"

#include <QPointF>

#include <span>

namespace lw::graphs {

/// Places the nodes of a small graph so that their distances follow the lengths of the paths between them, with the
/// longer extent upright. The places fill the square from 0 to 1. Time and memory are quadratic.
std::vector<QPointF> layOut(Index nodeCount, std::span<const Edge> edges, const Progress& progress);

} // namespace lw::graphs
