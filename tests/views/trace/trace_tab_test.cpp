#include "tests/app/cli/program.h"
#include "tests/support/registry.h"
#include "tests/views/trace/trace_window.h"
#include "views/trace/cell_chart.h"
#include "views/widgets/pictures/histogram.h"

#include <QCompleter>
#include <QTableWidget>
#include <QTest>
#include <QTextEdit>

namespace lw::test {

class TraceTabTest : public QObject {
    Q_OBJECT

private slots:
    void twoExportsOfRequirementsShowWhatWasRewordedAndRenumbered() {
        TraceWindow w;
        w.user.drop(
            {w.home.write("v1.csv",
                          "id,text\nR1,Invoices go out by `<b>mail</b>` within 5 days\nR2,Docks beep\nR3,A lamp\n"),
             w.home.write("v2.csv", "id,text\nR1,Docks beep\nR2,Invoices go out by `<b>mail</b>` within 30 days\n"),
             w.home.write("v1-links.csv", "from_id,to_id\nR1,R2\n")});
        QVERIFY(w.user.text("summary").startsWith("Old version · 3 items · 1 link"));
        w.user.click("confirm");
        QCOMPARE(w.rowOf("R2 · Docks beep"), "Undecided Matched R2 · Docks beep R1 · Docks beep");
        QCOMPARE(captionsInPicture(w.user), (QStringList{"R1", "R2", "R3"}));
        QCOMPARE(w.user.find<QFrame>("v1.csv").accessibleDescription(), "Old version\n3 items, 1 link");
        w.user.click("Reworded");
        QCOMPARE(Driver::cellsOf(w.user.tab().list()).size(), 1);
        QVERIFY(w.user.text("link").startsWith("Reworded, renumbered"));
        QCOMPARE(w.user.find<QTextEdit>("difference").toPlainText(),
                 "Invoices go out by `<b>mail</b>` within 5 30 days");
        w.user.choose("kind", "Links");
        QCOMPARE(Driver::cellsOf(w.user.tab().list()).first()[1], "Removed");
    }

    void pinningALinkChangesLabelsEdgesAndMetricsUntilItIsUndone() {
        TraceWindow w;
        const QString metrics = w.user.text("metrics");
        QVERIFY2(metrics.contains("BTLR 0.286"), qPrintable(metrics));
        QCOMPARE(w.rowOf("a"), "Undecided Matched a p");
        QVERIFY(w.user.text("evidence").contains("one of 2 nodes that are indistinguishable by symmetry"));

        w.user.click("runnerUp1");
        QCOMPARE(w.rowOf("a"), "Accepted Matched a q");
        QCOMPARE(w.rowOf("b"), "Undecided Removed b");
        QVERIFY(w.user.text("metrics").contains("BTLR 0.000") &&
                w.user.text("metrics").endsWith("pinned links correct: 1 of 1"));
        w.user.choose("kind", "Edges");
        QCOMPARE(w.rowOf("h → a"), "Undecided Matched h → a k → q");

        w.user.workspace().commands()[views::Command::Run]->trigger();
        w.user.settle();
        QVERIFY(w.user.text("metrics").startsWith("Against the true links: Strict F1 1.000"));
        w.user.press("Ctrl+Z");
        QCOMPARE(w.user.text("metrics"), metrics);
    }

    void theKeysDecideAndMoveOn() {
        TraceWindow w;
        w.user.press("R");
        w.user.press("A");
        QCOMPARE(w.rowOf("a"), "Undecided Removed a");
        QCOMPARE(w.rowOf("b"), "Accepted Matched b q");
        QCOMPARE(w.user.tab().status(), "2 of 4 reviewed");
        w.user.press("Ctrl+A");
        w.user.press("A");
        QCOMPARE(w.rowOf("m"), "Accepted Modified m n");
        w.user.press("Ctrl+Z");
        QCOMPARE(w.rowOf("m"), "Undecided Modified m n");
    }

    void everyLinkKeepsExactlyOneRow() {
        TraceWindow w;
        const auto pairs = [&] {
            QStringList all;
            for (const QStringList& cells : Driver::cellsOf(w.user.tab().list())) {
                all << cells[2] + u'>' + cells[3];
            }
            return all;
        };
        const QStringList before = pairs();
        QCOMPARE(before.front(), "a>p");
        w.user.press("R");
        // The rejected link is listed last, as it is counted too.
        QCOMPARE(pairs(), QStringList{"a>"} + before.mid(1) + QStringList({">p", "a>p"}));
        QCOMPARE(Driver::cellsOf(w.user.tab().list()).last().first(), "Rejected");
        QVERIFY(w.user.tab().list().select(w.user.tab().list().rows()->identity(before.size())));
        w.user.settle();
        w.pairWith("a");
        QCOMPARE(pairs(), before);
        QVERIFY(w.user.tab().list().currentRow() == 0);
    }

    void aNodeInThePictureCanBePairedById() {
        TraceWindow w;
        w.user.click(w.user.find<views::ChangeView>(), placeInPicture(w.user, "n"));
        QVERIFY(w.user.text("link").startsWith("Renamed, edited"));
        QCOMPARE(w.user.find<QTableWidget>("Attributes").item(0, 2)->text(), "9");

        w.pairWith("nothing");
        QCOMPARE(w.user.text("trail"), "The new version has nothing, or more than one thing, called \"nothing\".");
        w.user.find<QLineEdit>("otherId").clear();
        w.pairWith("u");
        QCOMPARE(w.rowOf("m"), "Accepted Modified m u");
        QCOMPARE(w.rowOf("w"), "Undecided Removed w");
    }

    void draggingAThresholdRelabelsWithoutARun() {
        TraceWindow w;
        w.showPicture("Scores");
        auto& scores = w.user.find<views::Histogram>("Scores of Equal Pairs");
        w.user.drag(*scores.findChild<QWidget*>(), scores.rect().center() / 2,
                    {scores.width() * 4 / 5, scores.height() / 2});
        QCOMPARE(w.rowOf("a"), "Undecided Removed a");
        QCOMPARE(w.rowOf("h"), "Undecided Matched h k");
        QCOMPARE(w.user.state().runs->size(), 1U);
    }

    void theChartsShowTheirFigures() {
        TraceWindow w;
        w.showPicture("Methods");
        QCOMPARE(w.chart().groups, (QStringList{"Align", "SimRank", "Jaccard"}));
        QCOMPARE(w.chart().series[1].name, "Wrong links (BTLR)");
        QCOMPARE(w.chart().series[1].values[0], 4.0 / 14);
        w.showPicture("Thresholds");
        QCOMPARE(w.chart().series[1].values.front(), 4.0 / 14);
        QCOMPARE(w.chart().series[1].values.back(), 0.0);
        w.showPicture("Sweep");
        w.user.click("runSweep");
        QCOMPARE(w.chart().series[3].errors.size(), 6);
        w.showPicture("Confusion");
        w.user.exportAs("confusion-matrix", w.home.path("confusion.png"));
        QVERIFY(contentOf(w.home.path("confusion.png")).startsWith("\x89PNG"));
        w.showPicture("SimRank");
        QVERIFY(w.chart().series[0].values.front() > w.chart().series[0].values.back());
        w.showPicture("Earlier runs");
        w.user.choose("method", "jaccard");
        QVERIFY(w.chart().groups.size() == 2 && w.chart().groups.back().startsWith("Jaccard"));
    }

    void theChartsThatNeedNoTruthShowTheirFigures() {
        TraceWindow w;
        w.showPicture("Agreement");
        QCOMPARE(w.chart().groups.back(), "All methods");
        QCOMPARE(w.chart().series[0].values.back(), 1.0);
        w.showPicture("Sweep");
        w.user.click("runSweep");
        QCOMPARE(w.chart().markers.size(), 1);
        w.showPicture("Heat map");
        const views::CellChart::Data& map = w.user.find<views::CellChart>("SimRank Heat Map").data();
        QCOMPARE(map.rows, (QStringList{"a", "h"}));
        QCOMPARE(map.columns, (QStringList{"p", "k"}));
        QVERIFY(map.cells[0].shade > map.cells[1].shade);
    }

    void onlyDoubtfulRowsAreToReview() {
        TraceWindow w;
        QCOMPARE(w.user.text("sureCount"), "+  Sure 5");
        w.user.click("To review");
        QCOMPARE(Driver::cellsOf(w.user.tab().list(), {"old"}), (QList<QStringList>{{"a"}, {"b"}}));
    }

    void pairingByHandCompletesNames() {
        TraceWindow w;
        auto& field = w.user.find<QLineEdit>("otherId");
        field.setFocus();
        w.user.type("Q");
        w.user.settle();
        QCOMPARE(field.completer()->completionCount(), 1);
        QCOMPARE(field.completer()->currentCompletion(), "q");
    }

    void theCopiedCommandRepeatsTheRunWithItsRulesAndPins() {
        TraceWindow w;
        w.user.click("runnerUp1");
        w.user.click("attributes");
        w.user.find<QTableWidget>("Rules on attributes").item(0, 4)->setText("7");
        w.user.click("confirm");
        QCOMPARE(w.rowOf("m"), "Undecided Matched m n");
        w.user.exportAs("links", w.home.path("window.csv"));
        QCOMPARE(runCli(w.home, w.user.tab().commandLine()).status, 0);
        QCOMPARE(contentOf(w.home.path("links.csv")), contentOf(w.home.path("window.csv")));
        QVERIFY(contentOf(w.home.path("links.csv")).contains("node,a,q,matched,1,renamed\n"));
    }

    void simRankWithinTheOriginalEqualsTheCommand() {
        TraceWindow w;
        w.user.exportAs("simrank", w.home.path("window.csv"));
        QCOMPARE(runCli(w.home, {"simrank", "before.dot", "--out", "command.csv"}).status, 0);
        QCOMPARE(contentOf(w.home.path("window.csv")), contentOf(w.home.path("command.csv")));
    }

    void aPinWhoseNodeHasChangedNeedsAnotherLookAndSteersNothing() {
        TraceWindow w;
        w.user.click("runnerUp1");
        w.user.drop({w.home.write("before-again.dot", QByteArray(TraceWindow::before).replace("h->a", "m->a"))});
        w.user.click("confirm");
        QVERIFY2(w.rowOf("a").startsWith("Suspect"), qPrintable(w.rowOf("a")));
        QVERIFY(!w.user.text("metrics").contains("pinned"));
    }

    void aRemovedNodeThatReturnsNeedsAnotherLook_data() {
        QTest::addColumn<QByteArray>("node");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("by id") << QByteArray("c[v=8]") << "Suspect";
        QTest::newRow("by attributes") << QByteArray("x[v=3]") << "Suspect";
        QTest::newRow("a stranger") << QByteArray("x[v=8]") << "Accepted";
    }

    void aRemovedNodeThatReturnsNeedsAnotherLook() {
        QFETCH(QByteArray, node);
        QFETCH(QString, verdict);
        const Home home;
        const QByteArray common = "digraph { a[v=1] b[v=2] a->b ";
        Driver user({home.write("before.dot", common + "c[v=3] b->c }"), home.write("after.dot", common + "}")});
        user.click("confirm");
        user.press("Ctrl+A");
        user.press("A");
        user.drop({home.write("after-again.dot", common + node + "}")});
        user.click("confirm");
        const auto rows = Driver::cellsOf(user.tab().list());
        const auto row = std::ranges::find(rows, "c", [](const QStringList& cells) { return cells[2]; });
        QVERIFY(row != rows.end());
        QCOMPARE(row->front(), verdict);
    }

    void theImportAsksForTheDirectionOfEdgeLists() {
        const Home home;
        Driver user;
        user.window().findChild<QTabWidget*>()->setCurrentWidget(user.window().findChild<views::Tab*>("trace"));
        user.drop({home.write("v10.edges", "b a\nc b\nd c\n"), home.write("v9.edges", "a b\nb c\n")});
        QVERIFY(user.text("summary").startsWith("Old version · 3 nodes · 2 edges"));
        user.choose("edges", "undirected");
        user.click("confirm");
        QVERIFY(user.text("limits").contains("The new version keeps 2 of 2 edges"));
        QVERIFY(user.tab().commandLine().contains("--undirected"));
    }

    void edgesThatAllRunUpwardsAreTakenAsUndirected() {
        const Home home;
        QByteArray path;
        for (int node = 0; node < 60; ++node) {
            path += QByteArray::number(node) + ' ' + QByteArray::number(node + 1) + '\n';
        }
        Driver user({home.write("v1.edges", path), home.write("v2.edges", path + "7 9\n")});
        user.click("confirm");
        QVERIFY(user.tab().commandLine().contains("--undirected"));
        user.drop({home.write("w1.edges", path), home.write("w2.edges", path + "9 7\n")});
        user.click("confirm");
        QVERIFY(!user.tab().commandLine().contains("--undirected"));
    }

    void aTableOfEdgesIsAGraphUnlessThereAreItemsToLink_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<bool>("hasItems");
        QTest::addColumn<QString>("tab");
        QTest::newRow("from, to") << QByteArray("from,to\na,b\n") << false << "trace";
        QTest::newRow("Gephi") << QByteArray("\"Source\";\"Target\";Id;Label\na;b;1;calls\n") << false << "trace";
        QTest::newRow("with items") << QByteArray("from,to\na,b\n") << true << "similarity";
        QTest::newRow("requirements") << QByteArray("id,text,source,target\n1,Bell,law,v2\n") << false << "similarity";
    }

    void aTableOfEdgesIsAGraphUnlessThereAreItemsToLink() {
        QFETCH(QByteArray, table);
        QFETCH(bool, hasItems);
        QFETCH(QString, tab);
        const Home home;
        const QStringList items =
            hasItems ? QStringList{home.write("set.csv", "id,text\na,Bell\nb,Lamp\n")} : QStringList();
        Driver user(items + QStringList{home.write("table.csv", table)});
        QCOMPARE(user.window().findChild<QTabWidget*>()->currentWidget()->objectName(), tab);
    }

    void aFileNamedAtTheStartIgnoresTheTabThatWasOpenLast() {
        const Home home;
        {
            Driver user;
            user.press("Ctrl+5");
            user.window().close();
        }
        Driver user({home.write("set.csv", "id,text\na,Bell\n")});
        QCOMPARE(user.window().findChild<QTabWidget*>()->currentWidget()->objectName(), "similarity");
    }

    void filesWhoseNamesSayNothingKeepTheirOrder() {
        const Home home;
        Driver user({home.write("monday.dot", "digraph { a->b }"), home.write("friday.dot", "digraph { a->b->c }")});
        QVERIFY(user.text("summary").startsWith("Old version · 2 nodes"));
    }

    void theSampleShowsRenamedModules() {
        const Home home;
        Driver user;
        user.window().findChild<QTabWidget*>()->setCurrentWidget(user.window().findChild<views::Tab*>("trace"));
        user.tab().openSample();
        user.settle();
        QVERIFY2(user.text("metrics").startsWith("Against the true links: Strict F1 1.000"),
                 qPrintable(user.text("metrics")));
    }
};

LW_REGISTER_TEST(TraceTabTest)

} // namespace lw::test

#include "trace_tab_test.moc"
