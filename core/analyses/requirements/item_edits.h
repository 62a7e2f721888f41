#pragma once

#include "core/analyses/vocabulary.h"

namespace lw::analyses {

/// Throws Error if its source has the id already.
Edit addItem(const requirements::Item& item);

/// Replaces the item with its key. Decisions stay, and need another look if its name or text changed.
Edit changeItem(const requirements::Item& item);

/// Deletes or restores. Decisions on a deleted item stay in the history and come back with it.
Edit setDeleted(std::vector<requirements::ItemKey> keys, bool deleted);

} // namespace lw::analyses
