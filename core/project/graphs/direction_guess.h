#pragma once

#include "core/project/graphs/trace_run.h"

namespace lw::project {

/// Whether the files leave the direction of edges open, and list them as those of an undirected graph are listed.
bool seemsUndirected(const TraceCase& source);

} // namespace lw::project
