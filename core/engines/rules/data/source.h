#pragma once

#include "core/engines/rules/data/table.h"

namespace lw::rules {

/// Data that is to be read: CSV, TSV, xlsx, JSON lines (flat, nested or INFUSE's) or a JSON array of objects. Any but
/// xlsx may be packed with gzip. A nested field is called "a.b".
struct DataSource {
    QString name;
    /// Several files follow one another. "-" is standard input.
    QStringList files;
    /// As in TableSetup. INFUSE's lines are a stream without it, and then keep the order of the file.
    QString time;
    /// The fields that will be used, if they are known. This only saves time: any other can be had later.
    QStringList wanted;
    /// The options on how to read a file. The option "time" is not used.
    QVariantMap options;
};

/// Returns the file's name without its ending and without ".gz". Standard input is called "stdin".
QString dataNameOf(const QString& path);
/// Returns the name without a date or time at its end, so "orders" for "orders_2025-01-31".
QString withoutDateStamp(const QString& name);
/// Returns the name and file of "FILE" or "NAME=FILE". A file that exists is never taken apart.
DataSource dataSourceOf(const QString& argument);

/// Returns whether the name ends as that of a CSV, TSV or xlsx file does. Any other file is told by its start.
bool isTableFile(const QString& path);
bool isWorkbookFile(const QString& path);

/// Reads all of the data, in parallel. A stream is sorted by time. Throws Error with file and line.
SharedTable readTable(const DataSource& source, const Progress& progress);

} // namespace lw::rules
