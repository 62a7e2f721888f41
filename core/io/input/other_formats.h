#pragma once

#include <QString>

namespace lw::io {

/// Throws Error if the file or folder is in a known format that is not read. The message names the format and the
/// export to use. Nothing is read from a pipe.
void refuseOtherFormat(const QString& path);

} // namespace lw::io
