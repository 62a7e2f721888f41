#include "core/io/zip/zip.h"
#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QDirIterator>
#include <QTest>

namespace lw::rf2 {

/// Runs each case of field/rf2 with the commands that its case.txt gives.
class Rf2FieldTest : public QObject {
    Q_OBJECT

    static QString placeOf(const QString& name) { return test::sharedPath("field/rf2/" + name); }

    /// Returns the arguments of each command, with the files of the case under their full paths.
    static QList<QStringList> commandsOf(const QString& name) {
        const QDir place(placeOf(name));
        static const QRegularExpression command("linkwright-cli ([^\n]*)");
        const QString text = QString::fromUtf8(test::contentOf(place.filePath("case.txt"))).section("Expected", 0, 0);
        QList<QStringList> commands;
        for (const QRegularExpressionMatch& found : command.globalMatch(text)) {
            commands << found.captured(1).split(u' ');
            for (QString& word : commands.last()) {
                const qsizetype start = word.indexOf(u'=') + 1;
                if (const QStringList files = place.entryList({word.mid(start)}); files.size() == 1) {
                    word = word.left(start) + place.filePath(files.front());
                }
            }
        }
        return commands;
    }

    /// Returns each line that was written, after the path of its file and a space.
    static QString writtenIn(const test::Scratch& folder) {
        QString all;
        const auto add = [&](const QString& path, const QByteArray& content) {
            for (const QString& line : QString::fromUtf8(content).replace(u'\t', u' ').split(u'\n')) {
                all += QDir(folder.path(".")).relativeFilePath(path) + u' ' + line + u'\n';
            }
        };
        for (QDirIterator files(folder.path("."), {"*.txt", "*.csv", "*.zip"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            if (!path.endsWith(u".zip")) {
                add(path, test::contentOf(path));
                continue;
            }
            io::ZipArchive zip(path, 1'000'000);
            for (const QString& member : zip.members()) {
                zip.read(member, [&](QIODevice& input) { add(path + u'/' + member, input.readAll()); });
            }
        }
        return all;
    }

private slots:
    /// A pattern must match what the commands print or write, or must not if it starts with an exclamation mark.
    void givesTheRightResult_data() {
        QTest::addColumn<QString>("statuses");
        QTest::addColumn<QStringList>("patterns");
        QStringList names;
        const auto row = [&](const char* name, const QString& statuses, const QStringList& patterns) {
            QTest::newRow(name) << statuses << patterns;
            names << name;
        };
        const QString nothing = "!\nout";
        row("additional-id-reuse", "0", {"1 new relationship and 0 inactivated"});
        row("additional-on-retired", "1", {"Error, inactive-concept.*880008002", nothing});
        row("blocked-no-findings-file", "1", {"findings.csv error,no-parent", nothing});
        row("compare-concept-changes", "0",
            {"Pie,+retired", "Bun,+redefined", "Loaf,+renamed.*Bread", "20240101 is compared with that of 20240701"});
        row("compare-history-rewritten", "2",
            {"Error, deleted-history.*880008025", "Error, altered-history.*880011029",
             "Error, backdated-row.*880031025"});
        row("compare-lost-ancestors", "2", {",Bread,.*Tool.*Food", ",Bun,.*Tool.*Food", ",Roll,.*Tool.*Food"});
        row("config-in-window", "0", {"previous.*prev.txt", "current.*cur.txt"});
        row("date-mismatch", "11", {"Error, wrong-date", "Error, undated-row", nothing});
        row("duplicate-triple-base-loses", "0", {"Delta.* 39999999124 20240901 0 ", "! 999999990026 "});
        row("edition-without-concepts", "1", {"Error, missing-concept", nothing});
        row("empty-classification", "00", {"No relationship of the 10 concepts changes"});
        row("equivalent-concepts", "1", {"Error, equivalent-concepts.*880003006.*880008002", nothing});
        row("extension-core-module", "0",
            {"Delta.* 880004028 20240901 0 19999999103 ", "! 20240901 . 900000000000207008 "});
        row("is-a-cycle", "12",
            {"Error, is-a-cycle.*880002001.*880004000.*880003006", "880002001.* is its own parent", nothing});
        row("second-module-dropped", "00",
            {"out/.*Relationship_Full.* 49999999125 ", "out/.*Relationship_Snapshot.* 49999999125 ",
             "out2/.*Relationship_Delta.* 20240901 1 39999999107 "});
        row("upgrade-drops-snapshot-row", "20",
            {"Snapshot.* 880011029 20240301 0 ", "Warning, overtaken-override", "!inconsistent-package"});
        row("upgrade-import-drops-extension", "002", {"Full.* 19999999126 20240301 ", "! 19999999126 20240901 "});
        row("upgrade-retired-parent", "1", {"Error, inactive-concept.*29999999105", nothing});
        row("wrong-base-version", "1", {"Error, base-version.*20240701.*20240101", nothing});
        row("zip-name", "00",
            {"out/SnomedCT_ManagedServiceXX_PRODUCTION_XX9999999_20240901T120000Z.zip",
             "out2/SnomedCT_ManagedServiceXX_PRODUCTION_XX9999999_20240901T120000Z.zip"});
        QCOMPARE(names, QDir(placeOf({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot));
    }

    void givesTheRightResult() {
        QFETCH(const QString, statuses);
        QFETCH(const QStringList, patterns);
        const test::Scratch folder;
        QString endings;
        QString text;
        for (QStringList command : commandsOf(QTest::currentDataTag())) {
            command.replaceInStrings("out/*.zip", "out/" + QDir(folder.path("out")).entryList({"*.zip"}).value(0));
            const test::ProgramRun run = test::runCli(folder, command);
            endings += QString::number(run.status);
            text += run.output + run.errors;
        }
        QVERIFY2(endings == statuses, qPrintable(endings + u'\n' + text));
        text += writtenIn(folder);
        for (const QString& pattern : patterns) {
            const bool isWanted = !pattern.startsWith(u'!');
            QVERIFY2(text.contains(QRegularExpression(pattern.mid(isWanted ? 0 : 1))) == isWanted, qPrintable(pattern));
        }
    }
};

LW_REGISTER_TEST(Rf2FieldTest)

} // namespace lw::rf2

#include "rf2_field_test.moc"
