#pragma once

#include "core/engines/requirements/formats/import.h"
#include "core/io/tables/table.h"

namespace lw::requirements {

/// Reads the sheets that the options choose, and makes a document of each with the function. If there are several, the
/// result has them as its sheets(). Throws Error.
std::shared_ptr<const Document>
readWorkbook(const QString& path, const QVariantMap& options, const Progress& progress,
             const std::function<std::shared_ptr<const Document>(io::Table)>& documentOf);

} // namespace lw::requirements
