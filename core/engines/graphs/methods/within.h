#pragma once

#include "core/base/parameter.h"
#include "core/engines/graphs/simrank/simrank.h"

namespace lw::graphs {

/// Those of SimRank within one graph, which by default follows incoming edges, as Jeh and Widom define it.
Parameters withinParameters();
SimRankSettings withinSettingsOf(const QVariantMap& settings);
/// Says so if the graph is too large for exact scores.
QStringList withinNotes(const Graph& graph, const SimRankSettings& settings);

} // namespace lw::graphs
