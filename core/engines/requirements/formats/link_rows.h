#pragma once

#include "core/engines/requirements/formats/import.h"
#include "core/engines/requirements/formats/records.h"

namespace lw::requirements {

/// The table's rows as links, under the mapping in the settings. No row is dropped without a note. Throws Error.
Contents linksOf(const io::Table& table, const QVariantMap& settings, const Progress& progress);

/// The links that the format keeps beside its items. Of the settings only "link-type" counts.
Contents ownLinksOf(const Records& records, const QVariantMap& settings, const Progress& progress);

/// linkTypeOption(), with the default that the table's columns suggest.
Parameter linkTypeOptionFor(const io::Table& table, const QVariantMap& settings);

} // namespace lw::requirements
