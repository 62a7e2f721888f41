#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "tests/views/trace/trace_window.h"
#include "views/widgets/pictures/graph_canvas.h"
#include "views/widgets/pictures/heat_map.h"
#include "views/widgets/table/filter_field.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QInputDialog>
#include <QTest>

namespace lw::test {

/// A window with six findings, of the taxis a (three), b (two) and c (one).
struct TaxiWindow {
    TaxiWindow() {
        user.click("confirm");
        list().setFocus();
    }

    views::ResultTable& list() { return user.tab().list(); }
    QTableView& view() { return *list().findChild<QTableView*>(); }
    void filter(const QString& text) {
        user.press("Ctrl+F");
        user.type(text);
        user.press("Return");
    }
    QPoint cell(int line, int section) { return view().visualRect(view().model()->index(line, section)).center(); }
    /// Returns the values that the shown rows have in a field.
    QString shown(const QString& field) {
        const int column = lists::findField(list().rows()->columns(), field);
        return mapped(list().shownRows(), [&](quint32 row) { return list().rows()->cell(row, column).toString(); })
            .join(u' ');
    }
    QString heading(int line) { return view().model()->index(line, 0).data(Qt::AccessibleTextRole).toString(); }

    Home home;
    Driver user{
        {home.write("trips.csv", "taxi,speed\nb,0\na,80\nc,101\na,120\nb,100\na,5\n"),
         home.write("f.fn", "ok(t) = t.speed < 0\n"),
         home.write("r.xml", R"(<rules><rule><id>slow</id><formula><forall var="t" in="trips"><bfunc name="ok">)"
                             R"(<param pos="1" var="t"/></bfunc></forall></formula></rule></rules>)")}};
};

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void theFilterComparesTheRecordsFields() {
        TaxiWindow w;
        w.filter("speed>100");
        QCOMPARE(w.shown("speed"), "101 120");
        w.filter("speed:0");
        QCOMPARE(w.shown("speed"), "0");
        w.filter("-taxi=a speed>=100");
        QCOMPARE(w.shown("taxi"), "c b");
        QVERIFY(w.view().hasFocus());
    }

    void aMisspeltFieldIsNamedInPlaceOfTheRows() {
        TaxiWindow w;
        w.filter("sped>100");
        QVERIFY(w.list().shownRows().empty());
        QVERIFY(w.user.text("emptyList").startsWith("This list has no field \"sped\"."));
    }

    void aFieldsNameIsCompleted() {
        TaxiWindow w;
        w.user.press("Ctrl+F");
        w.user.type("-sp");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        w.user.type(">5");
        QCOMPARE(w.list().filterField().text(), "-speed:>5");
        QCOMPARE(w.shown("speed"), "0 5");
    }

    void aFilterIsSavedInTheProjectAndDeleted() {
        TaxiWindow w;
        const auto openMenu = [&] { w.list().filterField().findChild<QAction*>("savedFilters")->trigger(); };
        w.filter("speed>100");
        openMenu();
        w.user.chooseInMenu({"Save This Filter…"});
        w.user.type("Fast & furious");
        w.user.find<QInputDialog>().accept();
        w.user.settle();
        const auto stored = [&] {
            return store::Project(w.user.state().path, store::Project::Access::Read, Progress())
                .state()
                .settings.value("filters");
        };
        QCOMPARE(stored(), QVariantMap({{"Fast & furious", "speed>100"}}));

        w.list().clearFilter();
        openMenu();
        w.user.chooseInMenu({"Fast  furious"});
        QCOMPARE(w.shown("speed"), "101 120");
        w.filter("@Fast & furious");
        QCOMPARE(w.shown("speed"), "101 120");
        openMenu();
        w.user.chooseInMenu({"Delete a Saved Filter", "Fast  furious"});
        QCOMPARE(stored(), QVariantMap());
    }

    void aGroupOpensAndTakesOneDecision() {
        TaxiWindow w;
        const QAbstractItemModelTester tester(w.view().model());
        w.user.click("groupBy");
        w.user.chooseInMenu({"taxi"});
        QCOMPARE(QStringList({w.heading(0), w.heading(1), w.heading(2)}),
                 QStringList({"a: 3 findings", "b: 2 findings", "c: 1 finding"}));
        QCOMPARE(w.view().model()->rowCount(), 3);

        w.user.press("R");
        QCOMPARE(w.shown("verdict"), "Dismissed Dismissed Dismissed Undecided Undecided Undecided");
        QCOMPARE(w.view().currentIndex().row(), 1);
        w.user.press("Right");
        w.user.press("Down");
        w.user.press("A");
        QCOMPARE(w.heading(1), "b: 2 findings, 1 to review");
        QCOMPARE(w.list().selectedCount(), 1);
        w.user.press("Ctrl+A");
        QCOMPARE(w.list().selectedCount(), 6);

        w.user.press("Ctrl+Z");
        w.user.press("Ctrl+Z");
        QCOMPARE(w.shown("verdict"), QStringList(6, "Undecided").join(u' '));
        w.user.click(*w.view().viewport(), {8, w.cell(0, 0).y()});
        QCOMPARE(w.view().model()->rowCount(), 5);
    }

    void aGroupKeepsItsNameWhileItsRowsAreDecided() {
        TaxiWindow w;
        w.list().groupBy("verdict");
        w.user.settle();
        for (const char* key : {"Right", "Down", "A"}) {
            w.user.press(key);
        }
        QCOMPARE(w.heading(0), "Undecided: 6 findings, 5 to review");
    }

    void acceptingAllLinksRevivesNoneThatWasRejected() {
        const Home home;
        Driver user;
        user.openSampleProject();
        for (const char* key : {"Ctrl+5", "R", "Ctrl+A", "A"}) {
            user.press(key);
        }
        const ReviewCounts counts = user.tab().analysis().result()->counts();
        QCOMPARE(counts.rejected, 1);
        QCOMPARE(counts.open, 0);
    }

    void theMenuOfANodeThatIsNotListedWaitsForItsRow() {
        const Home home;
        Driver user;
        user.openSampleProject();
        user.press("Ctrl+5");
        user.tab().list().filterField().setText("label=added");
        user.settle();
        user.rightClick(user.find<views::ChangeView>(), placeInPicture(user, "billing"));
        user.chooseInMenu({"Show Only Rows with the Same", "Change = Rewired"});
        QVERIFY(!user.tab().list().shownRows().empty());
    }

    void groupsFollowTheFilterAndAreExportedWithTheirField() {
        TaxiWindow w;
        w.user.press("Ctrl+G");
        w.user.chooseInMenu({"taxi"});
        w.filter("speed!=80 speed!=5");
        QCOMPARE(w.heading(0), "b: 2 findings");
        w.user.exportAs("findings", w.home.path("shown.csv"));
        const QByteArray exported = contentOf(w.home.path("shown.csv"));
        QVERIFY2(exported.contains("Verdict,Rule,Line,taxi,speed,Note"), exported);
    }

    void aRightClickDecidesFiltersAndCopies() {
        TaxiWindow w;
        w.user.rightClick(*w.view().viewport(), w.cell(1, 1));
        w.user.chooseInMenu({"Dismiss"});
        QCOMPARE(w.shown("verdict").section(u' ', 0, 2), "Undecided Dismissed Undecided");
        w.user.rightClick(*w.view().viewport(), w.cell(1, 0));
        w.user.chooseInMenu({"Hide Rows with Verdict = Dismissed"});
        w.user.rightClick(*w.view().viewport(), w.cell(0, 1));
        w.user.chooseInMenu({"Show Only Rows with the Same", "taxi = b"});
        QCOMPARE(w.list().filterField().text(), "-verdict=rejected taxi=b");
        QCOMPARE(w.shown("speed"), "0 100");
        w.user.rightClick(*w.view().viewport(), w.cell(0, 1));
        w.user.chooseInMenu({"Copy This Cell"});
        QCOMPARE(QApplication::clipboard()->text(), "slow");
    }

    void aFieldIsAColumnThatHidesOrSortsAndTextsWrap() {
        TaxiWindow w;
        w.user.click("chooseColumns");
        w.user.chooseInMenu({"taxi"});
        QHeaderView& header = *w.view().horizontalHeader();
        QCOMPARE(w.view().model()->headerData(3, Qt::Horizontal).toString(), "speed");
        w.user.rightClick(*header.viewport(), {header.sectionViewportPosition(3) + 5, 5});
        w.user.chooseInMenu({"Sort Descending"});
        QCOMPARE(w.shown("speed"), "120 101 100 80 5 0");

        const int height = w.view().rowHeight(0);
        w.user.click("chooseColumns");
        w.user.chooseInMenu({"Wrap Long Texts"});
        QVERIFY(w.view().rowHeight(0) > 2 * height);
    }

    void everyTabsRowsHaveAMenu() {
        const Home home;
        Driver user;
        user.openSampleProject();
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
            user.press(key);
            const auto* view = user.tab().list().findChild<QTableView*>();
            const std::size_t before = user.state().history->entries().size();
            user.rightClick(*view->viewport(), view->visualRect(view->currentIndex()).center());
            user.chooseInMenu({"accept"});
            QVERIFY2(user.state().history->entries().size() == before + 1, key);
            user.press("Ctrl+Z");
        }
    }

    void cardsAndNodesHaveMenus() {
        const Home home;
        Driver user;
        user.openSampleProject();
        user.rightClick(*user.find<QTextEdit>("First item").viewport(), {20, 20});
        const QString entry = Driver::menuEntries().first();
        user.chooseInMenu({entry});
        QCOMPARE("Find Items Like " + user.find<QLineEdit>("query").text(), entry);

        user.press("Ctrl+2");
        const auto& canvas = user.find<views::GraphCanvas>();
        const views::Graph::Node card = canvas.graph().nodes.back();
        user.rightClick(*canvas.viewport(), canvas.positionOf(card.identity));
        user.chooseInMenu({"Open the Cluster of " + card.heading});
        QCOMPARE(canvas.graph().nodes.front().heading, card.heading);

        user.press("Ctrl+5");
        user.rightClick(user.find<views::ChangeView>(), placeInPicture(user, "billing"));
        user.chooseInMenu({"accept"});
        QCOMPARE(user.state().history->entries().size(), 1U);
    }

    void theChartsFollowTheFilter() {
        const Home home;
        Driver user;
        user.openSampleProject();
        const auto pictureChanges = [&](const char* key, const char* name, const QString& filter) {
            user.press(key);
            QWidget& picture = user.find<QWidget>(name);
            const QImage whole = picture.grab().toImage();
            user.tab().list().filterField().setText(filter);
            user.settle();
            return !user.tab().list().shownRows().empty() && picture.grab().toImage() != whole;
        };
        QVERIFY(pictureChanges("Ctrl+1", "Score Histogram", "component=Docks"));
        QVERIFY(user.find<views::HeatMap>().isVisible());
        QVERIFY(pictureChanges("Ctrl+3", "Relationships", "change=regrouped"));
        QVERIFY(pictureChanges("Ctrl+4", "Findings over Time", "began<08:30"));
        user.press("Ctrl+5");
        user.tab().list().filterField().setText("label=added");
        user.settle();
        const auto& units = user.find<views::ChangeView>().scene()->folded.units;
        QCOMPARE(std::ranges::count_if(units, [](const auto& unit) { return !unit.subjects.empty(); }),
                 std::ssize(user.tab().list().shownRows()));
    }

    void textsAreCutWhereTheyAreAlike() {
        const QFontMetrics metrics(QApplication::font());
        const QString opening = "The system shall provide the ability to ";
        const int width = metrics.horizontalAdvance("…renew a prescription at the pharmacy ");
        QCOMPARE(views::cutWhereAlike(opening + "renew a prescription at the pharmacy", {.opening = opening.size()},
                                      metrics, width),
                 "…renew a prescription at the pharmacy");
        const QString text = "Whoever wants to hire a bike from any dock must be at least 18";
        const QString cut = views::cutWhereAlike(text, {.shared = text.indexOf("least")}, metrics, width);
        QVERIFY2(cut.startsWith("Whoever") && cut.endsWith("…least 18") && metrics.horizontalAdvance(cut) <= width + 1,
                 qPrintable(cut));
    }
};

LW_REGISTER_TEST(ListsTest)

} // namespace lw::test

#include "lists_test.moc"
