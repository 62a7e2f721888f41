#include "core/analyses/requirements/pair_rows.h"
#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"
#include "views/requirements/pair_pane.h"
#include "views/widgets/graph_canvas.h"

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
