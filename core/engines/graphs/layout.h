#pragma once

#include "core/base/progress.h"
#include "core/engines/graphs/graph.h"

#include <QRectF>

#include <span>

namespace lw::graphs {

/// Places the nodes of a small graph so that their distances follow the lengths of the paths between them, with the
/// longer extent upright. The places fill the square from 0 to 1. Time and memory are quadratic.
std::vector<QPointF> layOut(Index nodeCount, std::span<const Edge> edges, const Progress& progress);

struct WantedBox {
    QPointF centre;
    QSizeF size;
    /// It is put at its centre, whatever else is there.
    bool isFixed = false;
};

/// Puts each box in turn at the free place in the area that is nearest to its centre, with the more air around it the
/// more room there is. A box overlaps others only if no place is free.
std::vector<QRectF> placeApart(std::span<const WantedBox> wanted, const QSizeF& area, const Progress& progress);

} // namespace lw::graphs
