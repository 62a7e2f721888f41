#pragma once

#include "core/io/table_writer.h"

namespace lw::io {

/// Writes the table as one sheet, with times in UTC. Throws Error, and writes nothing, if a sheet cannot hold all of
/// it.
void writeXlsx(const QString& path, const TableView& table, const Progress& progress);

} // namespace lw::io
