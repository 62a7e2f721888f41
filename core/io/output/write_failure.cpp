#include "core/io/output/write_failure.h"

#include "core/base/tr.h"
#include "core/io/output/draft_folder.h"

#include <QFileInfo>

namespace lw::io {
namespace {

QString remedyFor(const QString& path) {
    const QFileInfo file(path);
    if (path == u"-" || (file.exists() && !file.isFile())) {
        return Tr::tr("Choose another location.");
    }
    QFileInfo nearest(file.absolutePath());
    const bool hasFolder = nearest.isDir();
    while (!nearest.exists() && !nearest.isRoot()) {
        nearest.setFile(nearest.path());
    }
    if ((nearest.isDir() && !nearest.isWritable()) || (file.exists() && !file.isWritable())) {
        return Tr::tr("Remove the write protection, or choose another location.");
    }
    if (!hasFolder) {
        return Tr::tr("Create its folder first, or choose another folder.");
    }
    return Tr::tr("Free some disk space, or choose another location.");
}

} // namespace

Error unwritable(const QString& path, const QString& cause) {
    return {{withoutDraftFolders(path)}, Tr::tr("cannot be written: %1. %2").arg(cause, remedyFor(path))};
}

} // namespace lw::io
