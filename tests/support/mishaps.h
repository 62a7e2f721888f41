#pragma once

#include <QProcess>

#include <sys/resource.h>

namespace lw::test {

/// How often to repeat what is tried at a random moment: $LINKWRIGHT_INTERRUPTIONS, or once.
int interruptions();

/// While it lives, this process and those that it starts can write no file past the size, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 0);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// While it lives, the file or folder may only be read.
class WriteProtection {
public:
    explicit WriteProtection(QString path);
    ~WriteProtection();
    Q_DISABLE_COPY_MOVE(WriteProtection)

private:
    QString m_path;
};

/// Makes the process heed permissions even if root starts it.
void subjectToPermissions(QProcess& process);

/// The hidden folders for drafts that lie in the folder or below it.
QStringList draftsIn(const QString& folder);

} // namespace lw::test
