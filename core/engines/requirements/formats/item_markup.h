#pragma once

#include "core/engines/requirements/formats/import.h"
#include "core/engines/requirements/formats/records.h"
#include "core/io/tables/table.h"

namespace lw::requirements {

/// An item and the row of the records from which it was read.
struct ItemRow {
    Item item;
    const io::Row* row = nullptr;
};

/// Makes the items plain text, and says in the contents' notes how many that touched. Throws Error past the limits on
/// HTML.
void removeMarkup(std::vector<ItemRow>& items, const Records& records, Contents& contents, const Progress& progress);

} // namespace lw::requirements
