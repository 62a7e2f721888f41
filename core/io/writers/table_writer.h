#pragma once

#include "core/base/progress.h"

#include <QStringList>
#include <QVariant>

#include <functional>

namespace lw::io {

/// A table to write, whose cells are made on demand: text, whole numbers, doubles, QDateTime, or null for none.
struct TableView {
    QStringList columns;
    qsizetype rowCount = 0;
    std::function<QVariant(qsizetype row, int column)> cell;
    /// If this is true, each of several threads may call its own copy of `cell`.
    bool allowsThreads = false;
};

/// Writes xlsx, TSV or else CSV, as the path's ending says; "-" is CSV on standard output. The file appears whole or
/// not at all, numbers and dates ignore the locale, and no text becomes a formula in a spreadsheet.
void writeTable(const QString& path, const TableView& table, const Progress& progress);

/// The table as a spreadsheet takes it from the clipboard.
QString toTabSeparated(const TableView& table);

/// Writes the table as one sheet, with times in UTC. Throws Error, and writes nothing, if a sheet cannot hold all of
/// it.
void writeXlsx(const QString& path, const TableView& table, const Progress& progress);

} // namespace lw::io
