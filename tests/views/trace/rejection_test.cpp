#include "core/engines/graphs/methods/methods.h"
#include "tests/app/cli/program.h"
#include "tests/support/registry.h"
#include "tests/views/trace/trace_window.h"
#include "views/trace/graph_pair_view.h"
#include "views/trace/link_pane.h"

#include <QTest>

namespace lw::test {
namespace {

struct RejectingWindow : TraceWindow {
    void select(const QString& original) {
        const QList<QStringList> rows = Driver::cellsOf(user.tab().list());
        const auto row = std::ranges::find(rows, original, [](const QStringList& cells) { return cells[2]; });
        QVERIFY(row != rows.end() && user.tab().list().select(user.tab().list().rows()->identity(row - rows.begin())));
        user.settle();
    }

    void decide(const QString& original, const QString& key) {
        select(original);
        user.press(key);
        select(original);
    }

    QString count(const QString& name) { return user.find<QAbstractButton>(name).accessibleDescription(); }

    QMap<QString, QPointF> placesIn(const QString& picture) {
        QMap<QString, QPointF> places;
        for (const views::GraphScene::Node& node : user.find<views::GraphPairView>(picture).scene().nodes.original) {
            places.insert(node.name, node.place);
        }
        return places;
    }
};

} // namespace

/// The loop of rejecting a link, running again, and judging the next proposal.
class RejectionTest : public QObject {
    Q_OBJECT

private slots:
    void whatFollowsARejectionIsANewProposalThatSaysWhy() {
        RejectingWindow w;
        w.decide("a", "R");
        QCOMPARE(w.rowOf("a"), "Undecided Removed a");
        QVERIFY2(w.user.text("evidence")
                     .startsWith("You rejected pairing it with p. Run the trace again to look for another"),
                 qPrintable(w.user.text("evidence")));
        const QList<QStringList> rows = Driver::cellsOf(w.user.tab().list(), {"verdict", "new", "evidence"});
        QVERIFY(rows.at(rows.size() - 2)
                    .join(u' ')
                    .startsWith("Undecided p You rejected pairing it with a. Run the trace again"));
        QCOMPARE(w.count("Rejected") + u' ' + w.count("Accepted") + u' ' + w.count("To review"), "1 0 3");
        QCOMPARE(w.user.tab().status(), "1 of 4 reviewed");

        w.user.press("F5");
        QCOMPARE(w.rowOf("a"), "Undecided Matched a q");
        QVERIFY2(w.user.text("evidence").startsWith("You rejected pairing it with p. Kept 1 of 1 edge"),
                 qPrintable(w.user.text("evidence")));
        QCOMPARE(w.user.tab().status(), "1 of 1 reviewed");
    }

    void noMethodStillAsksForARunAfterOne_data() {
        QTest::addColumn<QString>("method");
        for (const graphs::Method& method : graphs::methods()) {
            QTest::newRow(qPrintable(method.key)) << method.key;
        }
    }

    void noMethodStillAsksForARunAfterOne() {
        QFETCH(QString, method);
        RejectingWindow w;
        w.user.choose("method", method);
        w.decide("g", "R");
        QVERIFY(w.user.text("evidence").contains("Run the trace again"));
        w.user.press("F5");
        QVERIFY(w.user.text("evidence").startsWith("You rejected pairing it with j."));
        QVERIFY(!(w.user.text("evidence") + w.user.find<views::LinkPane>().findChild<QLabel*>("trail")->text())
                     .contains("Run the trace again"));
    }

    void rejectingARemovalForcesAPartnerOrSaysThatThereIsNone() {
        RejectingWindow w;
        w.decide("a", "R");
        w.decide("a", "R");
        QCOMPARE(w.rowOf("a"), "Rejected Removed a");
        QVERIFY(w.user.text("evidence")
                    .contains("You rejected its removal, but the new version has no unpaired candidate"));
        QCOMPARE(w.user.tab().status(), "2 of 4 reviewed");

        w.decide("b", "R");
        w.select("a");
        QCOMPARE(w.rowOf("a"), "Undecided Matched a q");
        QVERIFY(w.user.text("evidence").startsWith("You rejected the removal of a, so it was paired"));
        QCOMPARE(w.user.tab().list().rows()->remark(0).tag, "forced");
    }

    void rejectedLinksAreListedWithTheirNotesAndCanBeTakenBack() {
        RejectingWindow w;
        w.user.press("N");
        w.user.type("twins");
        w.user.press("Return");
        w.decide("a", "R");
        w.pairWith("q");
        w.user.click("Rejected");
        QCOMPARE(Driver::cellsOf(w.user.tab().list()),
                 QList<QStringList>({{"Rejected", "Renamed", "a", "p", "", "1", "wrong"}}));
        QCOMPARE(Driver::cellsOf(w.user.tab().list(), {"evidence"}).first(),
                 QStringList{"Instead, a is paired with q."});
        QCOMPARE(w.user.tab().list().rows()->remark(0).note, "twins");
        w.user.press("U");
        QCOMPARE(w.rowOf("a"), "Undecided Matched a p");
        QCOMPARE(w.count("Rejected") + u' ' + w.count("Accepted"), "0 1");
        QVERIFY(w.user.text("trail").contains("Accepting this takes back your decision \"Node a became q\"."));
        w.user.press("A");
        w.user.click("All");
        QCOMPARE(w.rowOf("a"), "Accepted Matched a p");
    }

    void whatRejectingAnEdgeRejectsIsCountedAndListedAmongEdges() {
        RejectingWindow w;
        w.user.choose("kind", "Edges");
        w.user.tab().list().setFocus();
        w.user.press("R");
        QCOMPARE(w.count("Rejected"), "1");
        w.user.click("Rejected");
        QCOMPARE(Driver::cellsOf(w.user.tab().list()).size(), 1);
        QCOMPARE(w.user.text("verdict"), "Rejected");
    }

    void noNeighbourMovesWithARejectionOrARun() {
        RejectingWindow w;
        w.decide("g", "R");
        const auto around = w.placesIn("Neighbourhoods");
        QCOMPARE(around.size(), 4);
        w.pairWith("u");
        w.user.press("F5");
        const auto aroundAfter = w.placesIn("Neighbourhoods");
        for (const auto& [name, place] : around.asKeyValueRange()) {
            QCOMPARE(aroundAfter.value(name), place);
        }
    }

    void theExportedScoreIsTheConfidenceThatIsShown() {
        RejectingWindow w;
        w.decide("a", "R");
        const QString shown = Driver::cellsOf(w.user.tab().list()).first()[4];
        w.user.exportAs("links", w.home.path("window.csv"));
        QVERIFY(contentOf(w.home.path("window.csv")).contains("\nnode,a,,removed," + shown.toUtf8() + ",removed\n"));

        w.decide("g", "R");
        w.decide("g", "A");
        QCOMPARE(runCli(w.home, w.user.tab().commandLine() << "--details").status, 0);
        const QByteArray details = contentOf(w.home.path("links.csv"));
        QVERIFY2(details.contains("\nnode,g,,removed,1,yes,Pinned by you") &&
                     details.contains("You rejected pairing it with p."),
                 details.data());
    }
};

LW_REGISTER_TEST(RejectionTest)

} // namespace lw::test

#include "rejection_test.moc"
