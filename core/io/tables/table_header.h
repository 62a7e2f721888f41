#pragma once

#include "core/base/parameter.h"
#include "core/io/tables/header_row.h"

namespace lw::io {

/// The "header" option.
Parameter headerOption();

/// The rows below the header, under its names; a column without one is called "Column 3". What is left out or assumed
/// is in the notes. Throws Error if there is no table, or if it is unclear where it starts.
Table withNamedColumns(Table grid, const QVariantMap& options, const KnownColumn& isKnown);

} // namespace lw::io
