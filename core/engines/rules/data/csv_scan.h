#pragma once

#include "core/engines/rules/data/data_text.h"
#include "core/io/tables/header_row.h"

/// Finds the cells of a regular CSV file in parallel, without copying them. Whatever io::readCsv() might treat as more
/// than a row of data makes the file irregular, and is left to that reader.
namespace lw::rules {

/// What the top of a file says about its rows.
struct CsvLayout {
    char separator = ',';
    std::size_t width = 0;
    /// It has no cells if the table has no header.
    io::Row header;
    /// A row with two of these in any letter case may be the header of another table.
    QStringList names;
};

/// The rows that are not empty, as cells of the text.
struct CsvGrid {
    std::vector<Cells> columns;
    /// Each row's line, counted from 0 at the first byte that was scanned.
    UnsetArray<quint32> lines;
    qint64 lineCount = 0;
    qint64 filledCells = 0;
    /// Whether any row has a value in the column.
    std::vector<bool> isFilled;
};

/// Scans the text from this byte on, in chunks of about this size. Returns none if it is irregular. Otherwise, rows
/// with quotes or spaces around their values are rewritten in place without them.
std::optional<CsvGrid> scanCsv(const std::shared_ptr<DataText>& text, std::size_t begin, const CsvLayout& layout,
                               std::size_t chunkBytes, const Progress& progress);

/// Takes a place where a row begins. Returns where the first row begins that does so after the goal, or npos.
std::size_t rowStartAfter(std::string_view text, std::size_t from, std::size_t goal, char separator);

} // namespace lw::rules
