#include "core/base/error.h"
#include "core/io/output/draft_folder.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"
#include "tests/core/io/kills.h"
#include "tests/support/files.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

namespace lw::test {

/// An old release in two folders. The new one has a file more.
class Folders {
public:
    static constexpr auto oldSet = "out/a=old out/c=old reports/r=old";
    static constexpr auto newSet = "out/a=newer out/b=newer out/c=newer reports/r=newer";

    Folders() {
        QDir(scratch.path({})).mkpath("out");
        QDir(scratch.path({})).mkpath("reports");
        for (const char* name : {"out/a", "out/c", "reports/r"}) {
            scratch.write(name, "old");
        }
    }

    void replace(
        const QStringList& names = {"out/a", "out/b", "out/c", "reports/r"},
        const std::function<void()>& mishap = [] {}) const {
        io::OutputSet().write([&] {
            for (const QString& name : names) {
                io::writeFile(scratch.path(name), [](QIODevice& output) { output.write("newer"); });
            }
            mishap();
        });
    }

    /// As the next run does that writes there.
    void tidy(const QString& folder) const { const io::DraftFolder next(scratch.path(folder + "/next")); }

    QString visible() const {
        QStringList files;
        for (QDirIterator all(scratch.path({}), QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
            const QString path = all.next();
            files << QDir(scratch.path({})).relativeFilePath(path) + u'=' + contentOf(path);
        }
        files.sort();
        return files.join(u' ');
    }

    /// Kills a replacement once its first new file is in place.
    static std::unique_ptr<Folders> halfReplaced() {
        static int changes = 0;
        for (;; ++changes) {
            auto folders = std::make_unique<Folders>();
            if (!killsAfter(changes, [&] { folders->replace(); }) || folders->visible() == u"out/a=newer") {
                return folders;
            }
        }
    }

    Scratch scratch;
};

class ReplacementTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!killsAfter(0, [] { rmdir(""); })) {
            QSKIP("This system lets no process trace another.");
        }
    }

    void aKillAtAnyStepEndsInTheWholeOldOrNewSet_data() {
        QTest::addColumn<QStringList>("order");
        QTest::newRow("the release's folder is used next") << QStringList{"out", "reports"};
        QTest::newRow("the reports' folder is used next") << QStringList{"reports", "out"};
    }

    void aKillAtAnyStepEndsInTheWholeOldOrNewSet() {
        QFETCH(const QStringList, order);
        int steps = 0;
        for (bool isKilled = true; isKilled; ++steps) {
            const Folders folders;
            isKilled = killsAfter(steps, [&] { folders.replace(); });
            const QString left = folders.visible();
            QVERIFY2(!left.contains("=old") || !left.contains("=newer"), qPrintable(left));
            QVERIFY(isKilled || left == Folders::newSet);
            for (const QString& folder : order) {
                folders.tidy(folder);
                QCOMPARE(folders.visible(), left == Folders::newSet ? Folders::newSet : Folders::oldSet);
            }
            QCOMPARE(draftsIn(folders.scratch.path({})), QStringList());
        }
        QVERIFY(steps > 15);
    }

    void aSingleFileIsNeverMissing() {
        int steps = 0;
        for (bool isKilled = true; isKilled; ++steps) {
            const Folders folders;
            isKilled = killsAfter(steps, [&] { folders.replace({"out/a"}); });
            const QByteArray left = contentOf(folders.scratch.path("out/a"));
            QVERIFY2(left == "newer" || (isKilled && left == "old"), left);
        }
        QVERIFY(steps > 2);
    }

    void puttingBackMayBeKilledToo() {
        for (int steps = 0;; ++steps) {
            const auto folders = Folders::halfReplaced();
            const bool isKilled = killsAfter(steps, [&] { folders->tidy("out"); });
            folders->tidy("reports");
            folders->tidy("out");
            QCOMPARE(folders->visible(), Folders::oldSet);
            if (!isKilled) {
                break;
            }
        }
    }

    void neitherAnOldFileNorOneThatTookItsPlaceIsLost() {
        const auto folders = Folders::halfReplaced();
        folders->scratch.write("out/a", "edited since");
        folders->tidy("out");
        QCOMPARE(folders->visible().remove(QRegularExpression("(?<=replaced)-\\w{6}")),
                 "out/a=edited since out/c=old out/linkwright-replaced/a=old reports/r=old");
    }

    void theFoldersMayBeMovedBeforeTheNextRun() {
        const auto folders = Folders::halfReplaced();
        QVERIFY(QDir(folders->scratch.path({})).rename("out", "moved"));
        folders->tidy("moved");
        QVERIFY(folders->visible().startsWith("moved/a=old moved/c=old"));
    }

    void aFailedMovePutsTheOldSetBack() {
        const Folders folders;
        const auto loseDraft = [&] { QFile::remove(draftsIn(folders.scratch.path("reports")).value(0) + "/r"); };
        const QString error = errorOf([&] { folders.replace({"out/a", "out/b", "reports/r"}, loseDraft); });
        QVERIFY2(error.contains("reports/r: cannot be written"), qPrintable(error));
        QCOMPARE(folders.visible(), Folders::oldSet);
        QCOMPARE(draftsIn(folders.scratch.path({})), QStringList());
    }

    void aPrivateFileStaysPrivate() {
        const Folders folders;
        const QString path = folders.scratch.path("out/a");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        const QFile::Permissions before = QFile::permissions(path);
        folders.replace();
        QCOMPARE(QFile::permissions(path), before);
        folders.replace({"out/a"});
        QCOMPARE(QFile::permissions(path), before);
    }
};

LW_REGISTER_TEST(ReplacementTest)

} // namespace lw::test

#include "replacement_test.moc"
