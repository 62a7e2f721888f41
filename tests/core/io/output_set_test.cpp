#include "core/base/error.h"
#include "core/io/output/draft_folder.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"
#include "tests/support/files.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>

namespace lw::test {

class OutputSetTest : public QObject {
    Q_OBJECT

    static void writeNew(const QString& path) {
        io::writeFile(path, [](QIODevice& output) { output.write("new"); });
    }

    static QString errorOfWriting(const QStringList& paths, const QStringList& inputs = {}) {
        return errorOf([&] { io::OutputSet(inputs).write([&] { std::ranges::for_each(paths, writeNew); }); });
    }

private slots:
    void filesAppearTogetherOrNotAtAll() {
        const Scratch folder;
        const QString first = folder.write("first", "old");
        QVERIFY(errorOfWriting({first, folder.path("none/second")})
                    .endsWith("Create its folder first, or choose another folder."));
        QFile::link(folder.path({}), folder.path("here"));
        QVERIFY(errorOfWriting({first, folder.path("here/first")}).contains("would be written twice"));
        QVERIFY(errorOfWriting({first, folder.path("here")}).contains("cannot be written"));
        QCOMPARE(contentOf(first), "old");
        QCOMPARE(errorOfWriting({first, folder.path("second")}), "");
        QCOMPARE(contentOf(first) + contentOf(folder.path("second")), "newnew");
        QCOMPARE(folder.files() + draftsIn(folder.path({})), QStringList({"first", "second"}));
    }

    void anInputIsRefusedUnderAnyName() {
        const Scratch folder;
        QDir(folder.path({})).mkpath("release/Full");
        const QStringList inputs{folder.write("in.csv", "old"), {}, folder.path("release")};
        QFile::link(inputs.front(), folder.path("soft"));
        std::filesystem::create_hard_link(inputs.front().toStdString(), folder.path("hard").toStdString());
        folder.write("release/Full/rows.TXT", "old");
        for (const char* name : {"in.csv", "release/../in.csv", "soft", "hard", "release/Full/rows.TXT"}) {
            io::OutputSet outputs;
            outputs.protect(inputs);
            QVERIFY2(errorOf([&] { outputs.expect(folder.path(name)); }).contains("would be overwritten"), name);
            QVERIFY2(errorOfWriting({folder.path(name)}, inputs).contains("would be overwritten"), name);
            QCOMPARE(contentOf(folder.path(name)), "old");
        }
        QCOMPARE(errorOfWriting({folder.write("release/a.csv", "old"), folder.write("release.txt", "old")}, inputs),
                 "");
    }

    void aFileIsExpectedOrReservedOnlyOnce() {
        const Scratch folder;
        io::OutputSet outputs;
        for (const QString& path : QStringList{"-", "-", "", "", folder.path("out")}) {
            outputs.expect(path);
        }
        QVERIFY(errorOf([&] { outputs.expect(folder.path("./out")); }).contains("would be written twice"));
        outputs.write([&] {
            io::reserveOutput(folder.path("out"));
            QVERIFY(errorOf([&] { io::reserveOutput(folder.path("./out")); }).contains("would be written twice"));
            QVERIFY(errorOf([&] { io::reserveOutput(folder.path("none/out")); }).contains("cannot be written"));
        });
    }

    void anInnerSetJoinsTheOuterOne() {
        const Scratch folder;
        const QString outer = folder.write("outer", "old");
        const QString inner = folder.write("inner", "old");
        io::OutputSet({outer}).write([&] {
            QVERIFY(errorOfWriting({folder.path("failed"), outer}, {inner}).contains("would be overwritten"));
            QVERIFY(errorOfWriting({inner}, {inner}).contains("would be overwritten"));
            QCOMPARE(errorOfWriting({folder.path("joined")}), "");
            QCOMPARE(folder.files(), QStringList({"inner", "outer"}));
        });
        QCOMPARE(folder.files(), QStringList({"inner", "joined", "outer"}));
    }

    void aFailureLeavesOnlyWhatWasWrittenAtOnce() {
        const Scratch folder;
        const Outcome outcome = attempt([&] {
            io::OutputSet().write([&] {
                io::makeOutputFolder(folder.path("made/deep"));
                writeNew(folder.path("made/deep/out"));
                io::writeFileAtOnce(folder.path("ledger"), [](QIODevice& output) { output.write("ids"); });
                const io::DraftFolder scratch;
                writeNew(scratch.filePath("request"));
                throw Error(contentOf(scratch.filePath("request")));
            });
        });
        QVERIFY(outcome.error && outcome.error->cause() == u"new");
        QCOMPARE(QDir(folder.path({})).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"ledger"});
    }

    void linksAndPipesAreWrittenThrough() {
        const Scratch folder;
        const Scratch elsewhere;
        QFile::link(elsewhere.write("there", "old"), folder.path("link"));
        QFile::link(elsewhere.path("missing"), folder.path("dangling"));
        QCOMPARE(mkfifo(qPrintable(folder.path("pipe")), S_IRWXU), 0);
        QFile pipe;
        QVERIFY(pipe.open(open(qPrintable(folder.path("pipe")), O_RDONLY | O_NONBLOCK | O_CLOEXEC), QIODevice::ReadOnly,
                          QFile::AutoCloseHandle));
        QCOMPARE(errorOfWriting({folder.path("link"), folder.path("dangling"), folder.path("pipe")}), "");
        QCOMPARE(contentOf(elsewhere.path("there")) + contentOf(elsewhere.path("missing")) + pipe.read(9), "newnewnew");
        QVERIFY(QFileInfo(folder.path("link")).isSymLink() && QFileInfo(folder.path("dangling")).isSymLink());
    }
};

LW_REGISTER_TEST(OutputSetTest)

} // namespace lw::test

#include "output_set_test.moc"
