#pragma once

#include "core/io/tables/header_row.h"

#include <optional>

namespace lw::io {

/// Returns the rows below the grid's header, under its names. The rows of a further table below go under that table's
/// own names. If those names do not fit the first table's, reading ends there when the user has chosen the header, and
/// throws Error otherwise.
Table bodyOf(Table grid, std::optional<std::size_t> headerAt, bool isChosen, const KnownColumn& isKnown);

} // namespace lw::io
