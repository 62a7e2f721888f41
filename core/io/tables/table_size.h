#pragma once

#include "core/base/error.h"

namespace lw::io {

/// The rows and cells of a table, not counting empty ones.
struct TableSize {
    qint64 rows = 0;
    qint64 cells = 0;

    /// Whether so many times as much would be within the limits.
    bool fits(double times = 1) const;
    /// Throws Error past the limits.
    void check(const QString& file, qint64 line) const;
};

} // namespace lw::io
