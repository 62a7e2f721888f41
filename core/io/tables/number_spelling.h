#pragma once

#include "core/io/tables/column_spelling.h"

namespace lw::io {

/// Returns a spelling for each column that says how it writes its numbers. The one option is "decimal".
std::vector<ColumnSpelling> findNumberColumns(const Table& table, const QVariantMap& options);

/// Returns the number with a decimal point, a leading minus and no other sign. Returns none if the text is no number.
std::optional<QString> plainNumber(QStringView text, bool hasDecimalComma);

} // namespace lw::io
