#include "tests/app/cli/program.h"
#include "tests/core/io/kills.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTest>
#include <QThread>

#include <filesystem>

namespace lw::test {
namespace {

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

QByteArrayList findingsIn(const Scratch& folder, const QStringList& outputs) {
    QByteArrayList all;
    for (const QString& output : outputs) {
        all << findingsIn(folder, output);
    }
    return all;
}

bool saysWhatToDo(const ProgramRun& run) {
    static const QRegularExpression advice(
        "Make room|ree some space|another place|another location|another folder|again when");
    return run.status == 1 && run.errors.contains(advice) && !run.errors.contains("Unknown error") &&
           !run.errors.trimmed().section(u'\n', -1).contains("-draft-");
}

} // namespace

/// Every command that writes, under each mishap.
class InterruptionTest : public QObject {
    Q_OBJECT

    /// A copy of the samples, and what the commands make of them.
    const Scratch m_given;
    QRandomGenerator m_random{1};

    /// @ stands for the folder of inputs.
    QStringList wordsOf(const QString& command) const {
        return command.split(u' ').replaceInStrings("@", m_given.path({}) + u'/');
    }

    /// A command that names this project finds it in its folder.
    void provide(const Scratch& folder, const QString& command) const {
        if (command.contains("mine.linkwright")) {
            QFile::copy(m_given.path("p.linkwright"), folder.path("mine.linkwright"));
        }
    }

    static ProgramRun endOf(QProcess& process) {
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {.status = ended ? process.exitCode() : -1, .errors = process.readAllStandardError()};
    }

    static ProgramRun runWithRoomFor(rlim_t bytes, const Scratch& folder, const QStringList& words) {
        QProcess process;
        {
            const FullDisk full(bytes);
            startCli(process, folder, words);
        }
        return endOf(process);
    }

    static void addCommands() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QStringList>("outputs");
        const auto add = [](const QString& command, const QStringList& outputs) {
            QTest::newRow(qPrintable(command.section(u' ', 0, 0) + u' ' + outputs.front())) << command << outputs;
        };
        const QString reconcile = "reconcile --previous @rf2/previous --current @rf2/classified --date 20250731 "
                                  "--namespace 9999999 --ids counter:9000 ";
        const QString graphs = "@modules-v1-edges.csv @modules-v2-edges.csv ";
        add("similar @requirements.csv --out pairs.csv", {"pairs.csv"});
        add("similar --project @p.linkwright --out pairs.json", {"pairs.json"});
        add("convert @requirements.csv --out items.xlsx", {"items.xlsx"});
        add("convert @requirements.csv @known-links.csv --out items.csv --links-out links.csv",
            {"items.csv", "links.csv"});
        add("item-records @requirements.csv --out items.jsonl", {"items.jsonl"});
        add(reconcile + "--out release --report-out report.csv", {"release", "report.csv"});
        add(reconcile + "--project mine.linkwright --out issued", {"issued"});
        add("compare @rf2/previous --out changes.csv --findings-out findings.csv", {"changes.csv", "findings.csv"});
        add("check -rules @bike-rules.xml -patterns @bike-patterns.xml -bfuncs @bike-functions.fn "
            "-data @bike-events.jsonl -incs found.txt --details-out details.csv",
            {"found.txt", "details.csv"});
        add("trace " + graphs + "--out links.csv --graph-out merged.graphml", {"links.csv", "merged.graphml"});
        add("trace " + graphs + "--truth @modules-truth.csv --metrics-out metrics.txt --shards shards",
            {"metrics.txt", "shards/nodes.shards", "shards/edges.shards"});
        add("perturb @modules-v1-edges.csv --out copy.graphml --truth-out truth.csv", {"copy.graphml", "truth.csv"});
        add("sweep @modules-v1-edges.csv --seeds 1 --out sweep.csv", {"sweep.csv"});
        add("simrank @modules-v1-edges.csv --out similar.csv", {"similar.csv"});
        add("cross " + graphs + "--out cross.jsonl", {"cross.jsonl"});
        add("graph-records " + graphs + "--out records.jsonl", {"records.jsonl"});
        add("import @requirements.csv @known-links.csv --project new.linkwright", {"new.linkwright"});
        add("import @more.csv --project mine.linkwright", {"mine.linkwright"});
        add("merge @theirs.linkwright --project mine.linkwright", {"mine.linkwright"});
        add("check @bikes.rules --data @reports.jsonl --out rules.txt --summary-out summary.xml --table-out table.csv",
            {"rules.txt", "summary.xml", "table.csv"});
        add("export jira --project @p.linkwright --out jira.csv", {"jira.csv"});
        add("export graphs --project @graphs.linkwright --out both.shards",
            {"both.shards/nodes.shards", "both.shards/edges.shards"});
        add("report --project @p.linkwright --out report.html", {"report.html"});
        add("report --project @p.linkwright --out report.pdf --out report.html", {"report.pdf", "report.html"});
        add("pack --project @p.linkwright --out pack.zip", {"pack.zip"});
        add("unpack @p.zip --out here", {"here/p.linkwright"});
    }

private slots:
    void initTestCase() {
        std::filesystem::copy(sourcePath("samples").toStdString(), m_given.path({}).toStdString(),
                              std::filesystem::copy_options::recursive);
        m_given.write("more.csv", "id,text\nX1,A rider unlocks a bike\nX2,A rider unlocks a bike quickly\n");
        for (const char* command :
             {"import requirements.csv known-links.csv --project p.linkwright",
              "import more.csv --project theirs.linkwright", "pack --project p.linkwright --out p.zip",
              "import modules-v1-edges.csv modules-v2-edges.csv --for trace --project graphs.linkwright"}) {
            QCOMPARE(runCli(m_given, wordsOf(command)).status, 0);
        }
    }

    void aKillLeavesWholeOutputsAndTheNextRunTidiesUp_data() { addCommands(); }

    void aKillLeavesWholeOutputsAndTheNextRunTidiesUp() {
        QFETCH(const QString, command);
        QFETCH(const QStringList, outputs);
        const Scratch undisturbed;
        provide(undisturbed, command);
        const QByteArrayList before = findingsIn(undisturbed, outputs);
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(runCli(undisturbed, wordsOf(command)).status, 0);
        const qint64 microseconds = timer.nsecsElapsed() / 1000;
        const QByteArrayList whole = findingsIn(undisturbed, outputs);
        QVERIFY(whole != before);

        for (int round = 0; round < interruptions(); ++round) {
            const Scratch folder;
            provide(folder, command);
            QProcess process;
            startCli(process, folder, wordsOf(command));
            process.waitForStarted(-1);
            QThread::usleep(m_random.bounded(microseconds / 3, microseconds));
            process.kill();
            process.waitForFinished(-1);
            const QByteArrayList left = findingsIn(folder, outputs);
            for (qsizetype at = 0; at < left.size(); ++at) {
                QVERIFY2(left[at] == before[at] || left[at] == whole[at], left[at].left(200));
            }
            if (left != whole) {
                const ProgramRun again = runCli(folder, wordsOf(command));
                QVERIFY2(again.status == 0, qPrintable(again.errors));
                QCOMPARE(findingsIn(folder, outputs), whole);
                QCOMPARE(draftsIn(folder.path({})), QStringList());
            }
        }
    }

    void aKillBetweenTwoRenamesIsRecovered_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("trace") << "trace @modules-v1-edges.csv @modules-v2-edges.csv --out a.csv --graph-out ";
        QTest::newRow("check") << "check -rules @bike-rules.xml -patterns @bike-patterns.xml -bfuncs "
                                  "@bike-functions.fn -data @bike-events.jsonl --details-out a.csv -incs ";
        QTest::newRow("convert") << "convert @requirements.csv @known-links.csv --links-out a.csv --out ";
    }

    void aKillBetweenTwoRenamesIsRecovered() {
        QFETCH(const QString, command);
        if (!killsAfter(0, [] { rmdir(""); })) {
            QSKIP("This system lets no process trace another.");
        }
        QByteArrayList words{LINKWRIGHT_CLI};
        for (const QString& word : wordsOf(command + "b.txt")) {
            words << QFile::encodeName(word);
        }
        std::vector<char*> arguments;
        std::ranges::transform(words, std::back_inserter(arguments), [](QByteArray& word) { return word.data(); });
        arguments.push_back(nullptr);

        bool wasHalfReplaced = false;
        for (int steps = 0; !wasHalfReplaced; ++steps) {
            const Scratch folder;
            const QString first = folder.write("a.csv", "old");
            const QString second = folder.write("b.txt", "old");
            const QByteArray place = QFile::encodeName(folder.path({}));
            QVERIFY(killsAfter(steps, [&] {
                if (chdir(place.constData()) == 0) {
                    execv(arguments.front(), arguments.data());
                }
            }));
            wasHalfReplaced = QFileInfo::exists(first) && contentOf(first) != "old";
            QVERIFY(!wasHalfReplaced || !QFileInfo::exists(second));
            QCOMPARE(runCli(folder, wordsOf("convert @more.csv --out next.csv")).status, 0);
            QCOMPARE(contentOf(first) + contentOf(second), "oldold");
            QCOMPARE(draftsIn(folder.path({})), QStringList());
        }
    }

    void aFullDiskLeavesEveryOutputAsItWas_data() { addCommands(); }

    void aFullDiskLeavesEveryOutputAsItWas() {
        QFETCH(const QString, command);
        QFETCH(const QStringList, outputs);
        const Scratch undisturbed;
        provide(undisturbed, command);
        QCOMPARE(runCli(undisturbed, wordsOf(command)).status, 0);
        qint64 largest = 0;
        for (QDirIterator all(undisturbed.path({}), QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
            largest = std::max(largest, QFileInfo(all.next()).size());
        }
        const QByteArrayList whole = findingsIn(undisturbed, outputs);

        for (int round = 0; round < interruptions(); ++round) {
            const Scratch folder;
            provide(folder, command);
            for (const QString& output : outputs.filter(QRegularExpression("^\\w+\\.(?!linkwright|shards/)"))) {
                folder.write(output, "old");
            }
            const QByteArrayList before = findingsIn(folder, outputs);
            // At first, only the last byte does not fit.
            const qint64 room = round == 0 ? largest - 1 : m_random.bounded(largest);
            const ProgramRun run = runWithRoomFor(rlim_t(room), folder, wordsOf(command));
            QVERIFY2(run.status == 0 || saysWhatToDo(run), qPrintable(run.errors));
            QCOMPARE(findingsIn(folder, outputs), run.status == 0 ? whole : before);
            QCOMPARE(draftsIn(folder.path({})), QStringList());
        }
    }

    void aProtectedFolderIsRefusedWithAdvice_data() { addCommands(); }

    void aProtectedFolderIsRefusedWithAdvice() {
        QFETCH(const QString, command);
        const Scratch folder;
        provide(folder, command);
        const WriteProtection protection(folder.path({}));
        QProcess process;
        subjectToPermissions(process);
        startCli(process, folder, wordsOf(command));
        const ProgramRun run = endOf(process);
        QVERIFY2(saysWhatToDo(run), qPrintable(run.errors));
    }

    void noOutputReachesAnInputThroughALink_data() { addCommands(); }

    void noOutputReachesAnInputThroughALink() {
        QFETCH(const QString, command);
        QFETCH(const QStringList, outputs);
        for (const QString& word : wordsOf(command).filter(m_given.path({}))) {
            const bool isFolder = QFileInfo(word).isDir();
            const QString input = isFolder ? QDir(word).entryInfoList(QDir::Files).last().filePath() : word;
            const QByteArray before = contentOf(input);
            for (const QString& output : outputs.filter(QRegularExpression("^\\w+\\.(?!linkwright|shards/)"))) {
                for (const bool isHard : {false, true}) {
                    const Scratch folder;
                    provide(folder, command);
                    if (isHard) {
                        std::filesystem::create_hard_link(input.toStdString(), folder.path(output).toStdString());
                    } else {
                        QFile::link(input, folder.path(output));
                    }
                    const ProgramRun run = runCli(folder, wordsOf(command));
                    QVERIFY2(isFolder || run.errors.contains("would be overwritten"), qPrintable(input + run.errors));
                    QCOMPARE(contentOf(input), before);
                }
            }
        }
    }

    void aFeedsResultEndsInAWholeLine() {
        const Scratch folder;
        const QStringList words = wordsOf("check -rules @bike-rules.xml -patterns @bike-patterns.xml -bfuncs "
                                          "@bike-functions.fn --replay @bike-events.jsonl --speed 1e9 -incs found.txt");
        QCOMPARE(runCli(folder, words).status, 0);
        const QByteArray whole = contentOf(folder.path("found.txt"));
        QVERIFY(saysWhatToDo(runWithRoomFor(rlim_t(whole.size() - 2), folder, words)));
        const QByteArray left = contentOf(folder.path("found.txt"));
        QVERIFY(left.endsWith('\n'));
        QCOMPARE(left.count('\n'), whole.count('\n') - 1);
    }
};

LW_REGISTER_TEST(InterruptionTest)

} // namespace lw::test

#include "interruption_test.moc"
