#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTest>
#include <QThread>

#include <sys/resource.h>

#include <csignal>

namespace lw::test {
namespace {

QStringList wordsOf(const QString& command) {
    return command.split(u' ').replaceInStrings("@", sourcePath("samples") + u'/');
}

/// What a later command finds in an output; empty if there is none. Times and ids, which differ each run, are left out.
QByteArray findingsIn(const Scratch& folder, const QString& output) {
    const QString path = folder.path(output);
    if (!QFileInfo::exists(path)) {
        return {};
    }
    if (output.endsWith(u".linkwright")) {
        const ProgramRun run = runCli(folder, {"similar", "--project", output, "--out", "-"});
        return run.errors.contains("no items") ? QByteArray() : (run.status == 0 ? run.output : run.errors).toUtf8();
    }
    if (output.endsWith(u".zip")) {
        const Scratch other;
        return "status " + QByteArray::number(runCli(other, {"unpack", path, "--out", "here"}).status);
    }
    if (output.endsWith(u".html") || output.endsWith(u".pdf")) {
        return "ends with " + contentOf(path).trimmed().right(5);
    }
    if (output.endsWith(u".xlsx")) {
        return runCli(folder, {"convert", output, "--out", "-"}).output.toUtf8() + '.';
    }
    if (!QFileInfo(path).isDir()) {
        return contentOf(path) + '.';
    }
    QMap<QString, QByteArray> files;
    for (QDirIterator all(path, QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
        // The ledger is meant to outlast a run that fails.
        if (const QString name = QDir(path).relativeFilePath(all.next());
            !name.startsWith(u"logs/") && !name.contains(u".ledger")) {
            files.insert(name, name.toUtf8() + contentOf(all.filePath()));
        }
    }
    return files.values().join();
}

} // namespace

/// LINKWRIGHT_INTERRUPTIONS is how often each command is interrupted in each way.
class InterruptionTest : public QObject {
    Q_OBJECT

    const Scratch m_given;
    const int m_rounds = std::max(2, qEnvironmentVariableIntValue("LINKWRIGHT_INTERRUPTIONS"));
    QRandomGenerator m_random{1};

    void killAfter(const Scratch& folder, const QStringList& words, qint64 microseconds) {
        QProcess process;
        startCli(process, folder, words);
        process.waitForStarted(-1);
        QThread::usleep(m_random.bounded(microseconds));
        process.kill();
        process.waitForFinished(-1);
    }

    /// A limit on a file's size fails a write as a full disk does.
    static ProgramRun runWithRoomFor(rlim_t bytes, const Scratch& folder, const QStringList& words) {
        QProcess process;
        process.setChildProcessModifier([bytes] {
            const rlimit limit{.rlim_cur = bytes, .rlim_max = bytes};
            if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0) {
                std::abort();
            }
        });
        startCli(process, folder, words);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {.status = ended ? process.exitCode() : -1, .errors = process.readAllStandardError()};
    }

private slots:
    void initTestCase() {
        QCOMPARE(runCli(m_given, wordsOf("import @requirements.csv @known-links.csv --project p.linkwright")).status,
                 0);
        QCOMPARE(runCli(m_given, wordsOf("pack --project p.linkwright --out p.zip")).status, 0);
    }

    void anOutputIsWholeOrAbsent_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QStringList>("outputs");
        const auto add = [this](QString command, const QStringList& outputs) {
            QTest::newRow(qPrintable(command.section(u' ', 0, 0) + u' ' + outputs.front()))
                << command.replace("^", m_given.path("p")) << outputs;
        };
        add("similar @requirements.csv --out pairs.csv", {"pairs.csv"});
        add("convert @requirements.csv --out items.xlsx", {"items.xlsx"});
        add("item-records @requirements.csv --out items.jsonl", {"items.jsonl"});
        add("reconcile --previous @rf2/previous --current @rf2/classified --date 20250731 --namespace 9999999 "
            "--ids counter:9000 --out release --report-out report.csv",
            {"release", "report.csv"});
        add("check -rules @bike-rules.xml -patterns @bike-patterns.xml -bfuncs @bike-functions.fn "
            "-data @bike-events.jsonl -incs found.txt --details-out details.csv",
            {"found.txt", "details.csv"});
        add("trace @modules-v1-edges.csv @modules-v2-edges.csv --out links.csv --graph-out merged.graphml",
            {"links.csv", "merged.graphml"});
        add("perturb @modules-v1-edges.csv --out copy.graphml --truth-out truth.csv", {"copy.graphml", "truth.csv"});
        add("import @requirements.csv @known-links.csv --project new.linkwright", {"new.linkwright"});
        add("report --project ^.linkwright --out report.html", {"report.html"});
        add("pack --project ^.linkwright --out pack.zip", {"pack.zip"});
        add("unpack ^.zip --out here", {"here/p.linkwright"});
    }

    void anOutputIsWholeOrAbsent() {
        QFETCH(const QString, command);
        QFETCH(const QStringList, outputs);
        const QStringList words = wordsOf(command);
        const Scratch undisturbed;
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(runCli(undisturbed, words).status, 0);
        const qint64 microseconds = timer.nsecsElapsed() / 1000;
        QHash<QString, QByteArray> whole;
        for (const QString& output : outputs) {
            whole.insert(output, findingsIn(undisturbed, output));
            QVERIFY(!whole[output].isEmpty());
        }

        for (int round = 0; round < m_rounds; ++round) {
            const Scratch killed;
            killAfter(killed, words, microseconds);
            const Scratch cramped;
            const ProgramRun run = runWithRoomFor(rlim_t(1) << m_random.bounded(8, 18), cramped, words);
            QVERIFY2(run.status == 0 ||
                         (run.status == 1 && !run.errors.isEmpty() && !run.errors.contains("Unknown error")),
                     qPrintable(run.errors));
            for (const QString& output : outputs) {
                const QByteArray left = findingsIn(killed, output);
                QVERIFY2(left.isEmpty() || left == whole[output], left.left(200));
                QCOMPARE(findingsIn(cramped, output), run.status == 0 ? whole[output] : QByteArray());
            }
        }
    }
};

LW_REGISTER_TEST(InterruptionTest)

} // namespace lw::test

#include "interruption_test.moc"
