#include "core/store/item_store.h"
#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"
#include "views/requirements/pair_pane.h"
#include "views/widgets/pictures/heat_map.h"
#include "views/widgets/pictures/histogram.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTimeEdit>
#include <QDoubleSpinBox>
#include <QPlainTextEdit>
#include <QTest>

namespace lw::test {
namespace {

QStringList listedPairs(Driver& user) {
    QStringList pairs;
    for (const QStringList& cells : Driver::cellsOf(user.tab().list(), {"first", "second"})) {
        pairs << cells.join(QString());
    }
    return pairs;
}

void setThreshold(Driver& user, double threshold) {
    user.find<QDoubleSpinBox>("threshold").setValue(threshold);
    user.settle();
}

} // namespace

class SimilarityTabTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkIsListedAsItReadsFromLeftToRight() {
        SmallSetWindow w;
        for (const auto& [from, to, shown] : {std::tuple("B", "A", "refines"), {"A", "B", "refined by"}}) {
            const analyses::Link link{w.ends(from, to), requirements::LinkType::refines()};
            w.user.workspace().perform("Link", analyses::acceptAs({.link = link}));
            w.user.settle();
            w.user.click("Pairs");
            QCOMPARE(listedPairs(w.user).first(), "BA");
            QCOMPARE(w.user.tab().list().rows()->remark(0).tag, shown);
            w.user.click("Accepted");
            QCOMPARE(Driver::cellsOf(w.user.tab().list()).first().mid(2, 2), QStringList({shown, "B"}));
        }
    }

    void keysMoveDownTheQueuePastWhatAClusterSettles() {
        SmallSetWindow w;
        setThreshold(w.user, 0.2);
        const QStringList before = listedPairs(w.user);
        QCOMPARE(before.size(), 4);
        QCOMPARE(before.first(), "BA");
        for (int press = 0; press < 3; ++press) {
            w.user.press("A");
        }
        QCOMPARE(listedPairs(w.user), before);
        QCOMPARE(w.verdict("D", "E"), Verdict::Accepted);
        QCOMPARE(w.user.workspace().review()->counts().accepted, 3);
        QVERIFY(w.user.text("status").startsWith("3 of 3 reviewed · Saved"));
    }

    void aDecisionOnManyRowsIsOneStep() {
        SmallSetWindow w;
        setThreshold(w.user, 0.2);
        w.user.press("Ctrl+A");
        w.user.press("R");
        QCOMPARE(w.user.workspace().review()->counts().rejected, 4);
        w.user.press("Ctrl+Z");
        QCOMPARE(w.user.workspace().review()->counts().rejected, 0);
    }

    void aNewRunChangesNothingThatIsSelected() {
        SmallSetWindow w;
        setThreshold(w.user, 0.2);
        w.user.press("Shift+Down");
        w.user.press("F5");
        QCOMPARE(w.user.tab().list().selectedCount(), 2);
        w.user.find<views::PairPane>().showPair(w.ends("A", "F"));
        w.user.press("F5");
        w.user.press("A");
        QCOMPARE(w.verdict("A", "F"), Verdict::Accepted);
    }

    void aSplitBringsBackThePairsThatTheClusterSettled() {
        SmallSetWindow w;
        setThreshold(w.user, 0.2);
        w.user.drop({w.home.write("links.csv", "from,to,type\nA,B,similar\nB,C,similar\nD,E,Relates\n")});
        w.user.click("confirm");
        w.user.press("F5");
        QVERIFY(!listedPairs(w.user).contains("CA"));
        w.user.find<views::PairPane>().showPair(w.ends("B", "C"));
        w.user.press("R");
        QVERIFY(listedPairs(w.user).contains("CA"));
        QVERIFY(w.user.text("status").startsWith("2 of 4 reviewed"));
    }

    void aNoteIsKeptUnlessEscDropsIt() {
        SmallSetWindow w;
        w.user.press("N");
        w.user.type("dropped");
        w.user.press("Esc");
        QVERIFY(!w.decision("A", "B"));
        w.user.press("N");
        w.user.type("kept");
        w.user.click(*w.user.find<QTableView>().viewport(), {100, 35});
        QCOMPARE(w.decision("A", "B")->entry->judgement.note, "kept");
        w.user.exportAs("history", w.home.path("history.csv"));
        QVERIFY(contentOf(w.home.path("history.csv")).contains(",kept,"));
    }

    void undoLeadsBackToThePair() {
        SmallSetWindow w;
        w.user.press("R");
        w.user.press("Ctrl+Z");
        QCOMPARE(w.user.find<views::PairPane>().shownPair(), w.ends("B", "A"));
        QCOMPARE(w.user.text("verdict"), "Undecided");
    }

    void typingInAFieldDecidesNothing() {
        SmallSetWindow w;
        setThreshold(w.user, 0.2);
        w.user.press("Ctrl+F");
        for (const QString key : {"M", "A", "I", "L"}) {
            w.user.press(key);
        }
        QCOMPARE(listedPairs(w.user), QStringList{"ED"});
        QVERIFY(w.user.state().history->entries().empty());
        QCOMPARE(w.user.text("contrasts"),
                 "Only the first text contains \"not\" and \"30\". Only the second text contains \"5\".");
    }

    void betweenSetsTheLowItemRefinesTheHigh() {
        SmallSetWindow w;
        w.user.choose("scope", "sets");
        w.user.click("Queue");
        QCOMPARE(listedPairs(w.user).first(), "AB");
        w.user.press("A");
        QCOMPARE(w.decision("A", "B")->detail.links.first().sentence(), "B refines A");
        QCOMPARE(w.user.workspace().review()->clusters().count(), 6);

        w.user.press("Up");
        w.user.choose("link", "A duplicates B");
        QCOMPARE(w.decision("A", "B")->detail.links.first().sentence(), "A duplicates B");
        QCOMPARE(w.user.workspace().review()->clusters().count(), 5);
    }

    void aClickOnTheMatrixSelectsItsPair() {
        SmallSetWindow w;
        auto& map = w.user.find<views::HeatMap>();
        QVERIFY(map.isLabelled());
        QSet<QString> reached;
        for (int row = 0; row < 6; ++row) {
            for (int column = 0; column < row; ++column) {
                w.user.click(map, map.positionOf({column, row}));
                reached << analyses::subjectOf(*w.user.find<views::PairPane>().shownPair()).key;
            }
        }
        QCOMPARE(reached.size(), 15);
    }

    void draggingTheThresholdNarrowsTheList() {
        SmallSetWindow w;
        auto& histogram = w.user.find<views::Histogram>();
        w.user.drag(histogram, histogram.rect().center(), {histogram.width() - 1, histogram.height() / 2});
        QCOMPARE(w.user.find<QDoubleSpinBox>("threshold").value(), 1.0);
        QVERIFY(listedPairs(w.user).isEmpty());
    }

    void findsItemsLikeAnIdOrAText() {
        SmallSetWindow w;
        auto& query = w.user.find<QLineEdit>("query");
        query.setFocus();
        w.user.type("D");
        QCOMPARE(listedPairs(w.user).first(), "DE");
        query.clear();
        w.user.type("wear a helmet");
        QCOMPARE(Driver::cellsOf(w.user.tab().list()).first()[1], "F");
        QVERIFY(w.user.find<QTextEdit>("Second item").toPlainText().contains("<b>helmets</b>"));
    }

    void anEditMakesAVerdictSuspectAndADeletionCanBeTakenBack() {
        SmallSetWindow w;
        w.user.press("A");
        w.user.click("Items");
        w.user.click("editItem");
        w.user.find<QPlainTextEdit>("Text").insertPlainText("Never: ");
        w.user.press("Return");
        QVERIFY(w.decision("A", "B")->isSuspect);

        w.user.click("deleteItem");
        QCOMPARE(w.user.workspace().review()->counts().accepted, 0);
        w.user.click("Deleted items");
        w.user.click("deleteItem");
        w.user.click("To review");
        QVERIFY(listedPairs(w.user).contains("BA"));
        const QString toReview = QString::number(listedPairs(w.user).size());
        QCOMPARE(w.user.tab().status(), QStringLiteral("0 of %1 reviewed").arg(toReview));
        w.user.press("Ctrl+2");
        QCOMPARE(w.user.find<QAbstractButton>("To review").accessibleDescription(), toReview);
        w.user.press("Ctrl+1");
        w.user.click("of which suspect");
        QCOMPARE(listedPairs(w.user), QStringList{"BA"});
        QCOMPARE(w.user.find<QWidget>("difference").accessibleDescription(),
                 "{+Never:+} A rider unlocks a bike by scanning the QR code on its handlebar");
        w.user.press("A");
        QVERIFY(errorOf([&] { w.user.find<QWidget>("difference"); }).contains("on screen"));
        QCOMPARE(w.verdict("A", "B"), Verdict::Accepted);
        QVERIFY(!w.decision("A", "B")->isSuspect);
    }

    void anAddedItemJoinsTheQueue() {
        SmallSetWindow w;
        w.user.click("addItem");
        w.user.type("Helmet advice");
        w.user.press("Return");
        QCOMPARE(w.user.find<views::PairPane>().shownPair(), w.ends("NEW-1", "F"));
        w.user.click("Pairs");
        QVERIFY(listedPairs(w.user).contains("NEW-1F"));
    }

    void anAddedItemIsSelectedAmongTheItems() {
        SmallSetWindow w;
        w.user.click("Items");
        w.user.press("Ctrl+F");
        w.user.type("invoice");
        w.user.click("addItem");
        w.user.type("Bell");
        w.user.press("Return");
        const views::ResultTable& list = w.user.tab().list();
        QCOMPARE(list.rows()->cell(list.currentRow().value_or(0), 0), "NEW-1");
    }

    void theDateAndFurtherColumnsCanBeEdited() {
        SmallSetWindow w;
        const auto first = [&] { return w.user.state().items->rows().front().item; };
        const QDateTime noon(QDate(2024, 2, 29), QTime(12, 0));
        w.user.click("Items");
        w.user.click("editItem");
        w.user.find<QLineEdit>("level").setFocus();
        w.user.type("very ");
        w.user.press("Return");
        QCOMPARE(first().valuesOf("level"), QStringList{"very high"});
        QCOMPARE(first().createdAt, std::nullopt);
        w.user.click("editItem");
        w.user.click("undated");
        w.user.find<QDateTimeEdit>("Created").setDateTime(noon);
        w.user.press("Return");
        QCOMPARE(first().createdAt, noon.toMSecsSinceEpoch());
    }

    void saysWhatAcceptingWouldJoin() {
        SmallSetWindow w;
        const auto consequence = [&](const QString& from, const QString& to) {
            w.user.find<views::PairPane>().showPair(w.ends(from, to));
            w.user.settle();
            return w.user.text("consequence");
        };
        QCOMPARE(consequence("D", "E"), "Accepting puts these two items in a new cluster.");
        w.user.press("A");
        QCOMPARE(consequence("D", "F"), "Accepting adds F to a cluster of 2 items.");
        consequence("A", "B");
        w.user.press("A");
        QCOMPARE(consequence("A", "D"), "Accepting merges clusters of 2 and 2 items.");
    }

    void copiesRowsAndTheCommandThatRepeatsTheRun() {
        SmallSetWindow w;
        w.user.press("Ctrl+C");
        QVERIFY(QApplication::clipboard()->text().contains("\tB\tUnlock bike by QR code\tA\t"));
        w.user.click("time");
        setThreshold(w.user, 0.25);
        w.user.workspace().commands()[views::Command::CopyCommandLine]->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "linkwright-cli similar --project '" + w.user.state().path +
                                                        "' --no-time --threshold 0.25 --out pairs.csv");
    }
};

LW_REGISTER_TEST(SimilarityTabTest)

} // namespace lw::test

#include "similarity_tab_test.moc"
