#pragma once

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace lw::io {

/// A kind of file that can be opened or saved.
struct FileType {
    QString label;
    /// The endings without their dots, separated by spaces.
    QString suffixes;
};

/// Throws Error unless the name of the file to be written has one of the endings.
inline void requireEnding(const QString& path, const QStringList& suffixes) {
    if (!suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        throw Error({path}, suffixes.size() == 1
                                ? Tr::tr("was not written. Let its name end in .%1.").arg(suffixes.first())
                                : Tr::tr("was not written. Let its name end in one of: %1.").arg(suffixes.join(", ")));
    }
}

} // namespace lw::io
