#pragma once

#include "core/io/table.h"

namespace lw::constraints {

/// For each column, whether it holds only numbers, written with a decimal comma. The notes name those, and any whose
/// commas could as well part thousands, which are left as text.
std::vector<bool> findDecimalCommas(const io::Table& table, QStringList& notes);

} // namespace lw::constraints
