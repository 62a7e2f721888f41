#include "tests/app/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <csignal>

namespace lw::test {

class ConvertTest : public QObject {
    Q_OBJECT

    const QByteArray m_doorstop = "uid,text,links\nA,Go,B\nB,Stop,\n";

private slots:
    void explainsItself() {
        const Scratch folder;
        QVERIFY(runCli(folder, {"--help"}).output.contains("convert"));
        QCOMPARE(runCli(folder, {"--version"}).output, "linkwright-cli " LINKWRIGHT_VERSION "\n");
        const ProgramRun help = runCli(folder, {"convert", "--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains("--date-order"));
        QVERIFY(help.output.contains("Example:\n  linkwright-cli convert "));
    }

    void writesResultsToOutputAndNotesToErrors() {
        const Scratch folder;
        folder.write("in.csv", "Export\nRef;Words;When;Risk\nA;Caf\xE9;01/02/2024;low\n");
        const ProgramRun run =
            runCli(folder, {"convert", "in.csv", "--id", "Ref", "--text", "Words", "--created", "When", "--date-order",
                            "dmy", "--encoding", "windows-1252", "--out", "-"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, "id,name,text,created_at,component,Risk\nA,,Café,2024-02-01T00:00:00Z,,low\n");
        QCOMPARE(run.errors, "Wrote 1 item to standard output.\nin.csv: The column names are on line 2. The lines "
                             "above it were skipped.\n");
    }

    void writesLinksBesideItemsAndConvertsThemAgain() {
        const Scratch folder;
        folder.write("in.csv", m_doorstop);
        QCOMPARE(runCli(folder, {"convert", "in.csv", "--out", "i.xlsx", "--links-out", "l.json"}).status, 0);
        QCOMPARE(folder.files(), QStringList({"i.xlsx", "in.csv", "l.json"}));
        QVERIFY(runCli(folder, {"convert", "l.json", "--out", "-"}).output.contains("\nA,B,,,accepted,refines,"));
    }

    void failsWithACauseAndLeavesNothing_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("no command") << "" << "Usage:";
        QTest::newRow("unknown command") << "fly" << "\"fly\" is not a command.";
        QTest::newRow("unknown option") << "convert in.csv --fast --out o.csv" << "Unknown option 'fast'.";
        QTest::newRow("bad value") << "convert in.csv --holds all --out o.csv" << "holds must be one of";
        QTest::newRow("repeated option") << "convert in.csv --out o.csv --out p.csv" << "--out is given more than once";
        QTest::newRow("no file") << "convert --out o.csv" << "Name a file to read";
        QTest::newRow("no output") << "convert in.csv" << "No output is given. Add --out";
        QTest::newRow("missing file") << "convert no.csv --out o.csv" << "no.csv: cannot be read";
        QTest::newRow("bad input") << "convert bad.csv --out o.csv" << "bad.csv:3: the id \"1 [2J\" is already used";
        QTest::newRow("over the input") << "convert in.csv --out ./in.csv" << "./in.csv: is an input";
        QTest::newRow("one file for both")
            << "convert in.csv --out o.csv --links-out ./o.csv" << "./o.csv: would be written twice";
        QTest::newRow("links unwritable") << "convert in.csv --out o.csv --links-out no/l.csv" << "no/l.csv: cannot be";
        QTest::newRow("items unwritable") << "convert in.csv --out no/o.csv --links-out l.csv" << "no/o.csv: cannot be";
        QTest::newRow("wrong format") << "convert in.csv --out o.csv --links-out l.graphml"
                                      << "l.graphml: was not written";
    }

    void failsWithACauseAndLeavesNothing() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Scratch folder;
        folder.write("in.csv", m_doorstop);
        folder.write("bad.csv", "id,text\n1\x1b[2J,a\n1\x1b[2J,b\n");
        const ProgramRun run = runCli(folder, arguments.split(u' ', Qt::SkipEmptyParts));
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.startsWith(message), qPrintable(run.errors));
        QCOMPARE(run.output, "");
        QCOMPARE(folder.files(), QStringList({"bad.csv", "in.csv"}));
        QCOMPARE(contentOf(folder.path("in.csv")), m_doorstop);
    }

    void anInterruptLeavesNoFile() {
        const Scratch folder;
        QByteArray csv = m_doorstop;
        for (int row = 0; row < 2000; ++row) {
            csv += QByteArray::number(row) + ',' + QByteArray(1000, 'x') + ",\n";
        }
        folder.write("in.csv", csv);
        // The items fill the pipe, so the program waits with its file of links half made.
        QProcess process;
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        startCli(process, folder, {"convert", "in.csv", "--out", "-", "--links-out", "l.csv"});
        QVERIFY(process.waitForReadyRead(-1));
        kill(pid_t(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(folder.files(), QStringList{"in.csv"});
    }
};

LW_REGISTER_TEST(ConvertTest)

} // namespace lw::test

#include "convert_test.moc"
