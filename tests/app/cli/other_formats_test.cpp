#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

namespace lw::test {

class OtherFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandNamesTheFormatAndTheExport_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* name, const QByteArray& content, const char* format, const char* advice) {
            QTest::newRow(name) << QString(name) << content << QString(format) << QString(advice);
        };
        row("a.ods", "PK\x03\x04", "OpenDocument", ".xlsx");
        row("a.XLS", "<html>", "Excel 97-2003", ".xlsx");
        row("a.csv", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "Office 97-2003", ".xlsx");
        row("a.sdoc", "[DOCUMENT]\nTITLE: Oven\n", "StrictDoc", "strictdoc export");
        row("REQ001.yml", "active: true\nlevel: 1.1\ntext: Go\n", "Doorstop", "doorstop export");
        row("a.xml", "<rss version='0.92'><channel><item><key id='1'>A-1</key></item></channel></rss>", "Jira's XML",
            "CSV");
    }

    void everyCommandNamesTheFormatAndTheExport() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, format);
        QFETCH(QString, advice);
        const Scratch folder;
        folder.write(name, content);
        folder.write("r.xml", "<rules><rule><id>r</id><formula><forall var='v' in='a'><bfunc name='f'>"
                              "<param pos='0' var='v'/></bfunc></forall></formula></rule></rules>");
        folder.write("f.fn", "f(v) = true\n");
        for (const QString command :
             {"convert @ --out -", "similar @ --out -", "import @ --project p.linkwright", "trace @ @ --out -",
              "import @ --for rules --project p.linkwright", "check --rules r.xml --bfuncs f.fn --data @ --incs -"}) {
            const ProgramRun run = runCli(folder, QString(command).replace(u'@', name).split(u' '));
            QCOMPARE(run.status, 1);
            QVERIFY2(run.errors.contains(format) && run.errors.contains(advice), qPrintable(command + run.errors));
        }
    }

    void noCommandWritesAFileUnderTheEndingOfAnotherFormat() {
        const Scratch folder;
        folder.write("a.csv", "id,title\n1,Lamp stays on\n2,Clock drifts\n");
        QCOMPARE(runCli(folder, {"import", "a.csv", "--project", "p.linkwright"}).status, 0);
        const QStringList before = folder.files();
        const auto allIn = [](const QString& text, const char* pattern) {
            QStringList found;
            for (const auto& match :
                 QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
                found << match.captured(1);
            }
            return found;
        };
        const QStringList folders{"reconcile --out", "unpack --out"};
        int outputs = 0;
        for (const QString& command : allIn(runCli(folder, {"--help"}).output, "^  ([a-z-]+)  ")) {
            const QString help = runCli(folder, {command, "--help"}).output;
            for (const QString& option : allIn(help, "^  (--(?!leave-)([a-z]+-)?out|--incs) ")) {
                QStringList arguments{command, option, "x.parquet"};
                // The input is not there, which would be the error if any work were begun.
                arguments << (help.section(u'\n', 0, 0).contains("FILE") ? QStringList{"absent.csv"} : QStringList());
                arguments << (command == "export" ? QStringList{"pairs", "--project", "p.linkwright"} : QStringList());
                if (!folders.contains(command + u' ' + option)) {
                    const ProgramRun run = runCli(folder, arguments);
                    QVERIFY2(run.status == 1 && run.errors.startsWith("x.parquet: was not written. Choose a file name"),
                             qPrintable(arguments.join(u' ') + u' ' + run.errors));
                    ++outputs;
                }
            }
        }
        QVERIFY(outputs > 20);
        QCOMPARE(runCli(folder, {"convert", "a.csv", "--out", "x.json"}).status, 1);
        QCOMPARE(runCli(folder, {"similar", "a.csv", "--out", "x.PDF"}).status, 1);
        QCOMPARE(folder.files(), before);
        QCOMPARE(runCli(folder, {"similar", "a.csv", "--out", "x.txt"}).status, 0);
    }

    void aDoorstopFolderIsNamed() {
        const Scratch folder;
        folder.write(".doorstop.yml", "settings:\n  prefix: REQ\n");
        QVERIFY(runCli(folder, {"convert", ".", "--out", "-"}).errors.contains("doorstop export"));
    }

    void jirasIssuesAreTracedAsItemsInAnyLanguage() {
        const Scratch folder;
        folder.write("a.csv", "Aa,Bb,Cc,Dd\nBug,K-1,10001,The lamp stays on\nBug,K-2,10002,The clock drifts\n");
        QVERIFY(runCli(folder, {"trace", "a.csv", "a.csv", "--out", "-"}).errors.contains("Of 2 items"));
    }

    void itemsAndDecisionsFollowABetterIdColumn() {
        const Scratch folder;
        const auto run = [&](const QString& line) {
            return runCli(folder, (line + " --project p.linkwright").split(u' '));
        };
        const QByteArray lamp = "{\"id\": 1001, \"key\": \"OV-1\", \"fields\": {\"summary\": \"Lamp stays on\"}}\n";
        const QByteArray clock = "{\"id\": 1002, \"key\": \"OV-2\", \"fields\": {\"summary\": \"Clock drifts\"}}\n";
        folder.write("all.json", lamp + clock);
        // Its columns differ, so that the choice of the id column is not remembered for it.
        folder.write("part.json", QByteArray(lamp).replace("}}", ", \"votes\": 1}}"));
        folder.write("old.csv", "from_id,to_id\n1001,1002\n");
        folder.write("new.csv", "from_id,to_id\nOV-1,OV-2\n");
        QCOMPARE(run("import all.json --id id").status, 0);
        QCOMPARE(run("import old.csv").status, 0);
        const QString said = run("import part.json").errors;
        QVERIFY2(said.contains("OV-2 had the id 1002.") && !said.contains("is new"), qPrintable(said));
        QVERIFY(run("import new.csv").errors.contains("1 link is already in the project."));
    }

    void setsThatCiteEachOtherStayApart() {
        const Scratch folder;
        folder.write("sw.csv", "id,title,Key\nSW-1,Brake control,SYS-1\nSW-2,Lamp driver,SYS-2\n");
        folder.write("sys.csv", "Key,Summary,Related\nSYS-1,Braking,SW-1\nSYS-2,Lights,SW-2\n");
        QCOMPARE(runCli(folder, {"import", "sw.csv", "--project", "p.linkwright"}).status, 0);
        QVERIFY(runCli(folder, {"import", "sys.csv", "--project", "p.linkwright"}).errors.contains("2 items are new."));
    }

    void issuesOnOneLineAreNoDataForRules() {
        const Scratch folder;
        folder.write("j.json",
                     R"({"issues":[{"id":"1","key":"OV-1","fields":{"summary":"Lamp","due":{"timestamp":"1"}}}]})");
        QVERIFY(runCli(folder, {"import", "j.json", "--project", "p.linkwright"}).errors.contains("1 item is new."));
    }

    void aSourceIsRecognisedWhenItsNamesWereInAnotherColumn() {
        const Scratch folder;
        folder.write("a.csv", "ID,Title 1,Title 2,State\n1,Safe cooking,,New\n2,,Child lock,New\n");
        const QStringList import{"import", "a.csv", "--project", "p.linkwright"};
        QCOMPARE(runCli(folder, import + QStringList{"--name", "none", "--text", "State"}).status, 0);
        folder.write("a.csv", "ID,Title 1,Title 2\n1,Safe cooking,\n2,,Child lock\n");
        QVERIFY(runCli(folder, import).errors.contains("2 items have changed"));
    }

    void itemsWithGeneratedIdsTakeTheFilesOwn() {
        const Scratch folder;
        folder.write("a.csv", "Issue number,Title\n1,Lamp stays on\n7,Clock drifts\n");
        QCOMPARE(runCli(folder, {"import", "a.csv", "--id", "none", "--project", "p.linkwright"}).status, 0);
        folder.write("a.csv", "Issue number,Title,State\n1,Lamp stays on,\n7,Clock drifts,\n");
        QVERIFY(
            runCli(folder, {"import", "a.csv", "--project", "p.linkwright"}).errors.contains("2 items get a new id"));
    }
};

LW_REGISTER_TEST(OtherFormatsTest)

} // namespace lw::test

#include "other_formats_test.moc"
