#pragma once

#include "core/base/error.h"

namespace lw::io {

/// The system's cause for a file that cannot be written, and what to do about it, as far as its folder tells.
Error unwritable(const QString& path, const QString& cause);

} // namespace lw::io
