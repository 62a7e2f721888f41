#pragma once

#include "core/engines/graphs/align/link_model.h"

namespace lw::graphs {

/// Where nearly all ids have held, links the nodes that have the same id although their edges speak for others: two
/// servers that have exchanged their clients have not exchanged their names. Ids that are no names may have shifted
/// along a row, so these are restored only among equal nodes, and where they were merely exchanged or left unlinked.
void restoreNamesakes(const LinkModel& model, Pairing& pairing);

} // namespace lw::graphs
