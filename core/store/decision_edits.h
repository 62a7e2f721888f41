#pragma once

#include "core/store/edit.h"

namespace lw::store {

/// Returns an edit that appends to the history those decisions that differ from the current ones. Each must have its
/// own subject. A missing author or time defaults to the analyst and now. Undoing it appends the earlier judgements
/// again.
Edit recordDecisions(std::vector<Decision> decisions);

} // namespace lw::store
