#pragma once

#include "tests/app/cli/program.h"
#include "tests/core/engines/rf2/packages.h"

#include <QDir>
#include <QEventLoop>
#include <QTest>

namespace lw::test {

/// Gives each test a folder with two bases, an extension and its next files, and runs commands there.
class ExtensionCommands : public QObject {
protected:
    std::unique_ptr<Scratch> m_folder;
    ProgramRun m_last;

    int run(const QString& arguments) {
        QProcess process;
        // A mock service answers only while the event loop runs.
        QEventLoop loop;
        connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
        startCli(process, *m_folder, arguments.split(u' ', Qt::SkipEmptyParts));
        loop.exec();
        m_last = {.status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                  .output = QString::fromUtf8(process.readAllStandardOutput()),
                  .errors = QString::fromUtf8(process.readAllStandardError())};
        return m_last.status;
    }

    /// Writes a release of 20240901 from these changes.
    int release(const QStringList& changes, const QString& options) {
        m_folder->write("changes.txt", relationshipFileOf(changes));
        return run("reconcile --current changes.txt --changes-only --date 20240901 --ids counter:5000 --out out "
                   "--findings-out findings.csv " +
                   options);
    }

    /// Returns the severity and the check of each finding.
    QStringList findings() const {
        QStringList found;
        for (const QString& line : read("findings.csv").split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            found << line.section(u',', 0, 1);
        }
        found.removeDuplicates();
        return found;
    }

    QString read(const QString& name) const { return QString::fromUtf8(contentOf(m_folder->path(name))); }
    QStringList zips() const { return QDir(m_folder->path("out")).entryList({"*.zip"}); }
    QStringList written(const QString& type) const { return rowsIn(m_folder->path("out/" + zips().value(0)), type); }

    /// These are what a classifier makes of the new base.
    static QStringList upgradeChanges() { return {"29999999122 - 0 - Pasty Pie 0 IsA", "- - 1 - Pasty Tart 0 IsA"}; }

    void prepare() {
        m_folder = std::make_unique<Scratch>();
        oldBase().zip(*m_folder, "old.zip");
        newBase().zip(*m_folder, "new.zip");
        extension().zip(*m_folder, "ext.zip");
        nextOfExtension("20240901", "20240101").unpacked(*m_folder, "next");
    }

    void explainFailure() const {
        if (QTest::currentTestFailed()) {
            qWarning("%s", qPrintable(m_last.errors));
        }
    }
};

} // namespace lw::test
