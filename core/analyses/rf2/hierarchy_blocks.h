#pragma once

#include "core/analyses/rf2/release_run.h"

namespace lw::analyses {

/// Adds to the report's chapter what happens to the concepts as wholes, and the concepts whose ancestors change.
void addHierarchyBlocks(Chapter& chapter, const Brief& brief, const rf2::Diff& diff);

} // namespace lw::analyses
