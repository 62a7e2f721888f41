#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/widgets/count_bar.h"
#include "views/widgets/parts.h"

#include <QTest>

namespace lw::test {
namespace {

struct SampleWindow {
    explicit SampleWindow(int tab) {
        user.openSampleProject();
        user.press(QStringLiteral("Ctrl+%1").arg(tab));
        list().setFocus();
    }

    views::ResultTable& list() { return user.tab().list(); }
    QAbstractButton& count(views::Stage stage) {
        return *user.find<views::CountBar>().findChild<QButtonGroup*>()->button(int(stage));
    }
    QList<views::Mark> marksAt(views::Stage stage) {
        user.click(count(stage).accessibleName());
        QList<views::Mark> marks;
        for (const quint32 row : list().shownRows()) {
            marks << list().rows()->mark(row);
        }
        return marks;
    }
    QTableView& view() { return *list().findChild<QTableView*>(); }

    Home home;
    Driver user;
};

void addEveryTab() {
    QTest::addColumn<int>("tab");
    for (int tab = 1; tab <= 5; ++tab) {
        QTest::addRow("%d", tab) << tab;
    }
}

} // namespace

/// What is learnt in one tab holds in all.
class AlikeTabsTest : public QObject {
    Q_OBJECT

private slots:
    void theStagesOfTheReviewAreCountedAndListed_data() { addEveryTab(); }

    void theStagesOfTheReviewAreCountedAndListed() {
        using enum views::Stage;
        QFETCH(int, tab);
        SampleWindow w(tab);
        w.user.press("A");
        w.user.tab().selectNextUndecided();
        w.user.settle();
        w.user.press("R");
        QCOMPARE(w.count(Accepted).accessibleDescription(), "1");
        QCOMPARE(w.count(Rejected).accessibleDescription(), "1");
        QCOMPARE(w.count(ToReview).accessibleName(), "To review");
        const qint64 open = QLocale().toLongLong(w.count(ToReview).accessibleDescription());
        QVERIFY2(w.user.tab().status().startsWith(views::reviewedText({.open = open, .accepted = 1, .rejected = 1})),
                 qPrintable(w.user.tab().status()));
        QCOMPARE(w.marksAt(Accepted), QList{views::Mark::Accepted});
        QCOMPARE(w.marksAt(Rejected), QList{views::Mark::Rejected});
        // The counts add up, and each lists as many rows as it says. Clusters lists the links of one cluster at a time.
        // Graph Trace is sure of most rows, and these need no review.
        const qint64 all = open + 2 + (tab == 5 ? 48 : 0);
        QCOMPARE(QLocale().toLongLong(w.count(All).accessibleDescription()), all);
        QVERIFY(tab == 2 || (w.marksAt(All).size() == all && w.marksAt(ToReview).size() == open));
        const QList<views::Mark> marks = w.marksAt(ToReview);
        QVERIFY(!marks.isEmpty() && marks.count(views::Mark::Open) == marks.size());

        // A row stays while it is decided.
        const quint64 first = w.list().rows()->identity(0);
        QVERIFY(w.list().select(first));
        w.list().setFocus();
        w.user.press("A");
        QCOMPARE(w.list().rows()->identity(0), first);
        QCOMPARE(w.list().rows()->mark(0), views::Mark::Accepted);
    }

    void aNoteIsMarkedAndFound_data() { addEveryTab(); }

    void aNoteIsMarkedAndFound() {
        QFETCH(int, tab);
        SampleWindow w(tab);
        const QModelIndex mark = w.view().model()->index(0, 0);
        const QImage plain = w.view().viewport()->grab(w.view().visualRect(mark)).toImage();
        const quint64 first = w.list().rows()->identity(0);
        w.user.press("N");
        w.user.type("ask <b>Zed");
        w.user.press("Return");
        QVERIFY(w.list().select(first));
        const QModelIndex noted = w.view().currentIndex();
        QVERIFY(w.view().viewport()->grab(w.view().visualRect(noted)).toImage() != plain);
        QCOMPARE(noted.data(Qt::AccessibleTextRole).toString(), "Undecided\nNote: ask <b>Zed");
        QVERIFY(noted.data(Qt::ToolTipRole).toString().contains("ask &lt;b&gt;Zed"));
        w.user.press("Ctrl+F");
        w.user.type("note:zed");
        QCOMPARE(w.list().shownRows().size(), 1U);
        const io::TableView exported = tableOf(w.list().rows(), w.list().shownRows(), w.list().shownColumns());
        QCOMPARE(exported.cell(0, int(exported.columns.indexOf("Note"))).toString(), "ask <b>Zed");
    }

    void aNoteOnALinkFindsItsClusters() {
        SampleWindow w(2);
        w.user.press("N");
        w.user.type("ask Zed");
        w.user.press("Return");
        auto& clusters = w.user.find<views::ResultTable>("Cluster List");
        clusters.focusFilter();
        w.user.type("note:zed");
        QCOMPARE(clusters.shownRows().size(), 2U);
    }

    void theVerdictTakesTheColourOfANewTheme_data() { addEveryTab(); }

    void theVerdictTakesTheColourOfANewTheme() {
        QFETCH(int, tab);
        SampleWindow w(tab);
        const auto restore = qScopeGuard([] { applyTheme(views::Theme::Light); });
        applyTheme(views::Theme::Dark);
        w.user.settle();
        QCOMPARE(w.user.find<QLabel>("verdict").palette().color(QPalette::WindowText),
                 views::markColor(views::Mark::Open));
    }

    void anAcceptedLinkShowsItsType_data() {
        QTest::addColumn<int>("tab");
        QTest::addColumn<QString>("shown");
        QTest::newRow("Similarity") << 1 << "requires";
        QTest::newRow("Clusters, where the earlier item is the member") << 2 << "required by";
    }

    void anAcceptedLinkShowsItsType() {
        QFETCH(int, tab);
        QFETCH(QString, shown);
        SampleWindow w(tab);
        w.user.choose("accept-as", "first requires second");
        w.list().setFocus();
        const quint64 first = w.list().rows()->identity(0);
        w.user.press("A");
        QVERIFY(w.list().select(first));
        QCOMPARE(w.view().currentIndex().data().toString(), shown);
        QVERIFY(w.view().columnWidth(0) >= w.view().sizeHintForIndex(w.view().currentIndex()).width());
    }

    void aCountThatAppearsDoesNotMoveTheList() {
        for (int width = 300; width < 800; width += 20) {
            views::CountBar bar({.all = {"All"}}, {{"Own"}});
            bar.setFixedWidth(width);
            bar.show();
            const int height = bar.sizeHint().height();
            bar.setCounts({.suspect = 1}, {});
            QCoreApplication::processEvents();
            QCOMPARE(bar.sizeHint().height(), height);
        }
    }

    void countsThatDoNotFitTakeASecondLine() {
        SampleWindow w(5);
        w.user.window().resize(1000, 720);
        w.user.settle();
        for (const QAbstractButton* button : w.user.find<views::CountBar>().findChildren<QAbstractButton*>()) {
            QVERIFY2(button->isHidden() || button->width() >= button->sizeHint().width(), qPrintable(button->text()));
        }
    }
};

LW_REGISTER_TEST(AlikeTabsTest)

} // namespace lw::test

#include "alike_tabs_test.moc"
