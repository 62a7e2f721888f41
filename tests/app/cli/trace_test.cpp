#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

namespace lw::test {

class TraceTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    ProgramRun run(const QString& arguments) const { return runCli(m_folder, arguments.split(u' ')); }

private slots:
    void initTestCase() {
        m_folder.write("a.dot", "digraph { a[v=1] b[v=2] c[v=3] d[v=4] a->b b->c c->d a->c }");
        m_folder.write("b.dot", "digraph { p[v=1] q[v=2] r[v=9] s[v=4] p->q q->r r->s p->r }");
        m_folder.write("truth.csv", "original,perturbed\na,p\nb,q\nc,r\nd,s\n");
    }

    void everyMethodWritesLinksAndMetrics() {
        for (const QString method : {"align", "simrank", "jaccard"}) {
            const ProgramRun traced =
                run("trace a.dot b.dot --truth truth.csv --out - --metrics-out m.txt --method " + method);
            QCOMPARE(traced.status, 0);
            QVERIFY(
                traced.output.startsWith("kind,original,perturbed,label,score,change\nnode,a,p,matched,1,renamed\n"));
            QVERIFY(traced.output.contains("\nnode,c,r,modified,"));
            QVERIFY(traced.errors.contains("Strict F1 1.000 · ACC 0.875 (a perfect answer gets 0.875)"));
            QVERIFY(contentOf(m_folder.path("m.txt")).contains("\nBLTR\t0\n"));
        }
    }

    void aNodeThatLostAnEdgeIsRewiredAndFailsTheGate() {
        const QByteArray calls = "caller,callee\nmain,login\nmain,upload\nmain,log\nlogin,check_password\nlogin,log\n"
                                 "upload,store\nstore,log\n";
        m_folder.write("guarded.csv", calls + "upload,check_password\n");
        m_folder.write("open.csv", calls);
        const ProgramRun traced = run("trace guarded.csv open.csv --out - --fail-on-findings");
        QCOMPARE(traced.status, 2);
        QVERIFY(traced.output.contains(QRegularExpression("\nnode,upload,upload,matched,[0-9.]+,rewired\n")));
        QVERIFY2(traced.errors.startsWith("Of 6 nodes, 1 was rewired.\n"), qPrintable(traced.errors));
        QCOMPARE(run("trace guarded.csv open.csv --out -").status, 0);
        QCOMPARE(run("trace open.csv open.csv --fail-on-findings").status, 0);
        QCOMPARE(run("trace guarded.csv open.csv --fail-on-findings --where old:check_password").status, 2);
        QCOMPARE(run("trace guarded.csv open.csv --fail-on-findings --where old:login").status, 0);
        QCOMPARE(run("trace guarded.csv open.csv --fail-on-findings --where change=added").status, 0);
        QCOMPARE(run("trace guarded.csv open.csv --fail-on-findings --where change:moved").status, 0);
        QCOMPARE(run("trace guarded.csv open.csv --fail-on-findings --where verdict=undecded").status, 1);
        const ProgramRun misspelt = run("trace guarded.csv open.csv --fail-on-findings --where change=remved");
        QCOMPARE(misspelt.status, 1);
        QVERIFY2(misspelt.errors.contains("Its values are: unchanged, moved,"), qPrintable(misspelt.errors));

        m_folder.write("owned.dot", "digraph { a[owner=x] b[owner=y] a->b }");
        m_folder.write("bare.dot", "digraph { a->b }");
        QCOMPARE(run("trace owned.dot bare.dot --fail-on-findings").status, 2);
    }

    void aBlankCellDoesNotMakeAnAdjacencyList() {
        m_folder.write("blank.csv", "1,2,50\n2,3,\n3,4,70\n4,1,80\n");
        QCOMPARE(run("trace blank.csv blank.csv --out -").output.count("\nedge,"), 4);
    }

    void movesAndEditsAreSummarised() {
        m_folder.write("whole.dot", R"(digraph { "shop.add"[v=1] "shop.drop"[v=2] "shop.Bill.pay"[v=3] "shop.run"[v=4]
            "shop.run"->"shop.add"->"shop.drop"->"shop.Bill.pay" })");
        m_folder.write("split.dot", R"(digraph { "shop.cart.add"[v=1] "shop.cart.drop"[v=2] "shop.till.Bill.pay"[v=3]
            "shop.run"[v=5] "shop.run"->"shop.cart.add"->"shop.cart.drop"->"shop.till.Bill.pay" })");
        const ProgramRun traced = run("trace whole.dot split.dot --summary-out - --out moves.csv --details");
        QCOMPARE(traced.output, "kind,change,attribute,from,to,count\nnode,moved,,,,3\nnode,edited,,,,1\n"
                                "edge,unchanged,,,,3\nnode,moved,,shop,shop.cart,2\nnode,moved,,shop,shop.till,1\n"
                                "node,edited,v,,,1\n");
        QVERIFY2(
            traced.errors.startsWith("Of 4 nodes, 3 moved (mostly from shop to shop.cart) and 1 was edited.\n") &&
                traced.errors.contains("Moved: 2 from shop to shop.cart and 1 to shop.till.\nEdited: v in 1 node."),
            qPrintable(traced.errors));
        QVERIFY(contentOf(m_folder.path("moves.csv")).contains(",moved,1,shop,shop.till\n"));
        for (const QString filter : {"move:till", "in_module=shop.till", "edited_in=v"}) {
            QCOMPARE(run("trace whole.dot split.dot --out - --where " + filter).output.count(u'\n'), 2);
        }
    }

    void edgesThatSeemUndirectedArePointedOut() {
        QByteArray path;
        for (int node = 0; node < 60; ++node) {
            path += QByteArray::number(node) + ' ' + QByteArray::number(node + 1) + '\n';
        }
        m_folder.write("path.edges", path);
        m_folder.write("ring.edges", path + "60 0\n");
        QVERIFY(run("trace path.edges path.edges --out -").errors.contains("add --undirected"));
        QVERIFY(!run("trace path.edges path.edges --out - --undirected").errors.contains("add --undirected"));
        QVERIFY(!run("trace path.edges ring.edges --out -").errors.contains("add --undirected"));
    }

    void twoExportsOfRequirementsAreComparedInTheirOwnWords() {
        m_folder.write("v1.csv", "id,text,status\nR1,Invoices go out by mail within 5 days,draft\n"
                                 "R2,A lamp lights up after dusk,draft\nR3,Every dock beeps twice,draft\n"
                                 "R4,Stations appear on a map,draft\nR5,Riders can ring a bell,draft\n");
        m_folder.write("v2.json", R"([{"id": "R1", "text": "A lamp  lights up after dusk", "status": "draft"},
            {"id": "R2", "text": "Invoices go out by mail within 30 days", "status": "draft"},
            {"id": "R3", "text": "Helmets are for hire", "status": "draft"},
            {"id": "R4", "text": "Stations appear on a map", "status": "draft"},
            {"id": "R5", "text": "Riders can ring a bell", "status": "done"}])");
        m_folder.write("l1.csv", "from_id,to_id\nR1,R4\nR1,R9\n");
        m_folder.write("l2.csv", "from_id,to_id\nR2,R4\n");
        const ProgramRun traced = run("trace v1.csv v2.json --original-links l1.csv --perturbed-links l2.csv --out -");
        QCOMPARE(QString(traced.output).remove(QRegularExpression(",[0-9.]+(?=,)")),
                 "kind,original,perturbed,label,score,change,difference\n"
                 "node,R1,R2,modified,reworded renumbered,Invoices go out by mail within [-5-] {+30+} days\n"
                 "node,R2,R1,matched,renumbered,\nnode,R3,,removed,removed,\nnode,R4,R4,matched,unchanged,\n"
                 "node,R5,R5,modified,edited,\nnode,,R3,added,added,\nedge,R1->R4,R2->R4,matched,,\n");
        QVERIFY(traced.errors.contains("1 was reworded, 2 were renumbered and 1 was edited in other columns"));
        QVERIFY(traced.errors.contains("skipped 1 link to an item that is not in this file."));
    }

    void columnNamesTellRequirementsFromEdgesUnlessAnOptionDoes() {
        m_folder.write("e.csv", "id,source,target,description\n1,a,b,calls\n");
        QVERIFY(run("trace e.csv e.csv --out -").output.contains("edge,a->b,a->b"));
        QVERIFY(
            run("trace e.csv e.csv --read-as requirements --out -").output.contains("node,1,1,matched,1,unchanged"));
        m_folder.write("t.csv", "subject,object,description\na,b,calls\n");
        QVERIFY(run("trace t.csv t.csv --out -").output.contains("edge,a->b,a->b"));
        m_folder.write("x.csv", "Nummer,Wortlaut\n7,Die Lampe leuchtet\n");
        QVERIFY(run("trace x.csv x.csv --id Nummer --text Wortlaut --out -")
                    .output.contains("node,7,7,matched,1,unchanged"));
    }

    void anImportFollowsRenumberedItemsOnlyOnRequest() {
        m_folder.write("spec.csv", "id,text\n1,Invoices go out by mail\n2,A lamp lights up\n3,Every dock beeps\n");
        m_folder.write("pairs.csv", "from_id,to_id\n1,3\n");
        m_folder.write("next.csv", "id,text\n2,Invoices go out by mail\n3,A lamp lights up\n4,Every dock beeps\n");
        QCOMPARE(run("import spec.csv pairs.csv --project p.linkwright").status, 0);
        const QString plain = run("import next.csv --project p.linkwright").errors;
        QVERIFY2(plain.contains("seems to contain the items of the source spec under new ids"), qPrintable(plain));
        const QString followed = run("import next.csv --project p.linkwright --follow-renumbered").errors;
        QVERIFY2(followed.contains("1 decision moves") && followed.contains("4 had the id 3."), qPrintable(followed));
        m_folder.write("pairs.csv", "from_id,to_id\n2,4\n");
        QVERIFY(run("import pairs.csv --project p.linkwright").errors.contains("1 link is already in the project."));
    }

    void whatWasAssumedIsSaid() {
        m_folder.write("words.txt", "a pp b\n");
        QVERIFY(run("trace words.txt words.txt --out -").errors.contains("line 1 was read as one edge"));
        m_folder.write("typos.csv", "cc,rr\na,p\n");
        QVERIFY(
            run("trace a.dot b.dot --anchors typos.csv --out -").errors.contains("\"cc, rr\" contains no node ids"));
        QVERIFY(run("trace a.dot b.dot --truth truth.csv").output.contains("strict\t1\n"));
        QVERIFY(run("perturb a.dot --out c.csv --truth-out t2.csv").errors.contains("ends in .graphml"));
    }

    void anchorsAndRulesApplyAndDetailsExplain() {
        m_folder.write("anchors.csv", "c,r\n");
        const ProgramRun traced = run("trace a.dot b.dot --anchors anchors.csv --tolerance v=6 --details --out -");
        QVERIFY(traced.output.contains("\nnode,c,r,matched,1,yes,Pinned by you or by an anchor. All compared "
                                       "attributes are equal. Kept 3 of 3 edges.,"));
    }

    void whatPinsDecideIsNotCreditedToTheMethod() {
        const ProgramRun traced = run("trace a.dot b.dot --anchors truth.csv --truth truth.csv --metrics-out -");
        QVERIFY(traced.errors.contains("Strict F1 n/a · ACC n/a (a perfect answer gets n/a) · BTLR n/a · VPR n/a · "
                                       "node accuracy n/a · pinned links correct: 8 of 8"));
        QVERIFY(traced.output.contains("\nRTL\t0\nACC\tn/a\n"));
    }

    void aPerturbedCopyCanBeTracedAndScored() {
        const QString sample = sourcePath("samples/modules-v1-");
        const auto with = [&](const QString& arguments, const QString& option) {
            return runCli(m_folder, arguments.split(u' ').first(1) +
                                        QStringList{sample + "edges.csv", option, sample + "nodes.csv"} +
                                        arguments.split(u' ').mid(1));
        };
        QCOMPARE(with("perturb --level 0.2 --out copy.graphml --truth-out t.csv", "--nodes").status, 0);
        QCOMPARE(with("trace copy.graphml --out links.xlsx --graph-out merged.graphml", "--original-nodes").status, 0);
        QVERIFY(with("trace copy.graphml --truth t.csv --score links.xlsx", "--original-nodes")
                    .output.contains("\nconflicts\t0\n"));
        QVERIFY(contentOf(m_folder.path("merged.graphml")).contains("attr.name=\"trace.label\""));
        QCOMPARE(with("sweep --levels 2 --seeds 2 --out -", "--nodes").output.count(u'\n'), 3);
    }

    void shardsReadBackWhateverTheIdsAndSayWhatTheyLose() {
        m_folder.write("s.dot", R"(digraph { "account-store" [team=x]; "account-store" -> "pay.v2" })");
        QVERIFY(run("trace s.dot s.dot --shards s").errors.contains("cannot store these attributes: team."));
        for (const QString files : {"s/nodes.shards s/edges.shards", "s/edges.shards"}) {
            QVERIFY(run("trace " + files + " --ids use --out -")
                        .output.contains("\nedge,account-store->pay.v2,account-store->pay.v2,matched,1,unchanged\n"));
        }
    }

    void simRankWithinOneGraphFollowsIncomingEdges() {
        m_folder.write("g.edges", "u a\nu b\n");
        QCOMPARE(run("simrank g.edges --decay 0.6 --out -").output, "node,similar,score\na,b,0.6\nb,a,0.6\n");
    }

    void refusesMistakesAndWritesNothing_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("one graph") << "a.dot --out o.csv" << "contains only one graph";
        QTest::newRow("no output") << "a.dot b.dot" << "No output is given";
        QTest::newRow("over the truth") << "a.dot b.dot --truth truth.csv --out truth.csv" << "truth.csv";
        QTest::newRow("no truth") << "a.dot b.dot --out o.csv --metrics-out m.csv" << "Metrics need the true links";
        QTest::newRow("idle option") << "a.dot b.dot --decay 0.5 --out o.csv" << "not an option of the method align";
        QTest::newRow("no folder") << "a.dot b.dot --out o.csv --graph-out nodir/x.graphml" << "cannot be written";
        QTest::newRow("no folder, after shards")
            << "a.dot b.dot --shards o.csv/s --out nodir/x.csv" << "cannot be written";
        QTest::newRow("swapped") << "b.dot a.dot --truth truth.csv --out o.csv"
                                 << "truth.csv:2: \"a\" is not in the old version";
    }

    void refusesMistakesAndWritesNothing() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const ProgramRun traced = run("trace " + arguments);
        QCOMPARE(traced.status, 1);
        QVERIFY2(traced.errors.contains(message), qPrintable(traced.errors));
        QVERIFY(!QFileInfo::exists(m_folder.path("o.csv")));
    }

    void aPerturbationThatFailsLeavesTheOldTruth() {
        m_folder.write("old.csv", "old");
        QCOMPARE(run("perturb a.dot --out nodir/x.graphml --truth-out old.csv").status, 1);
        QCOMPARE(contentOf(m_folder.path("old.csv")), "old");
    }
};

LW_REGISTER_TEST(TraceTest)

} // namespace lw::test

#include "trace_test.moc"
