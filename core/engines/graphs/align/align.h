#pragma once

#include "core/engines/graphs/matching.h"

namespace lw::graphs {

/// The default method. It links nodes one-to-one by their attributes, ids and neighbourhoods, weighing each by how well
/// it has held in this very pair. A link's score is the chance that it is right and no alternative is.
Matching align(const SharedComparison& comparison, const Guidance& guidance, const Progress& progress);

} // namespace lw::graphs
