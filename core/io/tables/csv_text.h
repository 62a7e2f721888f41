#pragma once

#include "core/io/tables/csv_reader.h"

/// CSV that is already in memory. The text is UTF-8 with a line end added, as a TextReader gives it.
namespace lw::io {

/// Returns what readCsv() does for a file with this text.
Table readCsvText(const QString& path, QByteArrayView text, const QVariantMap& options, const KnownColumn& isKnown,
                  const Progress& progress);

/// Returns the start of the grid, with the separator that readCsv() chooses. It has at least so many rows, unless the
/// text ends or a quote is wrong before that.
Table firstRowsOfCsv(const QString& path, QByteArrayView text, std::size_t rows, const QVariantMap& options,
                     const KnownColumn& isKnown);

} // namespace lw::io
