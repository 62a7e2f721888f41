#pragma once

#include "core/base/parameter.h"
#include "core/io/table.h"

#include <functional>

/// A grid is a table as it lies in a file: its cells are numbered by position, and its header is one of its rows.
namespace lw::io {

/// Whether the caller has a use for a column of this name. It tells a header from the titles above it, the right
/// separator from the others, and a sheet of data from a cover sheet. May be empty.
using KnownColumn = std::function<bool(const QString& name)>;

struct Header {
    /// Among the grid's rows.
    std::size_t row = 0;
    int knownNames = 0;
};

/// The "header" option.
Parameter headerOption();

/// The row near the top that is most like a header. The grid must have rows.
Header likeliestHeader(const Table& grid, const KnownColumn& isKnown);

/// The rows below the header, under its names; a column without one is called "Column 3". What is left out or assumed
/// is in the notes. Throws Error if there is no table.
Table withNamedColumns(Table grid, const QVariantMap& options, const KnownColumn& isKnown);

} // namespace lw::io
