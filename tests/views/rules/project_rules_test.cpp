#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/registry/registry.h"
#include "core/analyses/requirements/import/id_changes.h"
#include "core/analyses/requirements/import/import_plan.h"
#include "core/analyses/requirements/review/link_edits.h"
#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/rules/record_labels.h"
#include "core/base/setting_keys.h"
#include "tests/app/cli/program.h"
#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"
#include "views/rules/rules_analysis.h"
#include "views/rules/source_editor.h"

#include <QDoubleSpinBox>
#include <QTest>

namespace lw::test {

class ProjectRulesTest : public QObject {
    Q_OBJECT

    using Source = analyses::RecordSource;

    /// Each row's rule and records.
    static QStringList findings(Driver& user) {
        QStringList rows;
        for (const QStringList& cells : Driver::cellsOf(user.tab().list(), {"rule", "records"})) {
            rows << cells.join(u' ');
        }
        return rows;
    }

    static QStringList findingsOutsideTheWindow(const store::ProjectState& state, Source source) {
        const auto& type = analyses::rulesAnalysis();
        const analyses::Overrides chosen{{.settings = {{keys::source, analyses::keyOf(source)}}}};
        const analyses::SharedCheck check = type.run(type.resolve(state, chosen), nullptr, Progress())->check;
        QStringList rows;
        for (const analyses::NamedFinding& each : check->findings) {
            rows << each.rule->id + u' ' + analyses::RecordLabels(*check->program).of(each);
        }
        return rows;
    }

    static QString currentRowOf(const views::ResultTable& table) {
        const auto place = std::ranges::find(table.shownRows(), table.currentRow().value_or(-1));
        return Driver::cellsOf(table).value(place - table.shownRows().begin()).join(u' ');
    }

    static void openRules(Driver& user, const QString& source) {
        user.press("Ctrl+4");
        user.click("check-" + source);
    }

    static void selectFinding(Driver& user, const QString& start) {
        const QStringList rows = findings(user);
        const auto row = std::ranges::find_if(rows, [&](const QString& each) { return each.startsWith(start); });
        QVERIFY2(row != rows.end(), qPrintable(rows.join(u'\n')));
        user.tab().list().select(user.tab().list().rows()->identity(row - rows.begin()));
        user.settle();
    }

    const QString m_unlock = "high_level_is_linked r: A Unlock bike by QR code";
    const QString m_invoice = "high_level_is_linked r: D Monthly invoice";

private slots:
    void aFindingClearsAfterADecisionInClustersAndReturnsOnUndo() {
        SmallSetWindow w;
        w.user.tab().analysis().changeSettings({{keys::from, "level=high"}, {keys::threshold, 0.2}});
        openRules(w.user, "requirements");
        QCOMPARE(findings(w.user), QStringList({m_unlock, m_invoice}));

        selectFinding(w.user, m_invoice);
        w.user.click("showItem");
        QCOMPARE(w.user.tab().objectName(), "clusters");
        QVERIFY(currentRowOf(w.user.find<views::ResultTable>("Cluster List")).endsWith("D Monthly invoice"));
        w.user.press("A");
        QCOMPARE(w.verdict("D", "E"), Verdict::Accepted);
        w.user.press("Ctrl+4");
        QCOMPARE(findings(w.user), QStringList{m_unlock});

        w.user.press("Ctrl+Z");
        QCOMPARE(findings(w.user), QStringList({m_unlock, m_invoice}));
    }

    void anItemIsShownThoughNothingIsProposedForItAndAFilterHidesIt() {
        SmallSetWindow w;
        w.user.press("Ctrl+2");
        w.user.find<QDoubleSpinBox>("threshold").setValue(0.99);
        w.user.settle();
        QVERIFY(Driver::cellsOf(w.user.find<views::ResultTable>("Cluster List")).size() < 3);
        w.user.find<QLineEdit>("Filter of Cluster List").setText("unlock");
        openRules(w.user, "requirements");
        selectFinding(w.user, m_invoice);
        w.user.tab().list().setFocus();
        w.user.press("Return");
        QVERIFY(currentRowOf(w.user.find<views::ResultTable>("Cluster List")).endsWith("D Monthly invoice"));
    }

    void eachShippedRuleOnRequirementsFindsItsFault() {
        SmallSetWindow w;
        openRules(w.user, "requirements");
        const auto decide = [&](const char* from, const char* type, const char* to, Verdict verdict) {
            const analyses::Link link{w.ends(from, to), requirements::LinkType(type)};
            w.user.workspace().perform("Decide", analyses::decideLinks({{.link = link}}, verdict));
            w.user.settle();
        };
        decide("A", "duplicates", "B", Verdict::Accepted);
        decide("B", "duplicates", "C", Verdict::Accepted);
        decide("A", "similar", "C", Verdict::Rejected);
        decide("D", "refines", "E", Verdict::Accepted);
        // A duplicate covers nothing.
        QCOMPARE(findings(w.user), QStringList({m_unlock, "refines_upwards l: D refines E; r: D Monthly invoice",
                                                "clusters_agree l: A similar C"}));

        w.user.press("Ctrl+1");
        w.user.drop({w.home.write("set.csv", smallSet().replace("30 days", "31 days"))});
        w.user.click("confirm");
        w.user.press("Ctrl+4");
        QCOMPARE(findings(w.user).last(), "decisions_are_current l: D refines E");
        QCOMPARE(findingsOutsideTheWindow(w.user.state(), Source::Requirements), findings(w.user));

        // A dismissal is of the texts as they were.
        selectFinding(w.user, "decisions_are_current");
        w.user.press("R");
        const qsizetype last = findings(w.user).size() - 1;
        QCOMPARE(w.user.tab().list().rows()->mark(last), views::Mark::Rejected);
        w.user.drop({w.home.write("set.csv", smallSet().replace("30 days", "32 days"))});
        w.user.click("confirm");
        w.user.press("Ctrl+4");
        QCOMPARE(w.user.tab().list().rows()->mark(last), views::Mark::Suspect);
    }

    void aVerdictNeedsAnotherLookWhenTheClustersThatItsRuleComparesBecomeOne() {
        SmallSetWindow w;
        openRules(w.user, "requirements");
        const auto decide = [&](const char* from, const char* to, Verdict verdict) {
            w.user.workspace().perform("Decide", analyses::decideLinks({{.link = {w.ends(from, to)}}}, verdict));
            w.user.settle();
        };
        decide("B", "C", Verdict::Rejected);
        w.user.drop({w.home.write("own.xml", "<rules><rule><id>both</id><formula><forall var='l' in='links'><and>"
                                             "<bfunc name='joinsTwoClusters'><param var='l'/></bfunc>"
                                             "<bfunc name='isAccepted'><param var='l'/></bfunc>"
                                             "</and></forall></formula></rule></rules>")});
        w.user.click("Findings");
        selectFinding(w.user, "both l: B similar C");
        w.user.press("R");
        const auto mark = [&] {
            return w.user.tab().list().rows()->mark(findings(w.user).indexOf("both l: B similar C"));
        };
        // B's cluster now goes by another name.
        decide("A", "B", Verdict::Accepted);
        QCOMPARE(mark(), views::Mark::Rejected);
        decide("A", "C", Verdict::Accepted);
        QCOMPARE(mark(), views::Mark::Suspect);
    }

    void aVerdictOutlastsOtherDecisionsAndSteersTheCommand() {
        SmallSetWindow w;
        openRules(w.user, "requirements");
        const QStringList command = w.user.tab().commandLine() << "--fail-on-findings";
        QCOMPARE(runCli(w.home, command).status, 2);
        QCOMPARE(contentOf(w.home.path("inconsistencies.txt")),
                 "high_level_is_linked(VIOLATED,{(r,items:A)})\nhigh_level_is_linked(VIOLATED,{(r,items:D)})\n");
        w.user.drop({w.home.write("large.xml", "<rules><rule><id>never</id><formula><forall var='r' in='high_level'>"
                                               "<not><bfunc name='isHighLevel'><param var='r'/></bfunc></not>"
                                               "</forall></formula></rule></rules>")});
        w.user.click("Findings");
        for (const char* start : {"never r: A", "never r: D"}) {
            selectFinding(w.user, start);
            w.user.press("R");
        }
        // A's cluster grows, and it is the same finding all the same.
        w.user.workspace().perform("Link", analyses::decideLinks({{.link = {w.ends("A", "B")}}}, Verdict::Accepted));
        w.user.settle();
        QCOMPARE(w.user.tab().status(), "2 of 2 reviewed");
        QCOMPARE(runCli(w.home, command).status, 0);
        // So it is when another source has an A too.
        const auto other = std::make_shared<const analyses::Import>(
            analyses::Import{{.items = {{.key = {"other", "A"}, .text = "Parking"}}}, "other", "other.csv"});
        w.user.workspace().perform("Import", analyses::importContents(other));
        w.user.settle();
        QVERIFY(findings(w.user).first().startsWith("never r: set:A"));
        QVERIFY(runCli(w.home, command).errors.contains("2 dismissed findings do not count."));

        const QStringList plain{"check", "--project", w.user.state().path};
        QVERIFY(runCli(w.home, plain + QStringList{"--why", "never", "--with", "r=D"}).output.contains("r is items:D"));
        QVERIFY(runCli(w.home, plain + QStringList{"--source", "release"}).errors.contains("has no RF2 release"));
        QVERIFY(runCli(w.home, {"check", "--source", "trace", "-rules", "large.xml", "-bfuncs", "f.fn"})
                    .errors.contains("it needs --project"));
    }

    void verdictsOnFindingsFollowRenumberedItems() {
        SmallSetWindow w;
        w.user.workspace().perform(
            "Link",
            analyses::decideLinks({{.link = {w.ends("B", "C")}}, {.link = {w.ends("C", "F")}}}, Verdict::Accepted));
        w.user.workspace().perform("Part", analyses::decideLinks({{.link = {w.ends("B", "F")}}}, Verdict::Rejected));
        openRules(w.user, "requirements");
        selectFinding(w.user, m_unlock);
        w.user.press("R");
        selectFinding(w.user, "clusters_agree l: B similar F");
        w.user.press("A");
        const store::SharedDecision confirmation = w.user.state().history->entries().back();
        const auto marked = [&] {
            QStringList rows = findings(w.user);
            for (qsizetype row = 0; row < rows.size(); ++row) {
                rows[row].prepend(markLabel(w.user.tab().list().rows()->mark(row)) + u' ');
            }
            rows.sort();
            return rows;
        };
        const QStringList before = marked();

        // A and D exchange their ids, and B comes to stand after F.
        w.user.press("Ctrl+1");
        w.user.drop({w.home.write("set.csv", smallSet()
                                                 .replace("\nA,", "\nd,")
                                                 .replace("\nD,", "\nA,")
                                                 .replace("\nd,", "\nD,")
                                                 .replace("\nB,", "\nZ,"))});
        w.user.click("confirm");
        w.user.press("Ctrl+4");
        QCOMPARE(marked(), QStringList({"Accepted clusters_agree l: Z similar F",
                                        "Rejected high_level_is_linked r: D Unlock bike by QR code",
                                        "Undecided high_level_is_linked r: A Monthly invoice"}));
        selectFinding(w.user, "high_level_is_linked r: D");
        QVERIFY(w.user.text("trail").startsWith("Dismissed (moved from r: A)"));
        QCOMPARE(analyses::policyOf("rules").formerSubjectOf(w.user.state(), *confirmation),
                 "clusters_agree · l: B similar F (their ids at that time)");

        w.user.press("Ctrl+Z");
        w.user.press("Ctrl+4");
        QCOMPARE(marked(), before);
        QCOMPARE(analyses::policyOf("rules").formerSubjectOf(w.user.state(), *confirmation), "");
    }

    void eachSourceKeepsItsOwnTextsAndUndoLeadsBackToThem() {
        SmallSetWindow w;
        QCOMPARE(analyses::sourcesWithRules(w.user.state()), QList<Source>());
        openRules(w.user, "requirements");
        auto& analysis = static_cast<views::RulesAnalysis&>(w.user.tab().analysis());
        const QString shipped = analysis.text();
        analysis.typeText(QString(shipped).replace("r.trace_level", "r.verdict"));
        w.user.choose("source", "trace");
        QVERIFY(w.user.find<views::SourceEditor>().text().contains("removal_is_confirmed"));
        QCOMPARE(findings(w.user), QStringList());
        QCOMPARE(analyses::sourcesWithRules(w.user.state()), QList<Source>{Source::Requirements});

        w.user.choose("source", "requirements");
        QVERIFY(w.user.text("warnings").contains("No row of the table items has the field \"verdict\"."));
        w.user.choose("source", "release");
        w.user.workspace().undo();
        w.user.settle();
        QCOMPARE(analysis.source(), Source::Requirements);
        QCOMPARE(analysis.text(), shipped);
        QCOMPARE(findings(w.user), QStringList({m_unlock, m_invoice}));
    }

    void aConceptThatLosesItsLastParentIsFound() {
        const Home home;
        const QByteArray header = "id\teffectiveTime\tactive\tmoduleId\tsourceId\tdestinationId\trelationshipGroup\t"
                                  "typeId\tcharacteristicTypeId\tmodifierId\r\n";
        const auto row = [](const QByteArray& idAndDate, const QByteArray& ends) {
            return idAndDate + "\t1\t900000000000207008\t" + ends +
                   "\t0\t116680003\t900000000000011006\t900000000000451002\r\n";
        };
        // 100005 loses its only parent, and 101009 one of two. 102002 stays as it is.
        const QString previous =
            home.write("sct2_Relationship_Snapshot_INT_20250131.txt",
                       header + row("100022\t20250131", "100005\t102002") + row("101021\t20250131", "101009\t102002") +
                           row("102025\t20250131", "101009\t138875005") + row("103024\t20250131", "102002\t138875005"));
        const QString current =
            home.write("classified.txt", header + row("\t", "101009\t102002") + row("\t", "102002\t138875005"));
        Driver user;
        user.workspace().perform("Import", store::setInputs("rf2", {store::Input::at("previous", previous, Progress()),
                                                                    store::Input::at("current", current, Progress())}));
        user.settle();
        openRules(user, "release");
        const QString lostRoot = "lost_parent_is_accepted c: 101009; lost: 102025 101009 → 116680003 → 138875005";
        const QStringList others{"keeps_a_parent c: 100005; lost: 100022 100005 → 116680003 → 102002",
                                 "lost_parent_is_accepted c: 100005; lost: 100022 100005 → 116680003 → 102002"};
        QCOMPARE(findings(user), others + QStringList{lostRoot});
        // Without a concept file the rule on inactive destinations can find nothing, but the others can.
        QCOMPARE(user.text("headline"), "2 of 4 rules failed, with 3 findings in 5 records; 1 was not checked.");
        user.click("all-concepts");
        QVERIFY(user.text("headline").contains(" in 7 records"));

        selectFinding(user, lostRoot);
        user.click("showItem");
        QCOMPARE(user.tab().objectName(), "rf2");
        QVERIFY(currentRowOf(user.tab().list()).contains("101009"));
        user.press("A");
        user.press("Ctrl+4");
        QCOMPARE(findings(user), others);
        QCOMPARE(findingsOutsideTheWindow(user.state(), Source::Release), others);
    }

    void aReleaseIsReadAgainOnRunAndItsFilesAreNeverWritten() {
        const Home home;
        QCOMPARE(QProcess::execute("cp", {"-r", sourcePath("samples/rf2"), home.path("rf2")}), 0);
        QCOMPARE(runCli(home, {"import", "--project", "p.linkwright", "--input", "previous=rf2/previous", "--input",
                               "current=rf2/classified", "--input", "release=rf2/next"})
                     .status,
                 0);
        const QString concepts = "rf2/next/sct2_Concept_Delta_XX9999999_20250731.txt";
        const QStringList command{"check", "--project", "p.linkwright", "--out"};
        QVERIFY(runCli(home, command + QStringList{concepts}).errors.contains("would be overwritten"));
        Driver user({home.path("p.linkwright")});
        openRules(user, "release");
        QCOMPARE(findings(user).size(), 2);

        // Bread is retired, and concepts that do not change still have it as their parent. Focaccia becomes its own.
        home.write(concepts,
                   contentOf(home.path(concepts)) + "289999999105\t20250731\t0\t129999999104\t900000000000074008\r\n");
        const QString classified = "rf2/classified/sct2_Relationship_Snapshot_Classification_20250731.txt";
        home.write(classified, contentOf(home.path(classified)) +
                                   "\t\t1\t129999999104\t689999999108\t689999999108\t0\t116680003\t9"
                                   "00000000000011006\t900000000000451002\r\n");
        user.press("F5");
        QCOMPARE(findings(user).filter("no_mutual_parents").size(), 1);
        const QStringList ofChanged = findings(user);
        QVERIFY(!ofChanged.filter(QRegularExpression("^destination_is_active .* Is a → Bread$")).isEmpty());
        user.click("all-concepts");
        QCOMPARE(findings(user), ofChanged);
        QCOMPARE(runCli(home, command + QStringList{"-"}).output.count(u'\n'), ofChanged.size());

        QVERIFY(QFile::rename(home.path("rf2/classified"), home.path("rf2/moved")));
        user.press("F5");
        QVERIFY(user.tab().banner().message().startsWith("These records may be out of date, because their source has "
                                                         "no current result (RF2 release: Out of date)."));
    }

    void edgesBetweenIdsWithArrowsKeepTheirOwnVerdicts() {
        const Home home;
        const QByteArray nodes = R"(digraph { a[v=1] "a->b"[v=2] "b->c"[v=3] c[v=4] )";
        Driver user(
            {home.write("before.dot", nodes + R"("a->b"->c a->"b->c" })"), home.write("after.dot", nodes + "}")});
        user.click("confirm");
        openRules(user, "trace");
        QCOMPARE(findings(user), QStringList({"edge_is_kept e: \"a->b\"->c; s: a->b; t: c",
                                              "edge_is_kept e: a->\"b->c\"; s: a; t: b->c"}));
        user.drop(
            {home.write("all.xml", "<rules><rule><id>none</id><formula><forall var='e' in='edges'>"
                                   "<bfunc name='isKept'><param var='e'/></bfunc></forall></formula></rule></rules>"),
             home.write("all.fn", "isKept(e) = e.label == \"matched\""), home.write("none.xml", "<patterns/>")});
        selectFinding(user, "none e: a->");
        user.press("R");
        QCOMPARE(user.tab().status(), "1 of 2 reviewed");
    }

    void aTraceFindingLeadsToItsNodeAndGoesOnceThatIsConfirmed() {
        const Home home;
        Driver user;
        user.press("Ctrl+5");
        user.click("openSample");
        openRules(user, "trace");
        const QStringList before = findings(user);
        QCOMPARE(before, QStringList({"removal_is_confirmed n: fax-gateway", "removal_is_confirmed n: nightly-export",
                                      "removal_is_confirmed n: weather-feed",
                                      "doubt_is_settled n: import-north → import-zone-a",
                                      "doubt_is_settled n: import-south → import-zone-b",
                                      "edge_is_kept e: billing->mailer; s: billing; t: mailer",
                                      "edge_is_kept e: lock-control->fleet-store; s: lock-control; t: fleet-store"}));
        const QString finding = before.filter("removal_is_confirmed").last();
        QCOMPARE(user.tab().findChild<QLabel*>("warnings")->text(), "");
        selectFinding(user, finding);
        user.click("showItem");
        QCOMPARE(user.tab().objectName(), "trace");
        QVERIFY(currentRowOf(user.tab().list()).contains(finding.section(": ", 1)));
        user.press("A");
        user.press("Ctrl+4");
        QStringList after = before;
        after.removeOne(finding);
        QCOMPARE(findings(user), after);
        QCOMPARE(user.tab().list().currentRow().value_or(-1), before.indexOf(finding));
        QCOMPARE(findingsOutsideTheWindow(user.state(), Source::Trace), after);
    }
};

LW_REGISTER_TEST(ProjectRulesTest)

} // namespace lw::test

#include "project_rules_test.moc"
