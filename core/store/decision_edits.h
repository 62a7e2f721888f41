#pragma once

#include "core/store/edit.h"

namespace lw::store {

/// Appends to the history those decisions that differ from what stands, each on a subject of its own. An author or
/// time that is left out is the analyst, now. Taking it back appends the judgements that stood before.
Edit recordDecisions(std::vector<Decision> decisions);

} // namespace lw::store
