#pragma once

#include "core/engines/requirements/item.h"
#include "core/store/edit.h"

namespace lw::analyses {

/// Throws Error if its source has the id already.
store::Edit addItem(const requirements::Item& item);

/// Replaces the item with its key. Decisions stay, and need another look if its name or text changed.
store::Edit changeItem(const requirements::Item& item);

/// Deletes or restores. Decisions on a deleted item stay in the history and come back with it.
store::Edit setDeleted(std::vector<requirements::ItemKey> keys, bool deleted);

} // namespace lw::analyses
