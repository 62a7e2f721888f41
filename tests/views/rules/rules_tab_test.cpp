#include "tests/app/cli/program.h"
#include "tests/core/io/archives.h"
#include "tests/support/registry.h"
#include "tests/views/rules/rules_fixture.h"
#include "views/rules/rule_list.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QTest>

namespace lw::test {

class RulesTabTest : public QObject, RulesFixture {
    Q_OBJECT

    static void fill(Driver& driver, const QString& field, const QString& text) {
        driver.find<QWidget>(field).setFocus();
        driver.press("Ctrl+A");
        driver.type(text);
    }

private slots:
    void initTestCase() { provideCli(); }

    void aWideRecordIsListedByTheFieldsThatItsRuleReads() {
        const Home home;
        const QStringList files = filesIn(home);
        home.write("data.txt",
                   rawLine(0, R"("k": "ann", "a": 1, "b": 2, "c": 3, "d": 4, "e": 5, "f": 6, "g": 7, "x": 15)"));
        Driver driver(files);
        const QStringList cells = Driver::cellsOf(driver.tab().list()).first();
        QVERIFY2(cells.contains("ann") && cells.contains("15") && !cells.contains("7"), qPrintable(cells.join(u'|')));
    }

    void typingAnEditChangesTheList() {
        const Home home;
        Driver driver(filesIn(home));
        QCOMPARE(listed(driver), QStringList({"Undecided a: line 2", "Undecided a: line 3"}));
        QCOMPARE(driver.text("sentence"), "r1: for all a in all, small(a)");
        QVERIFY(driver.find<views::RuleList>().topLevelItem(1)->toolTip(0).contains(
            "records for a are filtered as they arrive"));

        focusFunction(driver);
        driver.type(" == (c.x > 20");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("sentence").contains("Expected \")\""), patience);
        QCOMPARE(listed(driver).size(), 2);

        driver.type(")");
        QTRY_COMPARE_WITH_TIMEOUT(
            listed(driver),
            QStringList({"Undecided added a: line 1", "Undecided removed a: line 2", "Undecided a: line 3"}), patience);
        driver.settle();
        driver.click("Removed");
        QCOMPARE(listed(driver), QStringList{"Undecided removed a: line 2"});
        QVERIFY2(reasons(driver).contains("failed for all a in all the record chosen for a is line 2"),
                 qPrintable(reasons(driver)));
        QVERIFY(analyses::RuleText(driver.state()).text().contains("(c.x > 20)\n"));
    }

    void aBurstOfTypingIsComparedWithWhatCameBeforeIt() {
        const Home home;
        Driver driver(filesIn(home));
        const analyses::SharedRulesRun first = analysisOf(driver).run();
        analyses::SharedRulesRun run = first;
        for (const char* text : {"c.x < 2", "c.x < 20"}) {
            analyses::RuleCheck draft = *first->now;
            draft.setup.sources.rules.text.replace("c.x < 10", text);
            draft.program = analyses::programOf(draft.setup, draft.data->data);
            run = analyses::runRules(draft, run, first, Progress());
        }
        QCOMPARE(int(run->removed.size()), 1);
        QCOMPARE(run->removed[0]->finding->began.line, 2);
    }

    void typingIsAStepOfUndoOfItsOwn() {
        const Home home;
        Driver driver(filesIn(home));
        const views::SourceEditor& editor = focusFunction(driver);
        for (const char* keys : {" + 1", "0"}) {
            driver.type(keys);
            analysisOf(driver).editing().save();
            driver.settle();
        }
        QCOMPARE(driver.state().undoText, "Typing");
        driver.workspace().undo();
        driver.settle();
        QVERIFY(editor.text().contains("c.x < 10\n"));
        QCOMPARE(driver.state().undoText, "Import Files");

        driver.workspace().undo();
        driver.workspace().redo();
        driver.workspace().redo();
        driver.settle();
        QVERIFY(editor.text().contains("c.x < 10 + 10\n"));
    }

    void completesNamesAndPointsOutAFieldThatNoRecordHas() {
        const Home home;
        Driver driver(filesIn(home));
        const views::SourceEditor& editor = focusFunction(driver);
        driver.type(" && c.g");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        driver.type(" != c.nope");
        QVERIFY(editor.text().contains("c.gate != c.nope\n"));
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.tab().findChild<QLabel*>("warnings")->text().contains("No record has the field \"nope\"."),
            patience);

        QVERIFY(driver.tab().findChild<QLabel*>("warnings")->isVisible());
    }

    void verdictsSurviveEditsAndReorderedDataAndSteerTheCommand() {
        const Home home;
        Driver driver(filesIn(home));
        driver.press("R");
        driver.press("N");
        driver.type("seen\r");
        driver.tab().list().select(driver.tab().list().rows()->identity(1));
        driver.press("A");
        QCOMPARE(listed(driver), QStringList({"Dismissed a: line 2", "Confirmed a: line 3"}));

        driver.drop({home.write("reordered.txt", m_lines[2] + m_lines[0] + m_lines[1])});
        QCOMPARE(listed(driver), QStringList({"Confirmed a: line 1", "Dismissed a: line 3"}));
        driver.drop({home.write("edited.xml", rulesOf({forall("v", "again", call("small", "v"))}).toUtf8())});
        QCOMPARE(listed(driver), QStringList({"Confirmed v: line 1", "Dismissed v: line 3"}));
        QCOMPARE(driver.tab().list().rows()->mark(0), views::Mark::Suspect);

        driver.exportAs("inconsistencies", home.path("out.csv"));
        QVERIFY(contentOf(home.path("out.csv"))
                    .contains("reordered.txt,1,1970-01-01 00:00:00:060,<b>bo,out,25,confirmed,seen,yes"));
        QCOMPARE(runCli(home, driver.tab().commandLine()).status, 0);
        QCOMPARE(contentOf(home.path("inconsistencies.txt")), "r1(VIOLATED,{(v,1)})\nr1(VIOLATED,{(v,3)})\n");

        driver.press("Ctrl+Z");
        QCOMPARE(driver.text("sentence"), "r1: for all a in all, small(a)");
        QVERIFY(driver.find<views::RuleList>().topLevelItem(1)->toolTip(0).contains(
            "records for a are filtered as they arrive"));
    }

    void aDismissalHoldsOnlyWhileTheRuleMeansTheSame() {
        const Home home;
        Driver driver(filesIn(home));
        driver.press("R");
        driver.press("R");
        const auto statusAfter = [&](const QString& name, const QString& text) {
            driver.drop({home.write(name, text.toUtf8())});
            return runCli(home, driver.tab().commandLine() << "--fail-on-findings").status;
        };
        QCOMPARE(statusAfter("renamed.xml", rulesOf({forall("v", "all", call("small", "v"))})), 0);
        QCOMPARE(statusAfter("other.fn", "small(c) = c.x < 11"), 2);
        QCOMPARE(statusAfter("alike.fn", "// As before.\nsmall(each) = each.x<10"), 0);
        QCOMPARE(statusAfter("longer.xml", patternsOf({pattern("all", "time 200")})), 2);
    }

    void explainsHidesMomentaryOnesAndSaysWhyARuleHeld() {
        const Home home;
        Driver driver(filesIn(home, forall("a", "all", exists("b", "again", call("same", "a b")))));
        QCOMPARE(listed(driver).size(), 2);
        QVERIFY(driver.text("when").startsWith("This finding lasted only a moment, at 1970-01-01 00:00:00:000"));
        QVERIFY(reasons(driver).contains("false there is b in again again contains no records"));
        driver.click("hideMomentary");
        QCOMPARE(listed(driver), QStringList());

        driver.click("askWhy");
        fill(driver, "Line of a", "9\r");
        QCOMPARE(driver.text("problem"), "There is no record on line \"9\".");
        fill(driver, "Line of a", "3\r");
        QVERIFY(reasons(driver).contains("true same(a, b) a.k = <b>bo, b.k = <b>bo"));
    }

    void whatAStoppedRuleLacksIsNotRemovedAndItsExportSaysSo() {
        const Home home;
        Driver driver(filesIn(home));
        analysisOf(driver).changeSettings({{"max-findings", 2}});
        driver.drop({home.write("strict.fn", "small(c) = c.x < 1")});
        QCOMPARE(listed(driver), QStringList({"Undecided added a: line 1", "Undecided a: line 2"}));
        driver.exportAs("result", home.path("out.txt"));
        QVERIFY(driver.tab().banner().message().startsWith("The export is incomplete. The rule r1 was stopped"));
    }

    void aBrokenEditLetsTheCheckOfTheLastValidTextEnd() {
        const Home home;
        Driver driver(filesIn(home));
        views::RulesAnalysis& analysis = analysisOf(driver);
        const QString first = analysis.text();
        const auto edit = [&](const QString& text) {
            analysis.typeText(QString(first).replace("small(c) = c.x < 10", text));
            analysis.rerun();
        };
        connect(
            &analysis, &views::Analysis::stalenessChanged, this, [&] { edit("small(c) = ("); },
            Qt::SingleShotConnection);
        edit("small(c) = c.x < 20");
        driver.settle();
        QVERIFY(analysis.problem());
        QCOMPARE(listed(driver), QStringList({"Undecided removed a: line 2", "Undecided a: line 3"}));
    }

    void errorsAreMarkedThoughTheDataCannotBeRead() {
        const Home home;
        Driver driver(filesIn(home).first(3) << home.write("cut.txt", m_lines[0] + "{"));
        focusFunction(driver);
        driver.type(" + (");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("sentence").startsWith("Rules:"), patience);
        QVERIFY(driver.tab().banner().message().contains("cut.txt:2: "));
        QCOMPARE(analysisOf(driver).staleness(), "Out of date");
    }

    void aProjectWhoseTextIsBrokenOpensWithItsLastResults() {
        const Home home;
        QString path;
        {
            Driver driver(filesIn(home));
            path = driver.state().path;
            // It is closed before the typing has paused.
            retype(driver, "c.x < 10", "(");
        }
        Driver driver({path});
        QVERIFY(driver.text("sentence").endsWith("The results are those of the last valid text."));
        QCOMPARE(listed(driver), QStringList({"Undecided a: line 2", "Undecided a: line 3"}));

        const auto colour = [&] { return driver.find<QLabel>("sentence").palette().color(QPalette::WindowText); };
        QCOMPARE(colour(), views::markColor(views::Mark::Rejected));
        driver.drop({home.write("mended.fn", "small(c) = c.x < 20")});
        QCOMPARE(listed(driver), QStringList({"Undecided removed a: line 2", "Undecided a: line 3"}));
        QCOMPARE(colour(), QApplication::palette().color(QPalette::WindowText));
    }

    void aWorkbookIsShownBeforeItIsTaken() {
        const Home home;
        Driver driver(filesIn(home).first(3));
        const QString book =
            home.write("log.xlsx", xlsxOf({.sheets = {{"notes", inlineRows("k|x\nnone|0")},
                                                      {"log", inlineRows("k|x|at\nbo|25|2024-05-06 08:00:09\n"
                                                                         "&lt;b>ann|5|2024-05-06 08:00:01")}}}));
        driver.drop({book});
        driver.press("Escape");
        QVERIFY(!driver.state().inputs.contains("rules"));

        driver.drop({book});
        QCOMPARE(Driver::cellsOf(driver.find<views::ResultTable>("Records")).size(), 2);
        fill(driver, "sheet", "notes\t");
        QCOMPARE(Driver::cellsOf(driver.find<views::ResultTable>("Records")), QList<QStringList>({{"2", "none", "0"}}));
        fill(driver, "sheet", "nowhere\t");
        QVERIFY(!driver.find<QAbstractButton>("confirm").isEnabled());
        fill(driver, "sheet", "log\t");
        driver.choose("time", "at");
        QVERIFY(driver.text("summary").startsWith("2 records are read as one stream."));
        QCOMPARE(Driver::cellsOf(driver.find<views::ResultTable>("Records")).first().first(3),
                 QStringList({"3", "2024-05-06 08:00:01:000", "<b>ann"}));
        driver.click("confirm");
        QCOMPARE(listed(driver), QStringList{"Undecided a: line 2"});
    }

    void javaRunsOnlyOnceAgreedAndCannotEndTheWindow() {
        if (!LINKWRIGHT_HAS_JAVA) {
            QSKIP("Built without a JDK.");
        }
        const Home home;
        const QString sources = sourcePath("tests/support/java/");
        QCOMPARE(QProcess::execute("javac", {"-d", home.path("."), sources + "Gates.java", sources + "Exits.java"}), 0);
        Driver driver(filesIn(home, forall("o", "all", exists("i", "all", call("same", "i o"))))
                      << home.path("Gates.class"));
        QCOMPARE(listed(driver), QStringList());
        driver.click("allowJava");
        driver.click("agree");
        QCOMPARE(listed(driver), QStringList({"Undecided o: line 2", "Undecided o: line 3"}));
        QVERIFY(reasons(driver).contains("false same(i, o)"));
        QVERIFY(runCli(home, {"check", "--project", driver.state().path}).errors.contains("never runs code by itself"));

        driver.drop({home.path("Exits.class")});
        QCOMPARE(driver.tab().banner().message(), QString());
        driver.click("allowJava");
        driver.click("agree");
        QCOMPARE(driver.tab().banner().message(), "A Java function called System.exit(0).");
    }

    void aTableIsImportedByEnterAndAsksForARuleNext() {
        const Home home;
        Driver driver;
        driver.press("Ctrl+4");
        driver.tab().importFiles({home.write("orders.csv", "order,amount\n1,5\n2,-3\n")});
        driver.settle();
        driver.press("Return");
        QVERIFY(driver.text("sentence").endsWith("rule complete: for all r in orders: has(r.order)"));
        QVERIFY(analysisOf(driver).data()->data.records.empty());
    }

    void theButtonsUseTheWordsOfTheCountsInThisTabOnly() {
        const Home home;
        Driver driver(filesIn(home));
        QCOMPARE(driver.find<QAbstractButton>("Confirm").text(), "Confirm (A)");
        driver.click("Dismiss");
        QCOMPARE(listed(driver).first(), "Dismissed a: line 2");
        driver.press("Ctrl+5");
        QCOMPARE(driver.workspace().commands()[views::Command::Reject]->text(), "&Reject");
    }

    void aNarrowListKeepsTheRulesNamesWhole() {
        const Home home;
        Driver driver({home.write("empty.xml", "<rules/>")});
        driver.tab().openSample();
        driver.settle();
        auto& rules = driver.find<views::RuleList>();
        const int name = rules.fontMetrics().horizontalAdvance("unlocked_first");
        const int narrow = name + rules.columnWidth(1) + 20;
        rules.setFixedWidth(narrow);
        driver.settle();
        QVERIFY(rules.columnWidth(0) > name && rules.isColumnHidden(2) && !rules.isColumnHidden(1));
        for (int width = narrow; width < 4 * name; width += 3) {
            rules.setFixedWidth(width);
            driver.settle();
            QCOMPARE(rules.header()->length(), rules.viewport()->width());
        }
        rules.setFixedWidth(6 * name);
        driver.settle();
        QVERIFY(!rules.isColumnHidden(2));
    }

    void theSampleBreaksEachOfItsRules() {
        const Home home;
        Driver driver({home.write("empty.xml", "<rules/>")});
        driver.tab().openSample();
        driver.settle();
        QStringList counts;
        const auto& rules = driver.find<views::RuleList>();
        for (int row = 1; row < rules.topLevelItemCount(); ++row) {
            counts << rules.topLevelItem(row)->text(2);
        }
        QCOMPARE(counts, QStringList({"4", "1", "6", "3", "4"}));
    }
};

LW_REGISTER_TEST(RulesTabTest)

} // namespace lw::test

#include "rules_tab_test.moc"
