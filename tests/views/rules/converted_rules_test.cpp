#include "core/analyses/rules/finding_verdicts.h"
#include "tests/app/cli/program.h"
#include "tests/support/registry.h"
#include "tests/views/rules/rules_fixture.h"

#include <QTest>

namespace lw::test {

/// INFUSE's files, and projects that stored them, in the editor of the text language.
class ConvertedRulesTest : public QObject, RulesFixture {
    Q_OBJECT

    static QString projectOfFirstRelease(const Scratch& folder) {
        return folder.write("old.linkwright", contentOf(sourcePath("tests/views/shell/format-2.linkwright")));
    }

    static void expectItsVerdicts(Driver& driver) {
        driver.press("Ctrl+4");
        QVERIFY(analysisOf(driver).result());
        const ReviewCounts counts = analysisOf(driver).result()->counts();
        QCOMPARE(driver.tab().status(), "2 of 22 reviewed");
        QCOMPARE(counts.accepted + counts.rejected, 2);
        QCOMPARE(counts.suspect, 0);
    }

private slots:
    void initTestCase() { provideCli(); }

    void anOldProjectKeepsItsVerdictsThroughEditsAndPacks() {
        const Home home;
        const QString project = projectOfFirstRelease(home);
        // The old project's graphs are not there, so they are left out.
        QCOMPARE(runCli(home, {"pack", "--project", project, "--out", "old.zip"}).status, 2);
        const QString unpacked = runCli(home, {"unpack", "old.zip", "--out", home.path("unpacked")}).output.trimmed();
        {
            Driver driver({project});
            expectItsVerdicts(driver);
            QVERIFY(analysisOf(driver).text().contains("pattern reports = last 150 s of everything"));
            retype(driver, "rule battery:", "rule battery \"Described later\":");
        }
        for (const QString& path : {project, unpacked}) {
            Driver driver({path});
            expectItsVerdicts(driver);
            QCOMPARE(analysisOf(driver).text().contains("Described later"), path == project);
        }
    }

    void anOldTextThatCannotBeConvertedIsKept_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("file");
        QTest::newRow("rules") << "rules" << "bike-rules.xml";
        QTest::newRow("patterns") << "patterns" << "bike-patterns.xml";
        QTest::newRow("functions") << "functions" << "bike-functions.fn";
    }

    void anOldTextThatCannotBeConvertedIsKept() {
        QFETCH(const QString, key);
        QFETCH(const QString, file);
        const Home home;
        const QString project = projectOfFirstRelease(home);
        QString broken;
        {
            Driver driver({project});
            QVariantMap stored = driver.state().settings["rule-texts"];
            driver.workspace().setSettings("rule-texts-valid", stored);
            broken = stored[key].toString().trimmed().chopped(4) + " half <typed";
            broken += key == u"functions" ? " (" : "";
            stored.insert(key, broken);
            driver.workspace().setSettings("rule-texts", stored);
            driver.settle();
        }
        QCOMPARE(runCli(home, {"check", "--project", project}).status, 1);
        Driver driver({project});
        expectItsVerdicts(driver);
        QVERIFY(driver.text("sentence").endsWith("The results are those of the last valid text."));
        QVERIFY(focusEditor(driver).text().contains(broken));
        driver.type(" ");
        QVERIFY(analyses::RuleText(driver.state()).text().contains(broken));

        driver.drop({sourcePath("samples/" + file)});
        QVERIFY2(!analysisOf(driver).problem(), qPrintable(analysisOf(driver).text()));
        expectItsVerdicts(driver);
    }

    void filesComeOneByOneAndGoBackToXml() {
        const Home home;
        const QStringList files = filesIn(home);
        Driver driver;
        for (const QString& file : files) {
            driver.drop({file});
        }
        QCOMPARE(listed(driver), QStringList({"Undecided a: line 2", "Undecided a: line 3"}));
        const QString text = analysisOf(driver).text();
        driver.drop({home.write("cut.xml", "<rules><rule>")});
        QVERIFY(driver.tab().banner().message().contains("cut.xml:1"));
        QCOMPARE(analysisOf(driver).text(), text);

        retype(driver, "small(a)", "a.x < 20");
        driver.exportAs("rules", home.path("back.xml"));
        driver.exportAs("patterns", home.path("back-patterns.xml"));
        driver.exportAs("functions", home.path("back.fn"));
        QCOMPARE(runCli(home, {"check", "-rules", "back.xml", "-patterns", "back-patterns.xml", "-bfuncs", "back.fn",
                               "-data", "data.txt", "-incs", "-"})
                     .output,
                 "r1(VIOLATED,{(a,3)})\n");
    }

    void anOptionReplacesOnlyItsPartOfTheProjectsText() {
        const Home home;
        QCOMPARE(runCli(home, QStringList{"import", "--project", "p.linkwright"} + filesIn(home)).status, 0);
        const QStringList check{"check", "--project", "p.linkwright", "-incs", "-"};
        home.write("wide.fn", "small(c) = c.x < 20");
        QCOMPARE(runCli(home, check + QStringList{"-bfuncs", "wide.fn"}).output, "r1(VIOLATED,{(a,3)})\n");
        home.write("other.xml", rulesOf({forall("v", "again", call("small", "v"))}).toUtf8());
        QCOMPARE(runCli(home, check + QStringList{"-rules", "other.xml"}).output,
                 "r1(VIOLATED,{(v,2)})\nr1(VIOLATED,{(v,3)})\n");
    }

    /// A project need not store the stock rules, so its verdicts depend on these hashes. All but the first two, which
    /// now go by the two sets, are those of release 0.1.
    void theStockRulesMeanWhatTheyMeantAsXml() {
        QStringList hashes;
        for (const analyses::RecordSource source : std::span(analyses::allRecordSources).subspan(1)) {
            const auto setup = rulesSetupOf(analyses::RuleText(store::ProjectState::empty(), source), {}, {});
            const auto program = programOf(setup, outlineOfUnread(setup));
            for (const rules::RulePlan& plan : program->rules()) {
                hashes << plan.rule->id + u' ' + plan.variables.join(u',') + u' ' +
                              analyses::fingerprintOfRule(*program, plan.rule->id).left(8);
            }
        }
        QCOMPARE(hashes, QStringList({"high_level_is_linked r 675ba4d1", "refines_upwards l,r 79960584",
                                      "clusters_agree l 8b63fdcf", "decisions_are_current l 176df53a",
                                      "keeps_a_parent c,lost,p 22bd334a", "lost_parent_is_accepted c,lost 7e28f399",
                                      "destination_is_active r 38b6b6c0", "no_mutual_parents a,b 5fa5ae0b",
                                      "removal_is_confirmed n 5f7c4b36", "doubt_is_settled n 49226257",
                                      "edge_is_kept e,s,t beeb329a"}));
    }
};

LW_REGISTER_TEST(ConvertedRulesTest)

} // namespace lw::test

#include "converted_rules_test.moc"
