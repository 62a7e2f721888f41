#pragma once

#include "core/engines/requirements/item_set.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// Whether the term names a field by its key, which holds in every language, or by its title.
bool namesField(const FilterTerm& term, const QString& key, const QString& title);

/// For each item, whether it meets the term: in the field named, or else in its id, name, text or any field.
std::vector<bool> itemsMeeting(const requirements::ItemSet& items, const FilterTerm& term, const Progress& progress);

} // namespace lw::views
