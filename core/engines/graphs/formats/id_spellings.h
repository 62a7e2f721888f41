#pragma once

#include "core/engines/graphs/graph.h"

namespace lw::graphs {

/// Throws Error if the graph in this file has an id such as 2.0 or 2E+00 where the other, which may be the same, has 2.
/// pandas and spreadsheets write whole numbers so. Beside an id such as 2.1 they are versions or sections, and may
/// differ.
void refuseDecimalIds(const QString& path, const Graph& graph, const Graph& other);

} // namespace lw::graphs
