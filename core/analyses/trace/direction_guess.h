#pragma once

#include "core/analyses/trace/trace_run.h"

namespace lw::analyses {

/// Whether the files leave the direction of edges open, and list them as those of an undirected graph are listed.
bool seemsUndirected(const TraceCase& source);

} // namespace lw::analyses
