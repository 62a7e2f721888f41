#include "core/project/constraints/live_check.h"
#include "tests/app/cli/program.h"
#include "tests/core/constraints/scenario.h"
#include "tests/core/io/archives.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/rules/rule_list.h"
#include "views/rules/rules_analysis.h"
#include "views/rules/source_editor.h"

#include <QApplication>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>
#include <QUdpSocket>

namespace lw::test {

/// Gives its records at once, and then nothing for ever.
class OpenFeed : public constraints::Feed {
public:
    explicit OpenFeed(constraints::Records records) : m_records(std::move(records)) {}

    std::optional<constraints::Records> next(const constraints::Program& /*program*/) override {
        std::this_thread::sleep_for(patience);
        return m_isClosed ? std::nullopt : std::optional(std::exchange(m_records, {}));
    }
    void close() override { m_isClosed = true; }

private:
    constraints::Records m_records;
    bool m_isClosed = false;
};

class RulesTabTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    const QByteArrayList m_lines{rawLine(0, R"("k": "ann", "gate": "in", "x": 5)"),
                                 rawLine(50, R"("k": "ann", "gate": "out", "x": 15)"),
                                 rawLine(60, R"("k": "<b>bo", "gate": "out", "x": 25)")};

    /// Two records break the one rule, which is that x is small.
    QStringList filesIn(const Scratch& folder, const QString& formula = forall("a", "all", call("small", "a"))) const {
        return {folder.write("rules.xml", rulesOf({formula}).toUtf8()),
                folder.write("patterns.xml",
                             patternsOf({pattern("all", "time 100"), pattern("again", "time 100")}).toUtf8()),
                folder.write("f.fn", "same(a, b) = a.k == b.k\nsmall(c) = c.x < 10"),
                folder.write("data.txt", m_lines.join())};
    }

    /// For each row, its verdict, what the last edit did, and its first record.
    static QStringList listed(Driver& driver) {
        QStringList rows;
        for (const QStringList& cells : Driver::cellsOf(driver.tab().list())) {
            rows << QStringList{cells[0], cells[1], cells.last().section(" (", 0, 0)}.join(u' ').simplified();
        }
        return rows;
    }

    static views::SourceEditor& focusEditor(Driver& driver, project::RuleText which) {
        driver.find<QTabWidget>("Editors").setCurrentIndex(int(which));
        auto& editor = driver.find<views::SourceEditor>();
        editor.setFocus();
        driver.press("Ctrl+End");
        return editor;
    }

    static views::RulesAnalysis& analysisOf(Driver& driver) {
        return static_cast<views::RulesAnalysis&>(driver.tab().analysis());
    }

    /// On a free port of this computer.
    static void listenTo(Driver& driver, const QByteArrayList& datagrams) {
        driver.find<QDoubleSpinBox>("port").setValue(0);
        driver.click("listen");
        send(driver, datagrams);
    }

    static void send(Driver& driver, const QByteArrayList& datagrams) {
        const quint16 port = driver.text("feedStatus").section(u'.', 0, 0).section(u' ', -1).toUShort();
        QVERIFY(port > 0);
        QUdpSocket socket;
        for (const QByteArray& datagram : datagrams) {
            socket.writeDatagram(datagram, QHostAddress::LocalHost, port);
        }
    }

    static qint64 lastLineChecked(const project::LiveCheck& live) {
        const project::SharedRulesRun run = live.snapshot().run;
        return run && !run->now->data->data.records.empty() ? run->now->data->data.records.back()->line : 0;
    }

    static QString reasons(Driver& driver) { return driver.find<QTextBrowser>("Why").toPlainText().simplified(); }

    static void fill(Driver& driver, const QString& field, const QString& text) {
        driver.find<QWidget>(field).setFocus();
        driver.press("Ctrl+A");
        driver.type(text);
    }

private slots:
    void initTestCase() {
        qputenv("LINKWRIGHT_CLI", LINKWRIGHT_CLI);
        // Java's own memory looks like leaks. Only the programs that this test starts see the setting.
        qputenv("ASAN_OPTIONS", "detect_leaks=0");
    }

    void typingAnEditChangesTheList() {
        const Home home;
        Driver driver(filesIn(home));
        QCOMPARE(listed(driver), QStringList({"Undecided a: line 2", "Undecided a: line 3"}));
        QCOMPARE(driver.text("sentence"), "r1: for all a in all, small(a)\nPlan: a: filtered on arrival");

        focusEditor(driver, project::RuleText::Functions);
        driver.type(" == (c.x > 20");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("sentence").startsWith("Functions:2:33: Expected \")\""), patience);
        QCOMPARE(listed(driver).size(), 2);

        driver.type(")");
        QTRY_COMPARE_WITH_TIMEOUT(
            listed(driver),
            QStringList({"Undecided added a: line 1", "Undecided removed a: line 2", "Undecided a: line 3"}), patience);
        driver.settle();
        driver.click("Removed");
        QCOMPARE(listed(driver), QStringList{"Undecided removed a: line 2"});
        QVERIFY(reasons(driver).contains("false small(a) a.x = 15"));
        QVERIFY(project::RuleTexts(driver.state()).text(project::RuleText::Functions).endsWith("(c.x > 20)"));
    }

    void aBurstOfTypingIsComparedWithWhatCameBeforeIt() {
        const Home home;
        Driver driver(filesIn(home));
        const project::SharedRulesRun first = analysisOf(driver).run();
        project::SharedRulesRun run = first;
        for (const char* text : {"small(c) = c.x < 2", "small(c) = c.x < 20"}) {
            project::RuleCheck draft = *first->now;
            draft.setup.sources.functions.text = text;
            draft.program = project::programOf(draft.setup, draft.data->data);
            run = project::runRules(draft, run, first, Progress());
        }
        QCOMPARE(int(run->removed.size()), 1);
        QCOMPARE(run->removed[0]->finding->began.line, 2);
    }

    void typingIsAStepOfUndoOfItsOwn() {
        const Home home;
        Driver driver(filesIn(home));
        const views::SourceEditor& editor = focusEditor(driver, project::RuleText::Functions);
        for (const char* keys : {" + 1", "0"}) {
            driver.type(keys);
            analysisOf(driver).saveTexts();
            driver.settle();
        }
        QCOMPARE(driver.state().undoText, "Typing");
        driver.workspace().undo();
        driver.settle();
        QVERIFY(editor.text().endsWith("c.x < 10"));
        QCOMPARE(driver.state().undoText, "Import Files");

        driver.workspace().undo();
        driver.workspace().redo();
        driver.workspace().redo();
        driver.settle();
        QVERIFY(editor.text().endsWith("c.x < 10 + 10"));
    }

    void completesNamesAndPointsOutAFieldThatNoRecordHas() {
        const Home home;
        Driver driver(filesIn(home));
        const views::SourceEditor& editor = focusEditor(driver, project::RuleText::Functions);
        driver.type(" && c.g");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        driver.type(" != c.nope");
        QVERIFY(editor.text().endsWith("c.gate != c.nope"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("notes").contains("No record has the field \"nope\"."), patience);

        const constraints::Vocabulary known{.patterns = {"pat_b", "pat_a", "other"}, .functions = {"near"}};
        QCOMPARE(views::completionOf("<forall in=\"p", project::RuleText::Rules, known).names,
                 QStringList({"pat_a", "pat_b"}));
        QCOMPARE(views::completionOf("<bfunc name=\"", project::RuleText::Rules, known).names, QStringList{"near"});
        QCOMPARE(views::completionOf("f(a) = hav", project::RuleText::Functions, known).names,
                 QStringList{"haversine"});
        QCOMPARE(views::completionOf("// f(a) = hav", project::RuleText::Functions, known).names, QStringList());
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
        QCOMPARE(driver.tab().list().rows()->mark(0), views::Mark::AnotherLook);

        driver.exportAs("inconsistencies", home.path("out.csv"));
        QVERIFY(contentOf(home.path("out.csv"))
                    .contains("reordered.txt,1,1970-01-01 00:00:00:060,<b>bo,out,25,confirmed,seen,yes"));
        QCOMPARE(runCli(home, driver.tab().commandLine()).status, 0);
        QCOMPARE(contentOf(home.path("inconsistencies.txt")), "r1(VIOLATED,{(v,1)})\nr1(VIOLATED,{(v,3)})\n");

        driver.press("Ctrl+Z");
        QCOMPARE(driver.text("sentence"), "r1: for all a in all, small(a)\nPlan: a: filtered on arrival");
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
        QVERIFY(driver.text("when").startsWith("Momentary, at 1970-01-01 00:00:00:000"));
        QVERIFY(reasons(driver).contains("false there is b in again again is empty"));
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
        const auto edit = [&](const QString& text) {
            analysis.typeText(project::RuleText::Functions, text);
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
        focusEditor(driver, project::RuleText::Functions);
        driver.type(" + (");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("sentence").startsWith("Functions:2:"), patience);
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
            analysisOf(driver).typeText(project::RuleText::Functions, "small(c) = (");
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
        QVERIFY(driver.text("summary").startsWith("Records: 2, as one stream."));
        QCOMPARE(Driver::cellsOf(driver.find<views::ResultTable>("Records")).first().first(3),
                 QStringList({"3", "2024-05-06 08:00:01:000", "<b>ann"}));
        driver.click("confirm");
        QCOMPARE(listed(driver), QStringList{"Undecided a: line 2"});
    }

    void formsMakeAPatternAndARuleOverATable() {
        const Home home;
        Driver driver({home.write("empty.xml", "<rules/>")});
        driver.drop({home.write("people.csv", "full name,team,age\nann,red,30\nann,blue,200\nbo,red,300\n")});
        driver.click("confirm");
        driver.click("New Pattern");
        driver.choose("Takes", "key");
        driver.choose("Field", "team");
        fill(driver, "values", "red\r");
        driver.click("New Rule");
        driver.choose("Records of", "pat_1");
        driver.choose("Field", "age");
        fill(driver, "high", "99.985\r");
        QVERIFY(analysisOf(driver).texts().text(project::RuleText::Functions).contains("a.age <= 99.985"));
        QCOMPARE(listed(driver), QStringList{"Undecided added a: line 4"});

        driver.click("New Rule");
        driver.choose("Rule", "unique");
        driver.choose("Records of", "people");
        driver.press("Return");
        QCOMPARE(listed(driver), QStringList({"Undecided added a: line 2", "Undecided a: line 4"}));
        auto& rules = driver.find<views::RuleList>();
        QCOMPARE(rules.topLevelItem(2)->text(1), "false");
        QCOMPARE(rules.topLevelItem(2)->text(4), "index");
        QVERIFY(rules.topLevelItem(2)->toolTip(4).contains("a: each record; b: hash index on full name"));
        QVERIFY(rules.columnWidth(4) > rules.fontMetrics().horizontalAdvance("filter"));

        driver.click("saveText");
        driver.chooseFile(home.path("saved.xml"));
        QVERIFY(contentOf(home.path("saved.xml")).contains("<id>rule_2</id>"));
    }

    void listensRecordsAndReplays() {
        const Home home;
        Driver driver(filesIn(home).first(3));
        listenTo(driver, QByteArrayList{"nonsense"} + m_lines);
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver).size(), 2, patience);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("feedStatus").contains("Records: 3. Bad datagrams: 1."), patience);
        focusEditor(driver, project::RuleText::Functions);
        driver.type(" + 10");
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList({"Undecided removed a: line 2", "Undecided a: line 3"}),
                                  patience);

        driver.click("stopFeed");
        QTRY_VERIFY_WITH_TIMEOUT(driver.state().inputs.contains("rules"), patience);
        driver.settle();
        QCOMPARE(contentOf(driver.state().inputs["rules"].first().path), m_lines.join());
        QVERIFY(driver.tab().banner().message().startsWith("Not all that came is in the recording. Bad datagrams: 1."));
        driver.find<QDoubleSpinBox>("speed").setValue(0.1);
        driver.click("replay");
        QVERIFY(driver.text("feedStatus").startsWith("Replaying"));
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList{"Undecided a: line 3"}, patience);
    }

    void anEditInALongFeedKeepsWhatIsStillInAPattern() {
        // The first of "all" has a partner throughout, though not the same one; only the last has none.
        const constraints::Data data =
            dataOf(changeLine("+", "again", "early", R"("k": 1)") + changeLine("+", "all", "A", R"("k": 1)") +
                   changeLine("+", "again", "late", R"("k": 1)") + changeLine("-", "again", "early", "") +
                   changeLine("-", "again", "absent", "") + changeLine("+", "all", "B", R"("k": 1)") +
                   changeLine("+", "all", "C", R"("k": 2)"));
        constraints::Records records;
        for (const constraints::RecordPointer& record : data.records) {
            const std::size_t count = record->id == "absent" ? project::LiveCheck::mostRecords * 6 / 5 : 1;
            for (std::size_t made = 0; made < count; ++made) {
                auto copy = std::make_shared<constraints::Record>(*record);
                copy->number = std::ssize(records);
                copy->line = copy->number + 1;
                records.push_back(std::move(copy));
            }
        }
        const auto draftWith = [&](const QString& functions) {
            const project::RulesSetup setup{
                .sources = {{"rules", rulesOf({forall("a", "all", exists("b", "again", call("same", "a b")))})},
                            {"patterns", patternsOf({pattern("all", "time 100"), pattern("again", "time 100")})},
                            {"functions", functions}}};
            return project::RuleCheck{.setup = setup, .program = project::programOf(setup, data)};
        };
        project::LiveCheck live(std::make_unique<OpenFeed>(records), draftWith("same(a, b) = a.k >= b.k"));
        QTRY_COMPARE_WITH_TIMEOUT(lastLineChecked(live), qint64(records.size()), patience);
        const project::RuleCheck edited = draftWith("same(a, b) = a.k == b.k");
        live.change(edited);
        QTRY_VERIFY_WITH_TIMEOUT(live.snapshot().run->now->program == edited.program, patience);
        const project::SharedRulesRun run = live.snapshot().run;
        QCOMPARE(linesOf(run->now->result), QStringList{"r1(VIOLATED,{(a,C)})"});
        QCOMPARE(run->added.size(), 1);
    }

    void anEditInALongFeedKeepsTheFindingsOfTheOtherRules() {
        QByteArray lines = rawLine(0, R"("x": 15, "y": 15)");
        for (qint64 time = 1; time < qint64(project::LiveCheck::mostRecords) * 6 / 5; ++time) {
            lines += rawLine(time, R"("x": 1, "y": 1)");
        }
        const constraints::Data data = dataOf(lines + rawLine(200'000, R"("x": 1, "y": 7)"));
        const auto draftWith = [&](const QString& bound) {
            const project::RulesSetup setup{.sources = {{"rules", rulesOf({forall("a", "all", call("low", "a")),
                                                                           forall("a", "all", call("small", "a"))})},
                                                        {"patterns", patternsOf({pattern("all", "time 10")})},
                                                        {"functions", "small(c) = c.x < 10\nlow(c) = c.y < " + bound}}};
            return project::RuleCheck{.setup = setup, .program = project::programOf(setup, data)};
        };
        project::LiveCheck live(std::make_unique<OpenFeed>(data.records), draftWith("10"));
        QTRY_COMPARE_WITH_TIMEOUT(lastLineChecked(live), qint64(data.records.size()), patience);
        for (const char* bound : {"6", "5"}) {
            const project::RuleCheck edited = draftWith(bound);
            live.change(edited);
            QTRY_VERIFY_WITH_TIMEOUT(live.snapshot().run->now->program == edited.program, patience);
            QCOMPARE(linesOf(live.snapshot().run->now->result),
                     QStringList({"r1(VIOLATED,{(a,120001)})", "r2(VIOLATED,{(a,1)})"}));
            QVERIFY(live.snapshot().run->removed.empty());
        }
        QCOMPARE(live.snapshot().editedFrom, 20'002);
    }

    void aRecordingIsAnnouncedAfterClosingWhileListening() {
        const Home home;
        QString path;
        {
            Driver driver(filesIn(home).first(3));
            listenTo(driver, m_lines);
            QTRY_COMPARE_WITH_TIMEOUT(listed(driver).size(), 2, patience);
            path = driver.state().path;
        }
        Driver driver({path});
        const QString message = driver.tab().banner().message();
        QVERIFY(message.startsWith("The project was closed while listening."));
        QCOMPARE(contentOf(message.section(" is in ", 1).section(". Import", 0, 0)), m_lines.join());
    }

    void listensToChanges() {
        const Home home;
        Driver driver(filesIn(home).first(3));
        listenTo(driver, {changeLine("+", "all", "door", R"("x": 15)")});
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList{"Undecided a: line 1"}, patience);
        driver.exportAs("result", home.path("out.txt"));
        QCOMPARE(contentOf(home.path("out.txt")), "r1(VIOLATED,{(a,door)})\n");
        QVERIFY(driver.tab().banner().message().startsWith("The export is incomplete. A feed's list"));
    }

    void patternsWithoutFreshnessCanListenAndRawDataIsThenOnlyRecorded() {
        const Home home;
        QStringList files = filesIn(home).first(3);
        home.write("patterns.xml", "<patterns><pattern><id>all</id></pattern></patterns>");
        {
            Driver driver(files);
            listenTo(driver, {changeLine("+", "all", "door", R"("x": 15)")});
            QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList{"Undecided a: line 1"}, patience);
        }
        Driver driver(files);
        listenTo(driver, m_lines);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("feedStatus").contains("Records: 3. They are only recorded"), patience);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("sentence").contains("needs a <freshness>"), patience);
        driver.drop({home.write("timed.xml", patternsOf({pattern("all", "time 100")}).toUtf8())});
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver).size(), 2, patience);
    }

    void javaClassesFollowAFeedAndTheirFailureDoesNotEndIt() {
        if (!LINKWRIGHT_HAS_JAVA) {
            QSKIP("Built without a JDK.");
        }
        const Home home;
        QCOMPARE(QProcess::execute("javac", {"-d", home.path("."), sourcePath("tests/support/java/Chatters.java")}), 0);
        Driver driver(filesIn(home).first(3) << home.path("Chatters.class"));
        listenTo(driver, m_lines);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("feedStatus").contains("Records: 3. They are only recorded"), patience);
        driver.click("allowJava");
        driver.click("agree");
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList({"Undecided a: line 2", "Undecided a: line 3"}),
                                  patience);
        QTRY_VERIFY_WITH_TIMEOUT(reasons(driver).contains("false small(a)"), patience);

        const auto callInstead = [&](const QString& function) {
            driver.drop({home.write("other.xml", rulesOf({forall("a", "all", call(function, "a"))}).toUtf8())});
        };
        callInstead("exits");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("feedStatus").endsWith("A Java function called System.exit(3)."),
                                 patience);
        callInstead("tiny");
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver).size(), 3, patience);

        // While a class hangs the feed is recorded, and the next edit gets its turn.
        callInstead("hangs");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home.path("hanging")), patience);
        const QByteArray late = rawLine(70, R"("x": 35)");
        send(driver, {late});
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("feedStatus").contains("Records: 4."), patience);
        callInstead("small");
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver),
                                  QStringList({"Undecided a: line 2", "Undecided a: line 3", "Undecided a: line 4"}),
                                  patience);
        analysisOf(driver).stopFeed();
        QTRY_VERIFY_WITH_TIMEOUT(driver.state().inputs["rules"].size() == 2, patience);
        QCOMPARE(contentOf(driver.state().inputs["rules"].last().path), m_lines.join() + late);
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

    void listeningDoesNotRunAClassThatWasNotAllowed() {
        const Home home;
        Driver driver(filesIn(home) << home.write("Unknown.class", "bfunc"));
        listenTo(driver, {});
        QTRY_VERIFY_WITH_TIMEOUT(analysisOf(driver).run() != nullptr, patience);
        driver.settle();
        QVERIFY(!driver.find<QAbstractButton>("askWhy").isEnabled());
        QCOMPARE(errorOf([&] { analysisOf(driver).run()->now->explain({.rule = "r1"}, Progress()); }),
                 "The Java classes have not run. To allow it, choose Run the Classes under Inputs.");
    }

    void aTableIsImportedByEnterAndAsksForARuleNext() {
        const Home home;
        Driver driver;
        driver.press("Ctrl+4");
        driver.tab().importFiles({home.write("orders.csv", "order,amount\n1,5\n2,-3\n")});
        driver.settle();
        driver.press("Return");
        QCOMPARE(driver.text("sentence"), "Choose + Rule to write a first rule from a template.");
        QVERIFY(!driver.tab().findChild<QAbstractButton*>("listen")->isVisible());

        driver.click("New Rule");
        QCOMPARE(QApplication::focusWidget()->objectName(), "template");
        driver.press("Down");
        driver.press("Return");
        QVERIFY(driver.text("problem").startsWith("Every record would be its own partner."));
        QStringList visited;
        driver.find<QWidget>("partners").setFocus();
        for (int step = 0; step < 3; ++step) {
            driver.press("Tab");
            visited << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(visited, QStringList({"key", "partners-key", ""}));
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
        rules.setFixedWidth(2 * name);
        driver.settle();
        QVERIFY(rules.columnWidth(0) > name && rules.isColumnHidden(3) && !rules.isColumnHidden(2));
        for (int width = 2 * name; width < 4 * name; width += 3) {
            rules.setFixedWidth(width);
            QCOMPARE(rules.header()->length(), rules.viewport()->width());
        }
        rules.setFixedWidth(6 * name);
        driver.settle();
        QVERIFY(!rules.isColumnHidden(3));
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
        QCOMPARE(counts, QStringList({"4", "1", "10", "3", "4"}));
    }
};

LW_REGISTER_TEST(RulesTabTest)

} // namespace lw::test

#include "rules_tab_test.moc"
