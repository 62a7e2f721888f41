#include "tests/app/cli/program.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>
#include <QUdpSocket>

#include <csignal>

namespace lw::test {

class CheckCommandTest : public QObject {
    Q_OBJECT

    const QByteArray m_enter = rawLine(0, R"("k": "änn", "gate": "in")");
    const QByteArray m_leave = rawLine(50, R"("k": "änn", "gate": "out")");
    const QByteArray m_stranger = rawLine(60, R"("k": "bo", "gate": "out", "long": 1)" + QByteArray(5000, '0'));
    const QByteArray m_expected = "r1(VIOLATED,{(o,2)})\nr1(VIOLATED,{(o,3)})\n";

    /// Writes a rule that everybody who leaves has just entered, and gives the arguments that name its files.
    QStringList inputsIn(const Scratch& folder) const {
        folder.write("rules.xml",
                     rulesOf({forall("o", "pat_out", exists("i", "pat_in", call("same", "i o")))}).toUtf8());
        folder.write(
            "patterns.xml",
            patternsOf({pattern("pat_in", "time 100", "isIn"), pattern("pat_out", "time 300", "isOut")}).toUtf8());
        folder.write("f.fn", "same(a, b) = a.k == b.k\nisIn(c) = c.gate == \"in\"\nisOut(c) = !isIn(c)\nno(c) = false");
        folder.write("data.txt", m_enter + m_leave + m_stranger);
        return {"check", "-rules", "rules.xml", "-patterns", "patterns.xml"};
    }

    ProgramRun checked(const Scratch& folder, const QString& arguments) const {
        return runCli(folder, inputsIn(folder) + arguments.split(u' '));
    }

    /// Checks a feed of these datagrams on a free port of this computer, until it is idle. Gives its status.
    int statusOnFeed(const Scratch& folder, const QByteArrayList& datagrams) const {
        QProcess process;
        startCli(process, folder,
                 inputsIn(folder) + QString("-bfuncs f.fn -mode online --port 0 --idle 2").split(u' '));
        process.setReadChannel(QProcess::StandardError);
        if (!QTest::qWaitFor([&] { return process.canReadLine(); }, 30'000)) {
            return -1;
        }
        const quint16 port = process.readLine().trimmed().chopped(1).split(' ').last().toUShort();
        QUdpSocket socket;
        for (const QByteArray& datagram : datagrams) {
            socket.writeDatagram(datagram, QHostAddress::LocalHost, port);
        }
        return process.waitForFinished() ? process.exitCode() : -1;
    }

private slots:
    void initTestCase() {
        // Java's own memory looks like leaks. Only the programs that this test starts see the setting.
        qputenv("ASAN_OPTIONS", "detect_leaks=0");
    }

    void takesInfusesFlags() {
        const Scratch folder;
        const auto run = checked(
            folder,
            "-mode OFFLINE -approach PCC+GEAS_ori -bfuncs f.fn -mfuncs f.fn -data data.txt -dataType rawData -mg");
        QCOMPARE(
            run.errors,
            "1 of 1 rule failed, with 2 findings in 3 records.\nThe findings were written to inconsistencies.txt.\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(contentOf(folder.path("inconsistencies.txt")), m_expected);
        QVERIFY(runCli(folder, {"check", "-help"}).output.contains("Example:"));
    }

    void linesAreReadInTheirEncoding_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("offline") << "-data ";
        QTest::newRow("replay") << "--speed 1e9 --replay ";
    }

    void linesAreReadInTheirEncoding() {
        QFETCH(const QString, source);
        const Scratch folder;
        // The visitor who leaves is known only if the name is decoded as the one that is escaped.
        const QString lines = QString::fromUtf8(rawLine(0, R"("k": "\u00e4nn", "gate": "in")") + m_leave + m_stranger);
        const auto findingsIn = [&](const QByteArray& bytes, const QString& options) {
            folder.write("coded.jsonl", bytes);
            const ProgramRun run = checked(folder, "-bfuncs f.fn -incs - " + source + "coded.jsonl" + options);
            return run.status == 0 ? run.output : run.errors;
        };
        const QString expected = findingsIn(lines.toUtf8(), {});
        QVERIFY2(expected.contains("{(o,3)}"), qPrintable(expected));
        QCOMPARE(findingsIn(lines.toLatin1(), " --encoding ISO-8859-1"), expected);
        QCOMPARE(findingsIn(QStringEncoder(QStringEncoder::Utf16BE)(lines), " --encoding UTF-16BE"), expected);
        QCOMPARE(findingsIn(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(lines), {}),
                 expected);
        QVERIFY(findingsIn(lines.toLatin1(), {}).contains("coded.jsonl:2: is not valid UTF-8"));
        QVERIFY(findingsIn(lines.toUtf8(), " --encoding none").contains("is unknown"));
    }

    void namesTheOptionsThatDoNotFitTheData() {
        const Scratch folder;
        const QString options = "-bfuncs f.fn --time t --sheet 2 --encoding latin1 -datatype rawData -data ";
        const auto noteOn = [](const QString& option) {
            return QRegularExpression(R"(The settings "[^"]+" \(--)" + option +
                                      R"(\) and "[^"]+" \(--sheet\) have no effect on this data\.\n)");
        };
        QVERIFY(checked(folder, options + "data.txt").errors.contains(noteOn("time")));
        folder.write("data.csv", "t,k,gate\n2025-01-31,bo,in\n");
        QVERIFY(checked(folder, options + "data.csv").errors.contains(noteOn("datatype")));
    }

    void failsOnFindingsAndOnARuleFalseWithoutLinks() {
        const Scratch folder;
        QCOMPARE(checked(folder, "-bfuncs f.fn -data data.txt --fail-on-findings").status, 2);
        for (const auto& [function, status] : {std::pair("no", 2), std::pair("isIn", 0)}) {
            folder.write("root.xml", rulesOf({exists("i", "pat_in", call(function, "i"))}).toUtf8());
            QCOMPARE(
                runCli(
                    folder,
                    QString(
                        "check -rules root.xml -patterns patterns.xml -bfuncs f.fn -data data.txt --fail-on-findings")
                        .split(u' '))
                    .status,
                status);
        }
    }

    void badInputLeavesTheOldResult() {
        const Scratch folder;
        folder.write("old.txt", "old");
        folder.write("bad.txt", m_enter + "{");
        const auto run = checked(folder, "-bfuncs f.fn -data bad.txt -incs old.txt");
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.startsWith("bad.txt:2: "));
        QCOMPARE(contentOf(folder.path("old.txt")), "old");
        // A limit is no bad input: what was found is written, and the status says that it is not all.
        QCOMPARE(checked(folder, "-bfuncs f.fn -data data.txt -incs old.txt --max-findings 1").status, 1);
        QCOMPARE(contentOf(folder.path("old.txt")), "r1(VIOLATED,{(o,3)})\n");
        QVERIFY(checked(folder, "-bfuncs f.fn -data data.txt -incs data.txt").errors.contains("would be overwritten"));
        QVERIFY(checked(folder, "-bfuncs f.fn -data data.txt -mode online").errors.contains("is for offline mode"));
    }

    void pointsOutTimeThatGoesBack() {
        const Scratch folder;
        folder.write("back.txt", m_stranger + m_leave + m_enter + m_enter);
        QVERIFY(checked(folder, "-bfuncs f.fn -data back.txt")
                    .errors.section(u'\n', 1)
                    .startsWith("2 lines have an earlier time than the line before, first at back.txt:2."));
    }

    void saysWhyARuleHeld() {
        const Scratch folder;
        QVERIFY(checked(folder, "-bfuncs f.fn -data data.txt --why r1 --with o=2")
                    .output.endsWith("true: same(i, o)  [i.k = änn, o.k = änn]\n"));
    }

    void replaysAFileAndMarksTheDrain() {
        const Scratch folder;
        const auto run =
            checked(folder, "-bfuncs f.fn --replay data.txt --speed 100 -incs - --details-out details.csv");
        QCOMPARE(run.output, "r1(VIOLATED,{(o,3)})\nr1(VIOLATED,{(o,2)})\n");
        QVERIFY(run.errors.startsWith("Found only after the last record: r1(VIOLATED,{(o,2)})\n1 of 1 rule failed"));
        QVERIFY(contentOf(folder.path("details.csv")).contains("00:00:00:350,no,yes,o,2,data.txt,2,"));
    }

    void aFeedKeepsWhatARuleFoundBeforeItsLimit() {
        const Scratch folder;
        const auto run =
            checked(folder, "-bfuncs f.fn --replay data.txt --speed 100 -incs - --max-findings 1 --details-out o.csv");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.output, "r1(VIOLATED,{(o,3)})\n");
        QVERIFY(contentOf(folder.path("o.csv")).contains(",o,3,data.txt,3,"));
    }

    void theDetailsOfALongFeedAreWholeAndLeaveMemory() {
        const Scratch folder;
        constexpr int count = 30'000;
        QByteArray lines;
        for (int at = 0; at < count; ++at) {
            lines += rawLine(at * 10, at == count - 1 ? R"("gate": "out", "late": "=1")" : R"("gate": "out")");
        }
        folder.write("long.txt", lines);
        // The limit is on the findings that are held at once.
        const auto run =
            checked(folder, "-bfuncs f.fn --replay long.txt --speed 1e9 --max-findings 20000 --details-out online.csv");
        QCOMPARE(run.status, 0);
        QCOMPARE(checked(folder, "-bfuncs f.fn -data long.txt --details-out offline.csv").status, 0);
        const QByteArray offline = contentOf(folder.path("offline.csv"));
        QCOMPARE(offline.count('\n'), count + 1);
        QVERIFY(contentOf(folder.path("online.csv")) == offline);
        QCOMPARE(folder.files().filter("online.csv"), QStringList{"online.csv"});
    }

    void listensUntilStoppedAndSurvivesBadDatagrams() {
        const Scratch folder;
        QProcess process;
        startCli(process, folder,
                 inputsIn(folder) +
                     QString("-bfuncs f.fn -mode online --port 0 -incs found.txt --record-out heard.txt").split(u' '));
        process.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(process.canReadLine(), 30'000);
        const QByteArray greeting = process.readLine().trimmed();
        QVERIFY(greeting.startsWith("Listening on 127.0.0.1, UDP port "));
        const quint16 port = greeting.chopped(1).split(' ').last().toUShort();
        QVERIFY(checked(folder, "-bfuncs f.fn -mode online --idle 0.1 --port " + QString::number(port))
                    .errors.startsWith("Cannot listen"));

        QUdpSocket socket;
        for (const QByteArray& datagram : {m_enter, QByteArray("nonsense"), m_leave, QByteArray("\xFF"), m_stranger}) {
            socket.writeDatagram(datagram, QHostAddress::LocalHost, port);
        }
        QTRY_COMPARE_WITH_TIMEOUT(contentOf(folder.path("found.txt")), "r1(VIOLATED,{(o,3)})\n", 30'000);
        kill(pid_t(process.processId()), SIGTERM);
        QVERIFY(process.waitForFinished());
        QCOMPARE(contentOf(folder.path("found.txt")), "r1(VIOLATED,{(o,3)})\nr1(VIOLATED,{(o,2)})\n");
        QCOMPARE(contentOf(folder.path("heard.txt")), m_enter + m_leave + m_stranger);
        QVERIFY(process.readAll().contains("2 invalid datagrams were skipped."));
    }

    void theFirstGoodDatagramDecidesTheKind() {
        const Scratch folder;
        QCOMPARE(statusOnFeed(folder, {"nonsense", changeLine("+", "pat_out", "door", R"("k": 1)"), m_stranger}), 0);
        QCOMPARE(contentOf(folder.path("inconsistencies.txt")), "r1(VIOLATED,{(o,door)})\n");
        QCOMPARE(statusOnFeed(folder, {"nonsense"}), 1);
    }

    void endsAfterTheIdleLimit() {
        const Scratch folder;
        QCOMPARE(checked(folder, "-bfuncs f.fn -mode online --port 0 --idle 0.1").status, 0);
    }

    void runsJavaClassesAndReportsTheirFailures() {
        if (!LINKWRIGHT_HAS_JAVA) {
            QSKIP("Built without a JDK.");
        }
        const Scratch folder;
        const QString sources = sourcePath("tests/support/java/");
        QCOMPARE(QProcess::execute("javac", {"-d", folder.path("."), sources + "Gates.java", sources + "Throws.java",
                                             sources + "Exits.java"}),
                 0);

        QCOMPARE(checked(folder, "-bfuncs Gates.class -mfuncs Gates.class -data data.txt -incs -").output, m_expected);
        QCOMPARE(checked(folder, "-bfuncs Throws.class -mfuncs f.fn -data data.txt").errors,
                 "Throws.class: The function same threw an exception on ctx_0 (data.txt:1), ctx_1 (data.txt:2): "
                 "java.lang.IllegalStateException: no\n");
        QCOMPARE(checked(folder, "-bfuncs Exits.class -mfuncs f.fn -data data.txt").status, 1);
        QVERIFY(checked(folder, "-bfuncs f.fn -mfuncs Exits.class -data data.txt")
                    .errors.contains("NoSuchMethodException"));
        QVERIFY(!folder.files().contains("inconsistencies.txt"));
    }
};

LW_REGISTER_TEST(CheckCommandTest)

} // namespace lw::test

#include "check_test.moc"
