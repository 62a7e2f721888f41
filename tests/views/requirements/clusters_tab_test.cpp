#include "core/analyses/requirements/coverage/pair_rows.h"
#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"
#include "views/requirements/pair_pane.h"
#include "views/widgets/pictures/graph_canvas.h"
#include "views/widgets/pictures/graph_items.h"

#include <QDoubleSpinBox>
#include <QTest>

namespace lw::test {
namespace {

struct GraphWindow : SmallSetWindow {
    GraphWindow() {
        user.press("Ctrl+2");
        user.find<QDoubleSpinBox>("threshold").setValue(0.2);
        user.settle();
    }

    views::GraphCanvas& canvas() { return user.find<views::GraphCanvas>(); }
    QPoint positionOf(const QString& id) { return canvas().positionOf(qHash(ends(id, id).from)); }
    void clickEdge(const QString& from, const QString& to) {
        user.click(*canvas().viewport(), canvas().positionOf(analyses::identityOf(ends(from, to))));
    }

    void chooseOnCard(const QString& id, const QString& entry) {
        user.rightClick(*canvas().viewport(), positionOf(id));
        user.chooseInMenu({entry});
    }
    views::Graph::Node card(const QString& id) {
        return *std::ranges::find(canvas().graph().nodes, id, &views::Graph::Node::heading);
    }
    QList<QStringList> clusterCells() {
        return Driver::cellsOf(user.find<views::ResultTable>("Cluster List"), {"size", "keep"});
    }

    QPointF sceneOf(const QString& id) { return canvas().mapToScene(positionOf(id)); }
    auto everythingShown() {
        return std::tuple(positionOf("A"), positionOf("B"), positionOf("C"), clusterCells(),
                          Driver::cellsOf(user.tab().list()), user.tab().list().currentRow());
    }

    /// The members in capitals and the other items in small letters, sorted.
    QString drawn() {
        QString letters;
        for (const views::Graph::Node& node : canvas().graph().nodes) {
            letters += node.central ? node.heading : node.heading.toLower();
        }
        std::sort(letters.begin(), letters.end());
        return letters;
    }
    qsizetype edges(views::Mark mark) {
        return std::ranges::count(canvas().graph().edges, mark, &views::Graph::Edge::mark);
    }
};

} // namespace

class ClustersTabTest : public QObject {
    Q_OBJECT

private slots:
    void mergesAndSplitsShowWithoutMovingTheItems() {
        GraphWindow w;
        QCOMPARE(w.drawn(), "Abc");
        const QPoint place = w.positionOf("B");
        QCOMPARE(w.user.text("consequence"), "Accepting puts these two items in a new cluster.");
        w.user.press("A");
        w.user.press("A");
        QCOMPARE(w.drawn(), "ABC");
        QCOMPARE(w.edges(views::Mark::Open), 0);
        QCOMPARE(w.positionOf("B"), place);

        w.clickEdge("A", "B");
        QVERIFY(w.user.text("consequence").startsWith("Rejecting splits a cluster of 3"));
        w.user.press("R");
        QCOMPARE(w.drawn(), "ACb");
        QCOMPARE(w.edges(views::Mark::Rejected), 0);
        w.user.click("showRejected");
        QCOMPARE(w.edges(views::Mark::Rejected), 1);
        w.user.press("Ctrl+Z");
        QCOMPARE(w.drawn(), "ABC");
    }

    void draggingDrawsALinkEvenToAnItemWithNoScore() {
        GraphWindow w;
        w.user.find<QLineEdit>("guest").setFocus();
        w.user.type("helmets");
        w.user.press("Return");
        QCOMPARE(w.drawn(), "Abcf");
        w.user.choose("accept-as", "first requires second");
        w.user.drag(*w.canvas().viewport(), w.positionOf("A"), w.positionOf("F"));
        QCOMPARE(w.decision("A", "F")->detail.links.first().sentence(), "A requires F");
        QCOMPARE(w.drawn(), "Abcf");
        w.user.choose("link", "F duplicates A");
        QCOMPARE(w.drawn(), "AFbc");
    }

    void theItemToKeepShowsOnItsCardInTheListAndInTheExports() {
        GraphWindow w;
        w.user.press("A");
        w.user.press("A");
        QCOMPARE(w.card("A").badge, "Keep");
        w.chooseOnCard("C", "Keep C");
        QCOMPARE(w.card("A").badge + w.card("C").badge, "Keep");
        QVERIFY(w.card("C").leading);
        QCOMPARE(w.clusterCells().first(), QStringList({"3", "C"}));
        w.user.exportAs("clusters", w.home.path("clusters.csv"));
        QVERIFY(contentOf(w.home.path("clusters.csv")).endsWith("1,3,C,Scan to unlock,,,true\n"));
        w.user.press("Ctrl+Z");
        QVERIFY(w.card("A").leading);

        w.user.workspace().perform(
            "Link", analyses::acceptAs({.link = {w.ends("A", "B"), requirements::LinkType::duplicates()}}));
        w.user.settle();
        w.chooseOnCard("B", "Keep B");
        QCOMPARE(w.decision("A", "B")->detail.links.first().sentence(), "A duplicates B");
        int heads = 0;
        for (const QGraphicsItem* item : w.canvas().scene()->items()) {
            if (const auto* line = dynamic_cast<const views::EdgeLine*>(item); line && !line->head().isEmpty()) {
                const QPointF inside = (line->head()[0] + line->head()[1] + line->head()[2]) / 3;
                QCOMPARE(w.canvas().viewport()->grab().toImage().pixelColor(w.canvas().mapFromScene(inside)).rgb(),
                         views::markColor(views::Mark::Accepted).rgb());
                ++heads;
            }
        }
        QCOMPARE(heads, 1);
        w.user.exportAs("jira", w.home.path("jira.csv"));
        QVERIFY(w.user.tab().banner().message().contains("is not a Jira key"));
    }

    void theHubIsTakenOutInOneStepAndNotProposedAgain() {
        GraphWindow w;
        w.user.press("A");
        w.user.press("A");
        w.chooseOnCard("A", "Take A out of the Cluster");
        QCOMPARE(w.drawn(), "BCa");
        QCOMPARE(w.edges(views::Mark::Open), 0);
        w.user.press("Ctrl+Z");
        QCOMPARE(w.drawn(), "ABC");

        w.chooseOnCard("C", "Take C out of the Cluster");
        QCOMPARE(w.drawn(), "ABc");
        QCOMPARE(w.edges(views::Mark::Open), 0);
        w.user.press("Ctrl+1");
        w.user.click("To review");
        QCOMPARE(w.user.tab().list().shownRows().size(), 1U);
    }

    void aCardStaysWhereItIsDropped() {
        GraphWindow w;
        const QPoint others = w.positionOf("A");
        const QPoint step = w.positionOf("B") - others;
        const QPoint target = others - step == w.positionOf("C") ? others + QPoint(step.x(), -step.y()) : others - step;
        w.user.drag(*w.canvas().viewport(), w.positionOf("B"), target);
        QVERIFY((w.positionOf("B") - target).manhattanLength() <= 3);
        QCOMPARE(w.positionOf("A"), others);
        QVERIFY(w.user.state().history->entries().empty());
        const QPointF offset = w.sceneOf("B") - w.sceneOf("A");
        w.user.press("A");
        w.user.press("A");
        w.user.press("J");
        w.user.press("Ctrl+Z");
        QVERIFY((w.sceneOf("B") - w.sceneOf("A") - offset).manhattanLength() <= 4);
    }

    void aCardCountsItsLinksThatAreNotDrawn() {
        GraphWindow w;
        QCOMPARE(w.card("C").undrawn, 0);
        w.user.press("A");
        QCOMPARE(w.user.tab().list().shownRows().size(), 3U);
        QCOMPARE(w.canvas().graph().edges.size(), 2U);
        QCOMPARE(w.card("C").undrawn, 1);
        QCOMPARE(w.card("A").undrawn + w.card("B").undrawn, 1);
    }

    void aNewRunOfTheSameItemsMovesNothingAndSearchesNothing() {
        GraphWindow w;
        w.user.press("A");
        const auto before = w.everythingShown();
        QStringList titles;
        const QObject listener;
        views::Jobs& jobs = w.user.workspace().jobs();
        connect(&jobs, &views::Jobs::runningChanged, &listener,
                [&] { titles << mapped(jobs.running(), &views::Jobs::Running::title); });
        w.user.tab().analysis().rerun();
        w.user.settle();
        QVERIFY(w.everythingShown() == before);
        QVERIFY(titles.contains("Comparing") && !titles.contains("Finding proposals"));
    }

    void nextGoesOnToAnotherClusterWhenThisOneIsDone() {
        GraphWindow w;
        w.user.press("A");
        w.user.press("A");
        w.user.press("J");
        QCOMPARE(w.drawn(), "De");
        w.user.press("Ctrl+Z");
        QCOMPARE(w.drawn(), "ABc");
    }
};

LW_REGISTER_TEST(ClustersTabTest)

} // namespace lw::test

#include "clusters_tab_test.moc"
