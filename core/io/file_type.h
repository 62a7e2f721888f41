#pragma once

#include <QString>

namespace lw::io {

/// A kind of file that can be opened or saved.
struct FileType {
    QString label;
    /// The endings without their dots, separated by spaces.
    QString suffixes;
};

} // namespace lw::io
