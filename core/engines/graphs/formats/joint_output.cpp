#include "core/engines/graphs/formats/joint_output.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/output_set.h"
#include "core/io/write_failure.h"

#include <QDir>
#include <QSaveFile>
#include <QScopeGuard>

namespace lw::graphs {
namespace {

/// The folder and those above it that do not exist, the innermost first.
QStringList missingFolders(const QString& folder) {
    QStringList missing;
    for (QString path = QDir::cleanPath(QDir(folder).absolutePath());
         !QFileInfo::exists(path) && !missing.contains(path); path = QFileInfo(path).path()) {
        missing << path;
    }
    return missing;
}

} // namespace

void writeJointly(const QStringList& paths, const QString& folder, const std::function<void()>& write) {
    const QStringList newFolders = folder.isEmpty() ? QStringList() : missingFolders(folder);
    auto takeBack = qScopeGuard([&] {
        for (const QString& path : newFolders) {
            QDir().rmdir(path);
        }
    });
    if (!folder.isEmpty() && !QDir().mkpath(folder)) {
        throw Error({folder}, Tr::tr("cannot be made. Choose another folder."));
    }
    for (const QString& path : paths) {
        const QFileInfo target(path);
        // Opening a pipe or a device would be noticed at its other end.
        if (path == u"-" || (target.exists() && !target.isFile() && !target.isDir())) {
            continue;
        }
        if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly)) {
            throw io::unwritable(path, trial.errorString());
        }
    }
    io::writeTogether(write);
    takeBack.dismiss();
}

} // namespace lw::graphs
