#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/draft_folder.h"
#include "core/io/input_file.h"
#include "core/io/lock_file.h"
#include "core/io/output_file.h"
#include "core/io/output_set.h"
#include "core/io/slow_disk.h"
#include "core/io/steady_file.h"
#include "tests/support/files.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QTest>
#include <QThreadPool>

#include <sys/file.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <future>

namespace lw::test {

class FilesTest : public QObject {
    Q_OBJECT

    static void writeNew(const QString& path) {
        io::writeFile(path, [](QIODevice& output) { output.write("new"); });
    }

    /// What is read of a long file to which this happens after its first piece: its size, or the error.
    static QString outcomeOfReading(const std::function<void(const QString&)>& mishap) {
        const Scratch folder;
        const QString path = folder.write("in.txt", QByteArray(199'999, 'x'));
        qsizetype size = 0;
        const QString error = errorOf([&] {
            io::readText(path, {}, Progress(), [&](QByteArrayView piece) {
                if (std::exchange(size, size + piece.size()) == 0) {
                    mishap(path);
                }
            });
        });
        return error.isEmpty() ? QString::number(size) : error.section(": ", 1);
    }

private slots:
    void filesThatBelongTogetherAppearTogether() {
        const Scratch folder;
        const QString first = folder.write("first", "old");
        const auto writeWith = [&](const QString& second) {
            return errorOf([&] {
                io::writeTogether([&] {
                    writeNew(first);
                    writeNew(second);
                });
            });
        };
        QVERIFY(writeWith(folder.path("none/second")).endsWith("Make its folder first, or choose another."));
        QFile::link(folder.path({}), folder.path("here"));
        QVERIFY(writeWith(folder.path("here/first")).contains("would be written twice"));
        QCOMPARE(contentOf(first), "old");
        QCOMPARE(writeWith(folder.path("second")), "");
        QCOMPARE(contentOf(first) + contentOf(folder.path("second")), "newnew");
        QCOMPARE(folder.files(), QStringList({"first", "second"}));
    }

    void aDraftFolderRemovesOnlyThoseThatAreAbandoned() {
        const Scratch folder;
        const io::DraftFolder inUse(folder.path("one"));
        const QString abandoned = inUse.path().chopped(6) + "killed";
        QDir().mkpath(abandoned + "/half");
        QDir().mkpath(folder.path(".linkwright/mine"));
        {
            const io::DraftFolder next(folder.path("other"));
        }
        QCOMPARE(draftsIn(folder.path({})), QStringList{inUse.path()});
        QVERIFY(QFileInfo::exists(folder.path(".linkwright/mine")));
    }

    void aLargeFileCanBeCancelledWhileItReachesTheDisk() {
        const Scratch folder;
        const QString path = folder.write("large", "old");
        const auto openFiles = [] { return QDir("/proc/self/fd").count(); };
        const auto before = openFiles();
        const Progress progress;
        progress.cancel();
        const Outcome outcome = attempt([&] {
            const io::DraftFolder drafts(path);
            const QByteArray bytes(9 * limits::mebibyte, 'x');
            io::writeFile(drafts.filePath("first"), [&](QIODevice& output) { output.write(bytes); });
            io::writeFile(path, [&](QIODevice& output) {
                output.write(bytes);
                io::awaitWriteback(output, progress);
            });
        });
        QVERIFY(outcome.cancelled);
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(folder.files() + draftsIn(folder.path({})), QStringList{"large"});
        QThreadPool::globalInstance()->waitForDone();
        QCOMPARE(openFiles(), before);
    }

    void aLockThatNamesNobodyIsTakenOnlyIfNobodyHoldsIt() {
        const Scratch folder;
        QFile other(folder.write("lock", ""));
        QVERIFY(other.open(QIODevice::ReadWrite) && flock(other.handle(), LOCK_EX) == 0);
        QLockFile lock(other.fileName());
        QVERIFY(!io::takeLock(lock));
        other.close();
        QVERIFY(io::takeLock(lock));
    }

    void aLockThatIsJustBeingTakenIsLeftAlone() {
        const Scratch folder;
        // Another program has made the file, and gets to lock it only after this one has found it empty.
        QFile other(folder.write("lock", ""));
        QVERIFY(other.open(QIODevice::ReadWrite));
        const int watch = inotify_init1(IN_CLOEXEC);
        QVERIFY(inotify_add_watch(watch, qPrintable(other.fileName()), IN_CLOSE_NOWRITE) >= 0);
        const QDeadlineTimer moment(90);
        auto taken = std::async(std::launch::async, [&] {
            QLockFile lock(folder.path("lock"));
            return io::takeLock(lock);
        });
        inotify_event event{};
        QVERIFY(read(watch, &event, sizeof event) > 0);
        close(watch);
        QCOMPARE(flock(other.handle(), LOCK_EX), 0);
        if (moment.hasExpired()) {
            QSKIP("The machine was too busy to lock the file within the moment that another program is given.");
        }
        QVERIFY(!taken.get());
    }

    void anInputIsReadWholeOrNotAtAll() {
        const QString refusal = "changed while it was being read. Try again once it is complete.";
        QCOMPARE(outcomeOfReading([](const QString& path) { QFile::remove(path); }), "200000");
        QCOMPARE(outcomeOfReading(writeNew), "200000");
        QCOMPARE(outcomeOfReading([](const QString& path) { QFile::resize(path, 0); }), refusal);
        QCOMPARE(outcomeOfReading([](const QString& path) { QFile::resize(path, 100'000); }), refusal);
        QCOMPARE(outcomeOfReading([](const QString& path) { QFile::resize(path, 300'000); }), refusal);
    }

    void aLogMayGrowButNotShrink() {
        const Scratch folder;
        io::SteadyFile log(folder.write("log", "one\n"));
        log.allowGrowth();
        QVERIFY(log.open(QIODevice::ReadOnly));
        QCOMPARE(log.readLine(), "one\n");
        folder.write("log", "one\ntwo\n");
        QCOMPARE(log.readLine(), "two\n");
        folder.write("log", "");
        QVERIFY(!log.atEnd());
        QVERIFY(errorOf([&] { log.readLine(); }).contains("changed while"));
    }
};

LW_REGISTER_TEST(FilesTest)

} // namespace lw::test

#include "files_test.moc"
