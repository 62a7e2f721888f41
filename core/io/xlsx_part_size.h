#pragma once

#include "core/base/progress.h"

namespace lw::io {

/// Throws Error if a sheet, or the shared texts, of so many bytes are past the limits on a table. Parsing and storing
/// that much would take half a minute and more memory than there may be, so only the end tags are counted.
void checkSizeOfPart(const QString& path, const QString& part, qint64 bytes, const Progress& progress);

} // namespace lw::io
