#include "tests/app/cli/program.h"
#include "tests/core/spark/plain_job.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::test {

class SparkCommandsTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    ProgramRun run(const QString& arguments) const { return runCli(m_folder, arguments.split(u' ')); }

    ProgramRun runWorker(const QString& options, const QByteArray& input) const {
        QProcess process;
        startCli(process, m_folder, ("worker " + options).split(u' '));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    void runJob(const spark::Job& job, const QString& records, const QVariantMap& settings) const {
        writeParts(m_folder.path(job.key), plainJob(job, run(records + " --out -").output.toUtf8(), 100, settings));
    }

private slots:
    void initTestCase() {
        m_folder.write("items.csv", contentOf(sourcePath("samples/requirements.csv")));
        m_folder.write("a.dot", "digraph { a[v=1] b[v=2] c[v=3] a->b b->c }");
        m_folder.write("b.dot", "digraph { p[v=1] q[v=2] r[v=9] p->q q->r }");
        runJob(spark::similarJob(), "item-records items.csv", {{"method", "tf_idf"}, {"top", 3}, {"earlier", true}});
        runJob(spark::crossJob(), "graph-records a.dot b.dot", {});
    }

    void similarTakesTheJobsCandidatesAndSettings() {
        const ProgramRun taken = run("similar items.csv --candidates similar --out -");
        QVERIFY2(taken.errors.startsWith("Found ") && taken.errors.count(u'\n') == 1, qPrintable(taken.errors));
        QVERIFY(taken.output.count(u'\n') > 500);
        QCOMPARE(taken.output, run("similar items.csv --method tf_idf --top 3 --earlier --out -").output);
    }

    void aProjectKeepsTheCandidates() {
        QCOMPARE(run("import items.csv similar --project p.linkwright").status, 0);
        QCOMPARE(run("item-records --project p.linkwright --out -").output,
                 run("item-records items.csv --out -").output);
        // A project's queue has each pair once, and a file's list has it under both of its items.
        const auto scoresIn = [&](const QString& command) {
            QMap<QString, QString> scores;
            for (const QString& line : run(command + " --threshold 0 --out -").output.trimmed().split(u'\n')) {
                const QStringList cells = line.split(u',');
                scores.insert(std::min(cells[0], cells.value(1)) + std::max(cells[0], cells.value(1)), cells.value(3));
            }
            return scores;
        };
        QVERIFY(scoresIn("similar --project p.linkwright").size() > 10);
        QCOMPARE(scoresIn("similar --project p.linkwright"), scoresIn("similar items.csv --candidates similar"));
        QVERIFY(run("similar --project p.linkwright --method default --out -").errors.contains("are not used"));
        QVERIFY(run("similar --project p.linkwright --exact --out -").errors.contains("every pair is scored on"));
        QVERIFY(QDir(m_folder.path({})).rename("similar", "moved"));
        const ProgramRun without = run("similar --project p.linkwright --out -");
        QVERIFY(QDir(m_folder.path({})).rename("moved", "similar"));
        QVERIFY(without.errors.contains("are not used") && without.errors.contains("similar: cannot be read"));
        QCOMPARE(without.output, run("similar --project p.linkwright --out -").output);
    }

    void recordsTakeTheOptionsOfSimilarAndCanBeReadBack() {
        m_folder.write("odd.csv", "id,text,other\n1,no,yes\n");
        QVERIFY(run("item-records odd.csv --text-column other --out -").output.contains(R"("text":"yes")"));
        QCOMPARE(run("item-records items.csv --out items.jsonl").status, 0);
        const ProgramRun taken = run("similar items.jsonl --candidates similar --out -");
        QVERIFY2(taken.errors.startsWith("Found ") && taken.errors.count(u'\n') == 1, qPrintable(taken.errors));
        QCOMPARE(taken.output, run("similar items.csv --candidates similar --out -").output);
    }

    void traceTakesTheCandidatesOfSparkAndOfCross() {
        QCOMPARE(run("cross a.dot b.dot --out single.jsonl").status, 0);
        for (const QString options : {"cross", "single.jsonl --method jaccard"}) {
            const ProgramRun traced = run("trace a.dot b.dot --out - --candidates " + options);
            QVERIFY2(traced.errors.contains("of nodes were taken from the candidates."), qPrintable(traced.errors));
            QVERIFY(traced.output.contains("\nnode,c,r,modified,"));
        }
    }

    void everyCommandOnAProjectsGraphsSaysThatOneHasChanged() {
        m_folder.write("c.dot", "digraph { p[v=1] q[v=2] p->q }");
        QCOMPARE(run("import a.dot c.dot --project graphs.linkwright").status, 0);
        m_folder.write("c.dot", "digraph { p[v=1] q[v=3] p->q q->p }");
        for (const QString command : {"trace", "cross", "graph-records"}) {
            const QString errors = run(command + " --project graphs.linkwright --out -").errors;
            QVERIFY2(errors.contains("c.dot: Warning: it has changed"), qPrintable(command));
        }
    }

    void aMistakeIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("other settings") << "similar items.csv --candidates similar --no-earlier --out -"
                                        << "similar: was scored with --earlier.";
        QTest::newRow("a scope") << "similar items.csv --candidates similar --to id=1 --out -" << "with no --to.";
        QTest::newRow("exact") << "similar items.csv --candidates similar --exact --out -" << "cannot be used together";
        QTest::newRow("a scope of records") << "item-records items.csv --from a=b --out -" << "'from'";
        QTest::newRow("other job") << "similar items.csv --candidates cross --out -" << "cross: is not the output";
        QTest::newRow("no folder") << "trace a.dot b.dot --candidates gone --out -" << "gone: cannot be read";
        QTest::newRow("swapped") << "trace b.dot a.dot --candidates cross --out -" << "part-00000:2: refers to \"a\"";
        QTest::newRow("simrank") << "trace a.dot b.dot --candidates cross --method simrank --out -" << "not an option";
        QTest::newRow("onto a part") << "trace a.dot b.dot --candidates cross --out cross/part-00000" << "is an input";
        QTest::newRow("no items") << "item-records --out -" << "Name either files";
        QTest::newRow("no graphs") << "graph-records --out -" << "Name the old and the new";
    }

    void aMistakeIsRefusedWithItsCause() {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const ProgramRun refused = run(arguments);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.errors.contains(cause), qPrintable(refused.errors));
    }

    void theWorkerScoresItsInputOrFails() {
        const QByteArray input = R"({"blocks":1}
            {"file":"f","first":7,"lines":2}
            {"kind":"node","side":"original","name":"a","parts":["x y"]}
            {"kind":"node","side":"perturbed","name":"b","parts":["y"]}
            )";
        const ProgramRun scored = runWorker("--job cross --top 1", input);
        QCOMPARE(scored.status, 0);
        QCOMPARE(scored.output.section(u'\n', 0, 0), R"({"candidates":[{"name":"b","position":8,"score":0.5}],)"
                                                     R"("kind":"node","name":"a","position":7,"side":"original"})");
        for (const ProgramRun& failed : {runWorker("--job cross", input.left(150)), runWorker("--job similar", input),
                                         runWorker("--job cross --earlier", input), runWorker("--step survey", {})}) {
            QCOMPARE(failed.status, 1);
            QCOMPARE(failed.output, "");
        }
    }
};

LW_REGISTER_TEST(SparkCommandsTest)

} // namespace lw::test

#include "spark_test.moc"
