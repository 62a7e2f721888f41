#pragma once

#include "core/project/edit.h"
#include "core/project/requirements/item_store.h"

namespace lw::project {

/// The decisions that put what stands on these items' pairs under their new keys, each with its author and time, and
/// clear the pairs that are left. The count is of those that move.
struct MovedDecisions {
    std::vector<Decision> decisions;
    qsizetype count = 0;
};

MovedDecisions decisionsFollowing(const History& history, const NewIds& ids);

/// Gives items other ids, all at once, and takes their decisions along. Throws Error as renameItems() does.
Edit changeIds(NewIds ids);

/// "moved from R-1 and R-2", "moved to …", or an empty string if no change of ids made the entry.
QString movementOf(const Decision& decision);

} // namespace lw::project
