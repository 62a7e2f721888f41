#pragma once

#include "tests/support/files.h"

#include <QProcess>

namespace lw::test {

struct ProgramRun {
    int status = -1;
    QString output;
    QString errors;
};

/// Starts the real linkwright-cli in the folder.
inline void startCli(QProcess& process, const Scratch& folder, const QStringList& arguments) {
    process.setWorkingDirectory(folder.path("."));
    process.start(LINKWRIGHT_CLI, arguments);
}

/// The status is -1 if it did not end by itself.
inline ProgramRun runCli(const Scratch& folder, const QStringList& arguments) {
    QProcess process;
    startCli(process, folder, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {.status = ended ? process.exitCode() : -1,
            .output = QString::fromUtf8(process.readAllStandardOutput()),
            .errors = QString::fromUtf8(process.readAllStandardError())};
}

} // namespace lw::test
