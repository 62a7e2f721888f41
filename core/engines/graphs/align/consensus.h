#pragma once

#include "core/engines/graphs/align/link_model.h"

namespace lw::graphs {

/// A first mapping for graphs whose attributes say little and whose neighbourhoods have all changed a bit. Every pair
/// starts with how alike its degrees and clustering are, and is then strengthened, round after round, by the strength
/// of its neighbours' pairs. As that takes quadratic memory, only the best-connected nodes of a large graph take part.
void linkByConsensus(const LinkModel& model, Pairing& pairing, const Progress& progress);

} // namespace lw::graphs
