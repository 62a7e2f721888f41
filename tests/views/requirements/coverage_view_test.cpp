#include "core/analyses/requirements/coverage/pair_rows.h"
#include "core/analyses/requirements/review/link_edits.h"
#include "core/io/zip/zip.h"
#include "tests/support/registry.h"
#include "tests/views/requirements/two_weeks.h"
#include "views/widgets/pictures/heat_map.h"

#include <QDoubleSpinBox>
#include <QTest>
#include <QTextEdit>

namespace lw::test {

/// A window on the invented exports of one week or two.
struct WeeksWindow {
    explicit WeeksWindow(int weeks) {
        for (int week = 1; week <= weeks; ++week) {
            project.import(sourcePath(QStringLiteral("samples/bikes-week%1.reqif").arg(week)));
        }
        driver = std::make_unique<Driver>(QStringList{project.path()});
        user().tab().list().setFocus();
    }

    Driver& user() const { return *driver; }
    views::ResultTable& candidates() const { return user().find<views::ResultTable>("Candidates"); }
    QStringList candidateIds() const {
        return mapped(Driver::cellsOf(candidates(), {"second"}),
                      [](const QStringList& cells) { return cells.first(); });
    }
    TracedProject::States states() const { return TracedProject::listed(user()); }
    void select(const QString& id) const {
        const requirements::ItemSet& items = *user().state().items->live();
        user().tab().list().select(items.identity(items.findLabel(id).value_or(requirements::ItemIndex())));
        user().tab().list().setFocus();
        user().settle();
    }

    TracedProject project;
    std::unique_ptr<Driver> driver;
};

class CoverageViewTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstWeekHasNoSuspects() {
        const WeeksWindow first(1);
        QCOMPARE(TracedProject::counted(first.user()), QList({10, 7, 0, 3, 0}));
    }

    void theSecondWeekMakesSuspectWhatChanged() {
        const WeeksWindow w(2);
        // STK-1 lost a link, STK-2 was reworded, the risk of STK-3 changed, and what covered STK-6 is gone.
        const TracedProject::States states{{"covered", {"STK-4", "STK-5", "STK-7"}},
                                           {"suspect", {"STK-1", "STK-2", "STK-3", "STK-6"}},
                                           {"gap", {"STK-8", "STK-9", "STK-10", "STK-11"}}};
        QCOMPARE(w.states(), states);
        QCOMPARE(w.project.exported(), states);
        QCOMPARE(TracedProject::counted(w.user()), QList({11, 3, 4, 4, 0}));
        QCOMPARE(TracedProject::reported(w.user()), QList({11, 3, 4, 4, 0}));
        QCOMPARE(w.project.foundByRule(), 8);
        QCOMPARE(w.user().text("headline"), "3 of 11 requirements are covered; 4 are suspect and 4 are gaps.");
        w.user().exportAs("coverage", w.project.home.path("window.csv"));
        QCOMPARE(contentOf(w.project.home.path("window.csv")), contentOf(w.project.home.path("states.csv")));

        w.user().click("Orphans");
        QCOMPARE(w.states()["orphan"], QStringList({"SW-9", "SW-10", "SW-11"}));
        QCOMPARE(w.project.exported("reverse-coverage")["gap"], w.states()["orphan"]);
        QCOMPARE(w.project.run({"export", "coverage", "--where", "state=gap", "--out", "-"}).output.count(",gap,"), 4);
    }

    void theKeysSettleSuspectsAndCloseGapsWhateverTheThreshold() {
        const WeeksWindow w(2);
        w.user().find<QDoubleSpinBox>("threshold").setValue(1);
        w.select("STK-1");
        QCOMPARE(w.candidateIds().mid(0, 2), QStringList({"SW-2", "SW-1"}));
        w.user().press("R");
        const auto scores = Driver::cellsOf(w.candidates(), {"score"});
        const double listed = scores.value(w.candidates().currentRow().value_or(-1)).value(0).toDouble();
        QCOMPARE(w.user().text("scores"), QStringLiteral("Score %1").arg(listed, 0, 'f', 2));
        w.user().press("J");
        QVERIFY(w.user().text("coverageState").startsWith("STK-2 is suspect."));
        w.user().press("A");
        w.select("STK-6");
        QVERIFY(w.user().text("coverageState").contains("SW-7 was removed upstream."));
        w.user().press("A");
        w.user().press("J");
        const QStringList before = w.candidateIds();
        QCOMPARE(before.first(), "SW-9");
        w.user().press("A");
        w.user().press("F5");
        QCOMPARE(w.candidateIds().mid(0, 2), before.mid(0, 2));
        QCOMPARE(w.states()["covered"], QStringList({"STK-1", "STK-2", "STK-4", "STK-5", "STK-7", "STK-8"}));
        QVERIFY(w.states()["gap"].contains("STK-6"));

        w.select("STK-11");
        w.user().press("Ctrl+Z");
        QCOMPARE(w.user().text("coverageState"), "STK-8 has no covering link.");
        QCOMPARE(w.candidateIds().value(w.candidates().currentRow().value_or(-1)), "SW-9");
    }

    void anyItemOfTheOtherSetCanBeFoundAndAnOrphanHasCandidates() {
        const WeeksWindow w(1);
        w.select("STK-9");
        QVERIFY(!w.candidateIds().contains("SW-11"));
        w.user().find<QLineEdit>("candidateQuery").setFocus();
        w.user().type("SW-11");
        w.user().press("Return");
        w.user().press("A");
        QVERIFY(w.states()["covered"].contains("STK-9"));
        w.user().click("Orphans");
        w.select("SW-10");
        QCOMPARE(w.candidateIds().first(), "STK-10");
        w.user().press("A");
        QCOMPARE(w.states()["orphan"], QStringList{"SW-9"});
        const analyses::Review& review = *w.user().workspace().review();
        QCOMPARE(review.items()->labelOf(review.decisions().back()->ends.from), "SW-10");
    }

    void anExcuseNeedsAReasonAndCanBeWithdrawn() {
        const WeeksWindow w(1);
        w.select("STK-9");
        w.user().press("E");
        w.user().press("Return");
        QVERIFY(!w.states().contains("excused"));
        w.user().type("=Met by <b>procedure");
        w.user().press("Return");
        QCOMPARE(w.states()["excused"], QStringList{"STK-9"});
        QCOMPARE(w.project.exported()["excused"], QStringList{"STK-9"});
        QCOMPARE(w.project.foundByRule(), 2);

        w.user().exportAs("trace-matrix", w.project.home.path("matrix.xlsx"));
        QByteArray sheet;
        io::ZipArchive(w.project.home.path("matrix.xlsx")).read("xl/worksheets/sheet1.xml", [&](QIODevice& part) {
            sheet = part.readAll();
        });
        QVERIFY(sheet.contains("<t>=Met by &lt;b&gt;procedure</t>") && !sheet.contains("<f>"));
        QVERIFY(sheet.contains("SW-1 satisfies STK-1") && sheet.contains("Imported from bikes-week1.reqif"));

        w.select("STK-9");
        QVERIFY(w.user().text("coverageState").endsWith(": =Met by <b>procedure"));
        w.user().click("withdrawExcuse");
        QVERIFY(!w.states().contains("excused"));
        w.user().click("Queue");
        w.user().press("Ctrl+Z");
        QCOMPARE(w.states()["excused"], QStringList{"STK-9"});
    }

    void theCoveringTypesAreChosenAndTheMatrixShowsTheLinks() {
        const WeeksWindow w(2);
        w.user().click("showPicture");
        const auto& links = w.user().find<views::HeatMap>().links();
        QCOMPARE(std::ranges::count(links, false, &views::LinkedCell::isSuspect), 4);
        QCOMPARE(std::ranges::count(links, true, &views::LinkedCell::isSuspect), 3);
        w.user().click("coveringLinks");
        w.user().chooseInMenu({"satisfies"});
        QCOMPARE(w.states()["gap"].size(), 11);
        QCOMPARE(w.project.exported(), w.states());
        QVERIFY(w.user().text("warnings").contains("only links of a type that does not cover (satisfies)"));
    }

    void pairsOfAProjectSayWhichAreSuspect() {
        const WeeksWindow w(2);
        for (const QStringList& command :
             {QStringList{"export", "pairs", "--set", "threshold=0"}, QStringList{"similar"}}) {
            const QStringList lines = w.project.run(command + QStringList{"--out", "-"}).output.split(u'\n');
            QVERIFY(lines.first().endsWith(",needs_another_look"));
            QCOMPARE(lines.filter(QRegularExpression("^(STK-2,SW-3|SW-3,STK-2),.*,true$")).size(), 1);
        }
        QVERIFY(errorOf([&] {
                    w.project.run({"export", "history", "--set", "top=1", "--out", "-"});
                }).contains("depends on no setting"));
        QVERIFY(errorOf([&] {
                    w.project.run({"export", "coverage", "--set", "from=", "--out", "-"});
                }).contains("needs two sets"));
        QVERIFY(errorOf([&] {
                    w.project.run({"export", "coverage", "--set", "from=Risk=none", "--out", "-"});
                }).contains("No item has"));
    }

    void aPairIsLeftDisputedWithAReason_data() {
        QTest::addColumn<bool>("inWindow");
        QTest::newRow("dialog") << true;
        QTest::newRow("command") << false;
    }

    void aPairIsLeftDisputedWithAReason() {
        QFETCH(bool, inWindow);
        WeeksWindow w(1);
        const QString theirs = w.project.home.path("theirs.linkwright");
        QFile::copy(w.project.path(), theirs);
        w.select("STK-8");
        const analyses::Ends ends = w.candidates().rowsAs<analyses::PairRows>()->endsAt(0);
        store::Project(theirs, store::Project::Access::Write, Progress())
            .perform({},
                     analyses::decideLinks({{.link = {ends.swapped(), requirements::LinkType::refines()}}},
                                           Verdict::Rejected),
                     Progress());
        w.user().press("A");
        if (inWindow) {
            w.user().workspace().commands().findChild<QAction*>("merge")->trigger();
            w.user().settle();
            w.user().chooseFile(theirs);
            QVERIFY(w.user()
                        .find<QTextEdit>("First item")
                        .toPlainText()
                        .contains("a refund for a trip that ended with a defect."));
            QVERIFY(w.user()
                        .find<QTextEdit>("Second item")
                        .toPlainText()
                        .contains("reports a defect within five minutes."));
            w.user().press("N");
            w.user().type("Ask the customer");
            w.user().press("Return");
            w.user().press("D");
            w.user().click("confirm");
        } else {
            w.driver.reset();
            w.project.run({"merge", theirs, "--keep", "disputed", "--reason", "Ask the customer"});
            w.driver = std::make_unique<Driver>(QStringList{w.project.path()});
        }
        QVERIFY(w.states()["gap"].contains("STK-8"));
        QCOMPARE(w.user().text("warnings"), "1 pair is disputed, and does not cover.");
        QCOMPARE(w.user().state().history->judgementOn(subjectOf(ends)).note, "Ask the customer");
        w.select("STK-8");
        QCOMPARE(w.candidates().rows()->remark(0).tag, "Disputed");
        w.user().press("A");
        QVERIFY(w.states()["covered"].contains("STK-8"));
    }
};

LW_REGISTER_TEST(CoverageViewTest)

} // namespace lw::test

#include "coverage_view_test.moc"
