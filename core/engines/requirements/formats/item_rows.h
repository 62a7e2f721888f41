#pragma once

#include "core/engines/requirements/formats/import.h"
#include "core/engines/requirements/formats/records.h"

namespace lw::requirements {

/// The items of the records under the mapping in the settings, with the links that the format keeps beside them.
/// No row is dropped or given an id without a note. Throws Error, also if two different rows have one id.
Contents itemsOf(const Records& records, const QVariantMap& settings, const QString& source, const Progress& progress);

/// Whether the id is one of those that are made up for rows without any.
bool isDerivedId(const QString& id);

} // namespace lw::requirements
