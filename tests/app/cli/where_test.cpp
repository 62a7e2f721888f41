#include "core/lists/filter.h"
#include "core/store/project.h"
#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

/// Checks --where on every command that has it, and the order in which the commands say things.
class WhereTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;
    const QString m_check = "check -rules rules.xml -bfuncs f.fn -data bikes.csv ";
    const QString m_reconcile = "reconcile --previous rf2/previous --current rf2/classified --release rf2/next ";

    ProgramRun run(const QString& line, const QString& filter = {}) const {
        return runCli(*m_folder, QProcess::splitCommand(line) +
                                     (filter.isEmpty() ? QStringList() : QStringList{"--where", filter}));
    }

    /// Returns the named cells of a CSV table, as "a/b c/d". No cell up to the last named one may contain a comma.
    static QString cellsOf(const QString& table, const QString& names) {
        QStringList rows = table.split(u'\n', Qt::SkipEmptyParts);
        const QStringList header = rows.value(0).trimmed().split(u',');
        for (QString& row : rows) {
            const QStringList cells = row.trimmed().split(u',');
            QStringList named;
            for (const QString& name : names.split(u' ')) {
                named << cells.value(header.indexOf(name), "?");
            }
            row = named.join(u'/');
        }
        return rows.mid(1).join(u' ');
    }

private slots:
    void initTestCase() {
        m_folder = std::make_unique<Scratch>();
        m_folder->write("items.csv", "id,name,text,component,risk\n"
                                     "A,Pump stalls,The coolant pump stalls,high,9\n"
                                     "B,Pump stalled,Coolant pump stalled again,low,10\n"
                                     "C,Fuse blown,The main fuse is blown,low,2\n"
                                     "D,Fuse,Main fuse blown twice,low,30\n"
                                     "E,Door,The door jams,low,1\n"
                                     "F,Door jams,Door jams in winter,low,1\n");
        m_folder->write("known.csv", "from_id,to_id,verdict\nE,F,accepted\nA,C,rejected\n");
        m_folder->write("bikes.csv", "bike,km\nB1,5\nB2,70\nB3,900\nB4,100\n");
        m_folder->write("rules.xml", R"(<rules><rule><id>near</id><formula><forall var="a" in="bikes">
            <bfunc name="isNear"><param pos="1" var="a"/></bfunc></forall></formula></rule></rules>)");
        m_folder->write("f.fn", "isNear(a) = a.km < 50");
        m_folder->write("a.dot", "digraph { a[v=1] b[v=2] c[v=3] d[v=4] a->b b->c c->d }");
        m_folder->write("b.dot", "digraph { a[v=1] b[v=2] c[v=9] a->b b->c }");
        QFile::link(sourcePath("samples/rf2"), m_folder->path("rf2"));
        m_folder->write("previous.txt", contentOf(sourcePath("samples/rf2/previous/"
                                                             "sct2_Relationship_Full_XX9999999_20250131.txt")));
        for (const QString line :
             {"items.csv known.csv --set top=1 --set threshold=0.3", "rules.xml f.fn bikes.csv --for rules",
              "a.dot b.dot", "--input previous=rf2/previous --input current=rf2/classified --input release=rf2/next"}) {
            const ProgramRun imported = run("import --project p.linkwright " + line);
            QVERIFY2(imported.status == 0, qPrintable(imported.errors));
        }
        QCOMPARE(run("import --project faulty.linkwright --input previous=previous.txt --input current=rf2/classified")
                     .status,
                 0);
        store::Project(m_folder->path("p.linkwright"), store::Project::Access::Write, Progress())
            .setSettings(lists::savedFiltersSection, {{"risky", "risk>=10"}});
    }

    void cleanupTestCase() { m_folder.reset(); }

    void keepsExactlyTheRowsThatPass_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("rows");
        const QString pair = "from_id to_id";
        const QString change = "change source_term destination_term";
        const QString link = "kind original perturbed label";
        const QString exporting = "export --project p.linkwright --out - ";
        QTest::newRow("similar, files") << "similar items.csv --top 1 --out -" << "fuse" << pair << "C/D D/C";
        QTest::newRow("similar, OR and minus")
            << "similar items.csv --top 1 --out -" << "(pump OR door) -first=E" << pair << "A/B B/A F/E";
        QTest::newRow("similar, nothing passes") << "similar items.csv --out -" << "score>1" << pair << "";
        QTest::newRow("similar, project") << "similar --project p.linkwright --out -" << "pump" << pair << "B/A";
        QTest::newRow("similar, text") << "similar items.csv --text \"pump fuse\" --out -" << "component=high" << pair
                                       << "(text)/A";
        QTest::newRow("compare") << "compare rf2/previous --out -" << "term:brioche" << change
                                 << "inactivated/Brioche/Sweet bread new/Brioche/Cake";
        QTest::newRow("reconcile") << m_reconcile + "--report-out -" << "change=reactivated -honey" << change
                                   << "reactivated/Brioche/Sweet bread inactivated/Brioche/Cake";
        QTest::newRow("trace") << "trace a.dot b.dot --out -" << "kind=node -label=matched" << link
                               << "node/c/c/modified node/d//removed";
        QTest::newRow("export pairs") << exporting + "pairs" << "fuse" << pair << "D/C";
        QTest::newRow("export decisions") << exporting + "decisions" << "verdict=rejected" << pair << "A/C";
        QTest::newRow("export items") << exporting + "items" << "risk<10 component=low" << "id" << "C E F";
        QTest::newRow("saved filter") << exporting + "items" << "@risky" << "id" << "B D";
        QTest::newRow("export changes") << exporting + "changes" << "term:pretzel" << change
                                        << "regrouped/Pretzel/Coarse salt";
        QTest::newRow("export findings") << "export findings --project faulty.linkwright --out -" << "severity=error"
                                         << "check" << "missing-previous-file";
        QTest::newRow("export inconsistencies")
            << exporting + "inconsistencies" << "km>=100" << "rule record1.bike" << "near/B3 near/B4";
        QTest::newRow("export links") << exporting + "links" << "kind=node label=removed" << link << "node/d//removed";
        QTest::newRow("export history") << exporting + "history" << "door" << "Verdict" << "Accepted";
    }

    void keepsExactlyTheRowsThatPass() {
        QFETCH(const QString, line);
        QFETCH(const QString, filter);
        QFETCH(const QString, columns);
        QFETCH(const QString, rows);
        const ProgramRun filtered = run(line, filter);
        QVERIFY2(filtered.status == 0, qPrintable(filtered.errors));
        QVERIFY2(cellsOf(filtered.output, columns) == rows, qPrintable(filtered.output));
        QVERIFY2(filtered.errors.section(u'\n', 1).startsWith("The filter keeps "), qPrintable(filtered.errors));
        // The filter leaves something out, and the headline is the same without it.
        const ProgramRun whole = run(line);
        QVERIFY(whole.output.size() > filtered.output.size());
        QCOMPARE(filtered.errors.section(u'\n', 0, 0), whole.errors.section(u'\n', 0, 0));
    }

    void checkWritesAndFailsOnOnlyTheFindingsThatPass() {
        // As numbers, 100 and 900 are greater than 80. As texts, 100 would not be.
        const ProgramRun some = run(m_check + "-incs - --details-out details.csv --fail-on-findings", "km>80");
        QCOMPARE(some.status, 2);
        QCOMPARE(some.output, "near(VIOLATED,{(a,bikes:4)})\nnear(VIOLATED,{(a,bikes:5)})\n");
        QCOMPARE(some.errors, "1 of 1 rule failed, with 3 findings in 4 records.\nThe filter keeps 2 of 3 findings.\n");
        QCOMPARE(cellsOf(QString::fromUtf8(contentOf(m_folder->path("details.csv"))), "rule record1.bike"),
                 "near/B3 near/B4");
        QCOMPARE(run("export result --project p.linkwright --out -", "km>80").output, some.output);

        const ProgramRun none = run(m_check + "-incs - --fail-on-findings", "km>900");
        QCOMPARE(none.status, 0);
        QCOMPARE(none.output, "");
    }

    void refusesAndWritesNothing_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("cause");
        for (const QString& line :
             QStringList{"similar items.csv --out no.csv", "compare rf2/previous --out no.csv --findings-out no2.csv",
                         m_reconcile + "--report-out no.csv", m_check + "-incs no.txt --details-out no.csv",
                         "trace a.dot b.dot --out no.csv --graph-out no.graphml",
                         "export items --project p.linkwright --out no.csv"}) {
            const QByteArray command = line.section(u' ', 0, 0).toUtf8();
            QTest::addRow("%s, unknown field", command.constData()) << line << "colour=red" << "\"colour\"";
            QTest::addRow("%s, malformed", command.constData()) << line << "(pump" << "A bracket is not closed.";
        }
        QTest::newRow("a release") << m_reconcile + "--report-out no.csv --date 20250731 --ids counter:1 --out no"
                                   << "brioche" << "a release is always written whole";
        QTest::newRow("clusters") << "export clusters --project p.linkwright --out no.csv" << "door"
                                  << "--where cannot filter it";
        QTest::newRow("unknown saved filter") << "export items --project p.linkwright --out no.csv" << "@safe"
                                              << "no filter named \"safe\". Its saved filters are: risky.";
        QTest::newRow("saved filter without a project")
            << "similar items.csv --out no.csv" << "@risky" << "Give a --project";
    }

    void refusesAndWritesNothing() {
        QFETCH(const QString, line);
        QFETCH(const QString, filter);
        QFETCH(const QString, cause);
        const QStringList before = m_folder->files();
        const ProgramRun refused = run(line, filter);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.errors.contains(cause), qPrintable(refused.errors));
        QCOMPARE(refused.output, "");
        QCOMPARE(m_folder->files(), before);
    }

    void theResultComesBeforeWhatWasSkippedWhileReading() {
        m_folder->write("late.csv", "Export\nid,text\nA,red apple\nB,red apples\n");
        const QString skipped = "late.csv: The column names are on line 2. The lines above it were skipped.\n";
        const QString result = "Found 2 matches among 2 items.\n";
        QCOMPARE(run("similar late.csv --out pairs.csv").errors, result + skipped);
        QCOMPARE(run("similar late.csv --out pairs.csv --verbose").errors, result + skipped + "Wrote pairs.csv\n");
        // A command that fails still says it, before the error.
        QCOMPARE(run("similar late.csv --item Z --out -").errors.left(skipped.size()), skipped);
    }

    void routineNotesAreKeptForVerbose() {
        const ProgramRun plain = run(m_reconcile + "--report-out -");
        const ProgramRun verbose = run(m_reconcile + "--report-out - --verbose");
        QCOMPARE(verbose.output, plain.output);
        QVERIFY2(plain.errors.section(u'\n', 0, 0).contains(" concepts change, with "), qPrintable(plain.errors));
        QCOMPARE(verbose.errors.section(u'\n', 0, 0), plain.errors.section(u'\n', 0, 0));
        for (const char* routine : {": read 140 rows.", "All steps", "The Delta has"}) {
            QVERIFY2(verbose.errors.contains(routine) && !plain.errors.contains(routine), routine);
        }
    }

    void aSkippedReleaseFileIsRoutineOnlyIfItsTwinWasRead() {
        const QByteArray rows = contentOf(m_folder->path("previous.txt"));
        QVERIFY(QDir(m_folder->path(".")).mkdir("twins"));
        m_folder->write("twins/sct2_Relationship_Full_XX9999999_20250131.txt", rows);
        m_folder->write("twins/sct2_Relationship_Snapshot_XX9999999_20250131.txt", rows);
        m_folder->write("twins/sct2_Relationship_Snapshot_XX9999999_20240731.txt", rows);
        const QString twin = "Snapshot_XX9999999_20250131.txt: skipped";
        const QString plain = run("compare twins --out -").errors;
        QVERIFY2(plain.contains("Snapshot_XX9999999_20240731.txt: skipped") && !plain.contains(twin),
                 qPrintable(plain));
        QVERIFY(run("compare twins --out - --verbose").errors.contains(twin));
    }
};

LW_REGISTER_TEST(WhereTest)

} // namespace lw::test

#include "where_test.moc"
