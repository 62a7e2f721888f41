#pragma once

#include "core/engines/requirements/clusters/clusters.h"

namespace lw::requirements {

/// Clusters as the connected components of the accepted pairs that merge. There is at most one decision on a pair.
SharedClusters buildConnectedClusters(SharedItems items, std::span<const DecidedPair> decisions);

} // namespace lw::requirements
