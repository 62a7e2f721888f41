#include "tests/app/cli/program.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class SimilarTest : public QObject {
    Q_OBJECT

    static ProgramRun similar(const Scratch& folder, const QString& options) {
        folder.write("items.csv", "id,name,text,created_at,component\n"
                                  "A,Pump stalls,The coolant pump stalls,2024-03-01,high\n"
                                  "B,Pump stalled,Coolant pump stalled again,2024-01-01,low\n"
                                  "C,Pump hums,,2024-02-01,low\n"
                                  "D,Fuse,Blown,2024-04-01,low\n");
        return runCli(folder, QStringList{"similar", "items.csv"} + options.split(u' ', Qt::SkipEmptyParts));
    }

private slots:
    void aProjectsSettingsAndDecisionsSteerIt() {
        ScratchProject work;
        work.file->setSettings(analyses::requirementsName, {{"top", 1}});
        work.decide("A", "C", Verdict::Rejected);
        work.folder.write("later.csv", "id,text\nA,red apple pie\nC,red apple\nE,pie\n");
        const auto run = [&](const QString& more) {
            return runCli(work.folder, ("similar --project work.linkwright --item A " + more).split(u' '));
        };
        QCOMPARE(run("--out -").output.section(u'\n', 1).left(4), "A,B,");
        QCOMPARE(run("--out -").output.count(u'\n'), 2);
        QCOMPARE(run("later.csv --out -").output.section(u'\n', 1).left(4), "A,E,");
        QVERIFY(run("later.csv --out later.csv").errors.contains("would be overwritten"));
        QCOMPARE(run("--out work.linkwright").status, 1);
        QCOMPARE(run("--out -").output.count(u'\n'), 2);
    }

    void listsEachItemsNeighbours_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("pairs");
        QTest::newRow("best of each") << "--top 1 --no-time --no-component" << "A,B B,A C,A";
        QTest::newRow("threshold") << "--threshold 0.7 --exact --threads 3" << "A,B B,A";
        QTest::newRow("one set against another") << "--from component=high --to component=low" << "A,B A,C";
        QTest::newRow("earlier only") << "--earlier" << "A,B A,C C,B";
        QTest::newRow("one item") << "--item B" << "B,A B,C";
        QTest::newRow("typed text") << "--text fuses" << "(text),D";
        QTest::newRow("another method") << "--method tf_idf --no-compare --threshold 0.99" << "A,B B,A";
        QTest::newRow("mapping") << "--name (none) --text-column component --top 1 --item C --no-time" << "C,B";
    }

    void listsEachItemsNeighbours() {
        QFETCH(QString, options);
        QFETCH(QString, pairs);
        const ProgramRun run = similar(Scratch(), options + " --out -");
        QCOMPARE(run.status, 0);
        QStringList rows = run.output.split(u'\n', Qt::SkipEmptyParts);
        QVERIFY(rows.takeFirst().startsWith("from_id,to_id,score,text_score,"));
        for (QString& row : rows) {
            row = row.section(u',', 0, 1);
        }
        QCOMPARE(rows.join(u' '), pairs);
    }

    void refusesBadUsageAndWritesNothing_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("another method's option")
            << "--cut-off 10" << "--cut-off is not an option of the method default.";
        QTest::newRow("another method's switch")
            << "--method tf_idf --no-time" << "--time is not an option of the method tf_idf.";
        QTest::newRow("two queries") << "--item A --text pump" << "--text and --item cannot be used together.";
        QTest::newRow("empty text") << "--text=" << "--text is empty.";
        QTest::newRow("unknown item") << "--item Z" << "There is no item with the id \"Z\".";
        QTest::newRow("empty scope") << "--to component=mid" << "The values are: high, low.";
        QTest::newRow("out of range") << "--threshold 1.5" << "threshold must be a number from 0 to 1";
    }

    void refusesBadUsageAndWritesNothing() {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        const Scratch folder;
        const ProgramRun run = similar(folder, options + " --out pairs.csv");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
        QCOMPARE(folder.files(), QStringList{"items.csv"});
    }

    void tellsApartTheSameIdInTwoFiles() {
        const Scratch folder;
        folder.write("more.csv", "id,text\nD,Blown fuse\n");
        const ProgramRun run = similar(folder, "more.csv --from source=more --out -");
        QVERIFY2(run.output.contains("\nmore:D,items:D,"), qPrintable(run.output + run.errors));
    }
};

LW_REGISTER_TEST(SimilarTest)

} // namespace lw::test

#include "similar_test.moc"
