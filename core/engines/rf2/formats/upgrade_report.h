#pragma once

#include "core/engines/rf2/diff.h"
#include "core/io/writers/table_writer.h"

namespace lw::rf2 {

/// Returns a table with a row for each item of the upgrade. The diff must outlive it.
io::TableView upgradeReport(const Diff& diff);

} // namespace lw::rf2
