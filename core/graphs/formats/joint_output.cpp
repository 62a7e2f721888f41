#include "core/graphs/formats/joint_output.h"

#include "core/base/error.h"
#include "core/base/tr.h"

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
    QStringList newFiles;
    auto takeBack = qScopeGuard([&] {
        for (const QString& path : std::as_const(newFiles)) {
            QFile::remove(path);
        }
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
            throw Error({path}, Tr::tr("cannot be written: %1").arg(trial.errorString()));
        }
        if (!target.exists() && !target.isSymLink()) {
            newFiles << path;
        }
    }
    write();
    takeBack.dismiss();
}

} // namespace lw::graphs
