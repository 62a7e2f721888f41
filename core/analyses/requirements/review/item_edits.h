#pragma once

#include "core/analyses/vocabulary.h"

namespace lw::analyses {

/// Returns an edit that adds the item. It throws Error if the item's source already has the id.
Edit addItem(const requirements::Item& item);

/// Returns an edit that replaces the item with the same key. Its decisions are kept, and become suspect if its name or
/// text changed.
Edit changeItem(const requirements::Item& item);

/// Returns an edit that deletes or restores the items. Decisions on a deleted item stay in the history, and are
/// restored with it.
Edit setDeleted(std::vector<requirements::ItemKey> keys, bool deleted);

} // namespace lw::analyses
