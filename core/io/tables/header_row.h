#pragma once

#include "core/io/tables/table.h"

#include <functional>
#include <span>

/// A grid is a table as it lies in a file: its cells are numbered by position, and its header is one of its rows.
namespace lw::io {

/// Whether the caller has a use for a column of this name. It tells a header from the titles above it, the right
/// separator from the others, and a sheet of data from a cover sheet. May be empty.
using KnownColumn = std::function<bool(const QString& name)>;

struct Header {
    /// Among the grid's rows.
    std::size_t row = 0;
    int knownNames = 0;
    /// This is true if even this row is data, so that the grid has no header.
    bool isData = false;
    /// This is true if the rows above it are not just titles, so that taking it would lose them.
    bool hasRowsAbove = false;
};

/// Returns the row near the top that is most like a header. The grid must have rows.
Header likeliestHeader(const Table& grid, const KnownColumn& isKnown);

/// Returns whether the text is short enough for a name, and the caller knows it.
bool isKnownName(const QString& text, const KnownColumn& isKnown);
/// Returns how many of the row's texts the other row has too, in any position and letter case.
int countSharedNames(const Row& row, const Row& other);
/// Returns whether the row holds values like those of the first few others, and not names for them.
bool looksLikeData(const Row& row, std::span<const Row> others, const KnownColumn& isKnown);
/// Returns whether there is an empty line between two rows that follow each other.
bool isSetApart(const Row& above, const Row& row);

} // namespace lw::io
