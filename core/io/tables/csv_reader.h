#pragma once

#include "core/base/progress.h"
#include "core/io/tables/table_header.h"

namespace lw::io {

/// The "separator" option.
Parameter separatorOption();

/// Reads CSV or TSV as a stream. The options are "encoding", "separator" and "header". Spaces around unquoted values
/// go, and so does the apostrophe that writeTable() guards formulas with. Throws Error.
Table readCsv(const QString& path, const QVariantMap& options, const KnownColumn& isKnown, const Progress& progress);

} // namespace lw::io
