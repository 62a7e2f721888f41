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

/// Lists the suffixes as alternatives for a message: ".csv, .tsv or .xlsx".
inline QString anyOfEndings(const QStringList& suffixes) {
    QString last = u'.' + suffixes.value(suffixes.size() - 1);
    if (suffixes.size() < 2) {
        return last;
    }
    return Tr::tr("%1 or %2").arg(QString(u'.' + suffixes.first(suffixes.size() - 1).join(", .")), last);
}

/// Throws Error unless the name of the file to be written has one of the endings.
inline void requireEnding(const QString& path, const QStringList& suffixes) {
    if (!suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        throw Error({path}, Tr::tr("was not written. Choose a file name that ends in %1.").arg(anyOfEndings(suffixes)));
    }
}

} // namespace lw::io
