#pragma once

#include "core/engines/graphs/matching.h"

namespace lw::graphs {

/// The size of two sorted multisets' intersection over that of their union. They must not both be empty.
double jaccardOf(std::span<const quint64> one, std::span<const quint64> other);

/// The `jaccard` method. Equal nodes score 1. Otherwise the score is the mean Jaccard score of each list attribute, of
/// the other attributes together, and of the neighbours; a part that is empty on both sides is left out.
Matching linkByJaccard(const SharedComparison& comparison, const Guidance& guidance, const Progress& progress);

} // namespace lw::graphs
