#include "tests/support/mishaps.h"

#include "core/base/error.h"

#include <QDirIterator>

#include <linux/capability.h>
#include <sys/prctl.h>

#include <csignal>

namespace lw::test {

int interruptions() {
    return std::max(1, qEnvironmentVariableIntValue("LINKWRIGHT_INTERRUPTIONS"));
}

FullDisk::FullDisk(rlim_t room) {
    getrlimit(RLIMIT_FSIZE, &m_before);
    const rlimit limit{.rlim_cur = room, .rlim_max = m_before.rlim_max};
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0) {
        throw Error("The size of files cannot be limited.");
    }
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &m_before);
}

WriteProtection::WriteProtection(QString path) : m_path(std::move(path)) {
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::ExeOwner);
}

WriteProtection::~WriteProtection() {
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void subjectToPermissions(QProcess& process) {
    // This fails for other users, who do not need it.
    process.setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
}

QStringList draftsIn(const QString& folder) {
    QStringList drafts;
    for (QDirIterator all(folder, {".linkwright-draft-*"}, QDir::Dirs | QDir::Hidden, QDirIterator::Subdirectories);
         all.hasNext();) {
        drafts << all.next();
    }
    return drafts;
}

} // namespace lw::test
