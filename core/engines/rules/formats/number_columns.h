#pragma once

#include "core/io/table.h"

namespace lw::rules {

/// How a column writes its numbers, if not as rules read them: -1,250.5 or 1.250,5- and the like.
enum class NumberStyle : quint8 { AsItIs, DecimalPoint, DecimalComma };

/// A style for each column. One that holds anything but numbers, or shows no decimal sign beyond doubt, stays as it is.
/// The notes name those that are respelt, and any whose commas could be decimal signs as well as part thousands.
std::vector<NumberStyle> findNumberStyles(const io::Table& table, QStringList& notes);

/// The cell without spaces around it, and a number in it with a decimal point, a leading minus and no other sign.
QString plainValue(const QString& cell, NumberStyle style);

} // namespace lw::rules
