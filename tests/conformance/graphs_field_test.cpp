#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class GraphsFieldTest : public QObject {
    Q_OBJECT

    /// Takes a case's folder, its two files and any options, with spaces between them.
    static ProgramRun traceCase(const QString& words) {
        const QStringList parts = words.split(u' ');
        const QString folder = sharedPath("field/graphs/" + parts[0] + u'/');
        return runCli(Scratch(),
                      QStringList{"trace", folder + parts[1], folder + parts[2], "--out", "-"} + parts.mid(3));
    }

    static QList<QStringList> rowsOf(const ProgramRun& run) {
        QList<QStringList> rows;
        for (const QString& line : run.output.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            rows << line.trimmed().split(u',');
        }
        return rows;
    }

private slots:
    void eachCaseGivesItsChanges_data() {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("edges");
        QTest::addColumn<QString>("changes");
        QTest::newRow("adjacency-matrix m1.csv m2.csv")
            << 3 << 3 << "A A rewired; B B rewired; B->C  removed;  A->C added";
        QTest::newRow("adjacency-matrix matrix3.txt matrix3.txt") << 3 << 4 << "";
        QTest::newRow("cmake-ids-beat-labels v1.dot v2.dot")
            << 13 << 12 << "node0 node1 rewired;  node0 added;  node1->node0 added";
        QTest::newRow("dot-edge-key g.dot canon.dot --ids use") << 2 << 1 << "";
        QTest::newRow("dot-reopened-subgraph g.dot canon.dot --ids use") << 4 << 2 << "";
        QTest::newRow("dot-subgraph-attrs g.dot canon.dot --ids use") << 2 << 1 << "";
        QTest::newRow("exponent-id-units-row e1.csv e3.csv") << 4 << 5 << "";
        QTest::newRow("gml-networkx-names v1.gml v2.gml --ids use")
            << 5 << 4 << "tank  removed; tank->pump  removed; tank->gauge  removed";
        QTest::newRow("graph-refusals latin1.dot latin1.dot") << 2 << 1 << "";
        QTest::newRow("graph-refusals space.sif space.sif") << 5 << 3 << "";
        QTest::newRow("graph-refusals nodelink.json nodelink.json") << 3 << 3 << "";
        QTest::newRow("graph-refusals nx.gexf nx.net") << 3 << 3 << "";
        QTest::newRow("ids-ignored-on-hubs v1.csv v2.csv") << 201 << 200 << "host-7  removed; host-7->hub  removed";
        QTest::newRow("ids-look-alike v1.csv v2.csv")
            << 5 << 4
            << "app.load_config app.c.load_config moved; app.parse_arguments app.d.parse_arguments moved; "
               "app.render_report app.b.render_report moved; app.send_mail app.a.send_mail moved";
        QTest::newRow("nfd-node-id n1.csv n2.csv") << 4 << 4 << "";
        QTest::newRow("rewired-is-matched v1.csv v2.csv")
            << 6 << 8 << "upload upload rewired; upload->check_password  removed";
    }

    void eachCaseGivesItsChanges() {
        const ProgramRun run = traceCase(QTest::currentDataTag());
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        QMap<QString, int> counts;
        QStringList changes;
        for (const QStringList& row : rowsOf(run)) {
            ++counts[row[0]];
            if (row[5] != "unchanged") {
                changes << row[1] + u' ' + row[2] + u' ' + row[5];
            }
        }
        QTEST(changes.join("; "), "changes");
        QTEST(counts["node"], "nodes");
        QTEST(counts["edge"], "edges");
    }

    void eachRefusalNamesItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("exponent-id-units-row e1.csv e4.csv") << "2E+00";
        QTest::newRow("other-graph-formats-as-edge-list t.tgf t.tgf") << "TGF";
        QTest::newRow("other-graph-formats-as-edge-list t.lgl t.lgl") << "LGL";
        QTest::newRow("other-graph-formats-as-edge-list t.dl t.dl") << "UCINET DL";
        QTest::newRow("other-graph-formats-as-edge-list adj.csv adj.csv") << "adjacency list";
    }

    void eachRefusalNamesItsCause() {
        QFETCH(QString, cause);
        const ProgramRun run = traceCase(QTest::currentDataTag());
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
    }

    void labelsThatAllChangedAreRenames() {
        const QList<QStringList> rows = rowsOf(traceCase("labels-all-renamed v1.dot v2.dot"));
        QCOMPARE(rows.size(), 90);
        for (const QStringList& row : rows.first(30)) {
            QCOMPARE(row[2] + u' ' + row[3] + u' ' + row[5], u'm' + row[1].mid(1) + " modified renamed");
        }
    }

    void aBarePathIsMatchedWithLowConfidence() {
        const QList<QStringList> rows = rowsOf(traceCase("bare-path-confidence a.csv b.csv"));
        QCOMPARE(rows.size(), 399);
        QCOMPARE(std::ranges::count_if(rows, [](const QStringList& row) { return row[3] != "matched"; }), 3);
        QVERIFY(std::ranges::all_of(rows, [](const QStringList& row) { return row[4].toDouble() < 0.9; }));
    }
};

LW_REGISTER_TEST(GraphsFieldTest)

} // namespace lw::test

#include "graphs_field_test.moc"
