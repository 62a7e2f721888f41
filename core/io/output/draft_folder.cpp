#include "core/io/output/draft_folder.h"

#include "core/io/output/replacement.h"
#include "core/io/output/write_failure.h"

#include <QDir>
#include <QSysInfo>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace lw::io {
namespace {

/// With the computer's name, as a lock on a shared drive may mean nothing to another.
QString draftPrefix() {
    return ".linkwright-draft-" + QSysInfo::machineHostName() + u'-';
}

int openFolder(const QString& path) {
    return open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

void removeAbandonedDrafts(const QDir& place) {
    for (const QFileInfo& folder : place.entryInfoList({draftPrefix() + "??????"}, QDir::Dirs | QDir::Hidden)) {
        if (const int descriptor = folder.ownerId() == geteuid() ? openFolder(folder.filePath()) : -1;
            descriptor >= 0) {
            if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && settleReplacement(folder.filePath())) {
                QDir(folder.filePath()).removeRecursively();
            }
            close(descriptor);
        }
    }
}

} // namespace

DraftFolder::DraftFolder() : DraftFolder(QDir::temp().filePath("linkwright")) {}

DraftFolder::DraftFolder(const QString& target) {
    const QDir place = QFileInfo(target).absoluteDir();
    removeAbandonedDrafts(place);
    // Until it is locked, another program may take the new folder for abandoned.
    do {
        if (m_descriptor >= 0) {
            close(m_descriptor);
        }
        if (!m_folder.emplace(place.filePath(draftPrefix() + "XXXXXX")).isValid()) {
            throw unwritable(target, m_folder->errorString());
        }
        m_descriptor = openFolder(path());
        flock(m_descriptor, LOCK_EX);
    } while (!QFileInfo::exists(path()));
}

DraftFolder::~DraftFolder() {
    m_folder->setAutoRemove(settleReplacement(path()));
    m_folder.reset();
    if (m_descriptor >= 0) {
        close(m_descriptor);
    }
}

QString withoutDraftFolders(const QString& path) {
    QStringList parts = path.split(u'/');
    parts.removeIf([prefix = draftPrefix()](const QString& part) { return part.startsWith(prefix); });
    return parts.join(u'/');
}

} // namespace lw::io
