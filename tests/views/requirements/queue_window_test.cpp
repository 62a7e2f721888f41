#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"
#include "views/requirements/pair_pane.h"

#include <QDoubleSpinBox>
#include <QListWidget>
#include <QTest>

namespace lw::test {
namespace {

QByteArray choresNumbered(int first, int last) {
    QByteArray rows;
    for (int number = first; number <= last; ++number) {
        rows += "X" + QByteArray::number(number) + ",Regression testing,Run the whole suite on every device,done\n";
    }
    return rows;
}

/// A window with the small set and four copies of a chore, whose group is selected.
struct CopiesWindow {
    CopiesWindow() {
        user.click("confirm");
        user.click("Groups of copies");
    }

    QStringList acceptedLinks() {
        QStringList links;
        for (const auto& decision : user.workspace().review()->decisions()) {
            links << analyses::sentencesOf(decision->standingLinks());
        }
        return links;
    }

    Home home;
    Driver user{{home.write("set.csv", smallSet() + choresNumbered(1, 4))}};
};

QStringList pairsIn(Driver& user) {
    return mapped(Driver::cellsOf(user.tab().list(), {"first", "second"}),
                  [](const QStringList& cells) { return cells.join(u' '); });
}

} // namespace

class QueueWindowTest : public QObject {
    Q_OBJECT

private slots:
    void oneKeyAcceptsTheTickedCopiesAsDuplicatesOfTheChosenOne() {
        CopiesWindow w;
        QCOMPARE(pairsIn(w.user), QStringList{"X2 X1 +2"});
        QCOMPARE(w.user.text("scores"), "4 copies");
        auto& members = w.user.find<QListWidget>("copies");
        members.setCurrentRow(2);
        w.user.click("keepCopy");
        members.item(3)->setCheckState(Qt::Unchecked);
        QVERIFY(w.user.text("consequence").startsWith("Accepting records 2 items as duplicates of X3."));
        w.user.tab().list().setFocus();
        w.user.press("A");
        QCOMPARE(w.acceptedLinks(), QStringList({"", "X1 duplicates X3", "X2 duplicates X3"}));
        QCOMPARE(w.user.tab().list().rows()->mark(0), views::Mark::Accepted);
        w.user.press("Ctrl+Z");
        QCOMPARE(w.user.workspace().review()->counts().accepted, 0);
    }

    void aRejectedGroupIsRecurringWorkAndTakesInLaterCopies() {
        CopiesWindow w;
        w.user.press("R");
        QCOMPARE(w.user.tab().list().rows()->remark(0).tag, "recurring");
        w.user.drop({w.home.write("set.csv", smallSet() + choresNumbered(1, 6))});
        w.user.click("confirm");
        w.user.find<QDoubleSpinBox>("threshold").setValue(0);
        w.user.click("To review");
        QVERIFY(!pairsIn(w.user).isEmpty());
        QCOMPARE(pairsIn(w.user).filter("X"), QStringList());
        w.user.exportAs("copies", w.home.path("copies.csv"));
        QVERIFY(contentOf(w.home.path("copies.csv")).contains("1,6,X6,Regression testing,yes"));
    }

    void nearlyIdenticalTextsShowWhereTheyDiffer() {
        const QByteArray rule = ",,A rider must be at least %1 years old to open an account and to rent any bike or "
                                "scooter of the city fleet,low\n";
        const Home home;
        Driver user({home.write("set.csv", smallSet() + "M" + QByteArray(rule).replace("%1", "18") + "N" +
                                               QByteArray(rule).replace("%1", "16"))});
        user.click("confirm");
        QVERIFY(pairsIn(user).first(3).contains("N M"));
        user.click("Nearly identical");
        QVERIFY(pairsIn(user).contains("N M"));
        const analyses::SimilarityRun run(user.workspace().review(), {}, nullptr, Progress());
        const auto reasons = views::reasonsFor(user.state(), &run, {{"set", "N"}, {"set", "M"}}, {});
        QVERIFY(!reasons.first.highlights.empty());
        for (const auto& highlight : reasons.first.highlights) {
            QVERIFY(reasons.first.item.text.mid(highlight.span.start, highlight.span.length).contains("16"));
        }
    }

    void decisionsReorderOnlyTheRowsBelowTheCursorAndDrawACurve() {
        const Home home;
        Driver user;
        user.openSampleProject();
        const QStringList first = pairsIn(user);
        QVERIFY(!user.tab().findChild<QWidget*>("progress")->isVisible());
        for (int step = 0; step < 12; ++step) {
            const QStringList before = pairsIn(user);
            user.press(step % 4 == 0 ? "A" : "R");
            const qsizetype cursor = user.tab().list().currentRow().value_or(-1);
            QVERIFY(cursor > step);
            QCOMPARE(pairsIn(user).first(cursor + 1), before.first(cursor + 1));
        }
        QVERIFY(pairsIn(user).first(100) != first.first(100));
        QVERIFY(user.tab().findChild<QWidget*>("progress")->isVisible());
    }
};

LW_REGISTER_TEST(QueueWindowTest)

} // namespace lw::test

#include "queue_window_test.moc"
