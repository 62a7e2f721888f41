#include "core/io/output/lock_file.h"

#include <QSysInfo>

namespace lw::io {

bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    if (lock.tryLock()) {
        return true;
    }
    // A file that names nobody may be one that another program is about to lock.
    if (constexpr int milliseconds = 100; !lock.getLockInfo(nullptr, nullptr, nullptr) && lock.tryLock(milliseconds)) {
        return true;
    }
    // Qt goes by the process id in the file, which a kill may have left empty or a copied folder may have brought
    // along. Removing goes by the system's lock on the file, and so fails only while its holder lives.
    return lock.error() == QLockFile::LockFailedError && foreignHolderOf(lock).isEmpty() &&
           lock.removeStaleLockFile() && lock.tryLock();
}

QString foreignHolderOf(const QLockFile& lock) {
    QString computer;
    lock.getLockInfo(nullptr, &computer, nullptr);
    return computer == QSysInfo::machineHostName() ? QString() : computer;
}

} // namespace lw::io
