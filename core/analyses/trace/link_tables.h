#pragma once

#include "core/analyses/trace/labelling.h"

namespace lw::analyses {

/// Returns graphs::linkTable() with only the links that pass the filter, and with each one's change. For requirements
/// the difference in the wording follows, and for other graphs with their evidence the amount of change and the move.
io::TableView linksWhere(const Where& where, const Labelling& labelling, bool withEvidence, const Progress& progress);

/// Returns whether any node or edge that passes the filter has changed.
bool hasChangesWhere(const Where& where, const Labelling& labelling, const Progress& progress);

} // namespace lw::analyses
