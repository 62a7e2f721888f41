#pragma once

#include "core/io/writers/table_writer.h"

#include <QHash>

namespace lw::io {

/// Describes a sheet of a workbook.
struct OutputSheet {
    /// It may have up to 31 characters. If it is empty, the sheet gets the usual name.
    QString name;
    TableView table;
    /// A sheet with widths, in characters, is laid out for reading: its texts wrap, and it prints one page wide.
    QList<int> widths;
    /// For some columns, this gives the background, as 0xRRGGBB, of the cells that hold certain texts.
    QHash<int, QHash<QString, quint32>> tints;
    bool hasFilter = true;
};

/// Writes the sheets as writeXlsx() writes one.
void writeWorkbook(const QString& path, const QList<OutputSheet>& sheets, const Progress& progress);

} // namespace lw::io
