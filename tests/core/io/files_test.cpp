#include "core/base/error.h"
#include "core/io/input/input_file.h"
#include "core/io/input/steady_file.h"
#include "core/io/output/draft_folder.h"
#include "core/io/output/lock_file.h"
#include "core/io/output/output_file.h"
#include "tests/support/files.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QTest>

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
        const QString refusal =
            "changed while it was being read. Try again when the other program has finished writing it.";
        QCOMPARE(outcomeOfReading([](const QString& path) { QFile::remove(path); }), "200000");
        QCOMPARE(outcomeOfReading(writeNew), "200000");
        QCOMPARE(outcomeOfReading([](const QString& path) { QFile::resize(path, 0); }), refusal);
        QCOMPARE(outcomeOfReading([](const QString& path) { QFile::resize(path, 100'000); }), refusal);
        QCOMPARE(outcomeOfReading([](const QString& path) { QFile::resize(path, 300'000); }), refusal);
    }

    void aCharacterMayLieAcrossTwoPieces() {
        const Scratch folder;
        const auto textOf = [&](const QByteArray& bytes, qint64 pieceBytes) {
            const auto file = io::openFile(folder.write("in.txt", bytes));
            io::TextReader reader(*file, {});
            QByteArray text;
            while (const auto piece = reader.next(pieceBytes)) {
                text.append(*piece);
            }
            return text;
        };
        const QByteArray text = "ä€\r\n😀😀x";
        for (qint64 size = 1; size <= text.size(); ++size) {
            QCOMPARE(textOf("\xEF\xBB\xBF" + text, size), text + '\n');
            for (const char* broken : {"\xE2\x82", "\xE2\x82 more", "\x80 more"}) {
                QVERIFY(errorOf([&] { textOf(text + broken, size); }).contains("in.txt:2: is not valid UTF-8"));
            }
        }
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
