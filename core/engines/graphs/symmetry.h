#pragma once

#include "core/base/progress.h"
#include "core/engines/graphs/refinement.h"

#include <optional>

namespace lw::graphs {

/// Of a refinement of two graphs of equal size, the first's vertices before the second's: for each of the first's, its
/// vertex in an isomorphism that keeps the classes. Empty if there is none, or if the effort, which is counted down in
/// steps, ran out first and is then below 0.
std::optional<std::vector<Index>> findIsomorphism(const Refinement& both, qint64& effort);

/// How many vertices a vertex can be exchanged with, itself included.
struct OrbitSize {
    /// So many were shown to be.
    Index least = 1;
    /// More than that only where the search was given up.
    Index most = 1;
};

/// Vertices of one class look alike, but need not be symmetric: in a graph whose degrees are all the same, all do. This
/// looks for the symmetries themselves, with an effort that is linear in the size of the graph.
std::vector<OrbitSize> orbitSizes(const Refinement& refinement, const Progress& progress);

} // namespace lw::graphs
