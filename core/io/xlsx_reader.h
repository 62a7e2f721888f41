#pragma once

#include "core/base/progress.h"
#include "core/io/table_header.h"

namespace lw::io {

/// The "sheet" option.
Parameter sheetOption();

/// Reads one sheet of an xlsx file. The options are "sheet" and "header". If no sheet is named, it is the first
/// visible one with known column names, or else the fullest; a note names the others. Throws Error.
Table readXlsx(const QString& path, const QVariantMap& options, const KnownColumn& isKnown, const Progress& progress);

} // namespace lw::io
