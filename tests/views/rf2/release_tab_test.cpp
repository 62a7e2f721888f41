#include "core/analyses/registry/history_table.h"
#include "tests/app/cli/program.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/core/engines/rf2/ids/mock_id_service.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/rf2/bar_list.h"
#include "views/rf2/groups_view.h"
#include "views/shell/answer_view.h"
#include "views/shell/window/export_menu.h"

#include <QAbstractItemModelTester>
#include <QTest>

namespace lw::test {

class ReleaseTabTest : public QObject {
    Q_OBJECT

    using Side = views::ConceptSheet::Side;

    std::unique_ptr<Home> m_home;
    std::unique_ptr<Driver> m_user;

    Driver& user() { return *m_user; }
    const analyses::ReleaseRun& run() { return *static_cast<views::ReleaseAnalysis&>(user().tab().analysis()).run(); }

    void openSample() {
        user().press("Ctrl+3");
        user().tab().openSample();
        user().settle();
    }

    void importFiles(const QStringList& paths) {
        user().drop(paths);
        user().click("confirm");
    }

    void importPair(const QString& previous, const QString& current) {
        importFiles({m_home->write("previous.txt", fileOf(publishedRows(previous))),
                     m_home->write("current.txt", fileOf(classifiedRows(current)))});
    }

    /// The cells of one column, of the rows that are listed.
    QStringList listed(int column = 2) {
        QStringList cells;
        for (const QStringList& row : Driver::cellsOf(user().tab().list())) {
            cells << row.at(column);
        }
        return cells;
    }

    void fill(const QString& field, const QString& text) {
        auto& line = user().find<QLineEdit>(field);
        line.setFocus();
        line.selectAll();
        user().type(text);
        user().press("Tab");
    }

    void filterBy(const QString& text) {
        user().press("Ctrl+F");
        user().press("Ctrl+A");
        user().type(text);
        user().tab().list().setFocus();
    }

    void clickBar(const QString& list, const QString& label) {
        auto& bars = user().find<views::BarList>(list);
        const QListWidgetItem* bar = bars.findItems(label, Qt::MatchStartsWith).value(0);
        QVERIFY2(bar, qPrintable(label));
        bars.scrollToItem(bar);
        user().click(*bars.viewport(), bars.visualItemRect(bar).center());
    }

    void clickEntry(Side side, const QString& text) {
        auto& groups = user().find<views::GroupsView>();
        const auto& entries = groups.sheet().entries;
        const auto entry =
            std::ranges::find_if(entries, [&](const auto& each) { return each.side == side && each.text == text; });
        QVERIFY(entry != entries.end());
        user().click(*groups.viewport(), groups.rectOf(std::size_t(entry - entries.begin())).center());
    }

    void prepareToWrite(const QString& source, const QString& field, const QString& value) {
        auto* menu = user().window().findChild<views::ExportMenu*>();
        emit menu->aboutToShow();
        menu->findChild<QAction*>("release")->trigger();
        user().settle();
        user().choose("id-kind", source);
        fill(field, value);
        fill("folder", m_home->path("out"));
    }

    QByteArray written(const QString& name) const { return contentOf(m_home->path("out/" + name)); }

private slots:
    void init() {
        m_home = std::make_unique<Home>();
        m_user = std::make_unique<Driver>();
    }

    void cleanup() {
        m_user.reset();
        m_home.reset();
    }

    void aLongTermGetsAllTheLinesThatItNeeds() {
        openSample();
        auto& groups = user().find<views::GroupsView>();
        const auto heightWith = [&](const QString& caption, const QString& text) {
            groups.setSheet({.entries = {{.caption = caption, .text = text}}});
            return groups.rectOf(0).height();
        };
        const int plain = heightWith("Is a", "Bread");
        const QString unbroken(255, u'm');
        const int lines = groups.fontMetrics().horizontalAdvance(unbroken) / groups.rectOf(0).width();
        QVERIFY(lines > 3);
        QVERIFY(heightWith("Is a", unbroken) >= plain + lines * groups.fontMetrics().height());
        QVERIFY(heightWith(unbroken, "Bread") >= plain + lines * groups.fontMetrics().height());
    }

    void aFolderCanBeImportedWithoutAMouse() {
        user().workspace().commands().findChild<QAction*>("importFolder")->trigger();
        user().chooseFile(sourcePath("samples/rf2/previous"));
        user().click("confirm");
        QCOMPARE(listed(), (QStringList{"Brioche", "Honey cake", "Oatcake"}));
    }

    void aConceptWithoutATermSaysWhereTermsComeFrom() {
        importFiles({sourcePath("samples/rf2/previous/sct2_Relationship_Full_XX9999999_20250131.txt")});
        QVERIFY2(user().text("limits").contains(
                     "no description file, so concepts have only their ids. To see their terms, add one under Inputs."),
                 qPrintable(user().text("limits")));
        user().click("showFilesRead");
        QVERIFY(user().text("filesRead").contains("read 140 rows."));
    }

    void theListOfIdsCanBeChosen() {
        openSample();
        user().press("F9");
        user().click("writeRelease");
        user().choose("id-kind", "list:");
        user().find<QLineEdit>("id-list").actions().first()->trigger();
        user().chooseFile(m_home->write("ids.txt", "1\n"));
        QCOMPARE(user().state().settings["rf2"]["ids"], "list:" + m_home->path("ids.txt"));
    }

    void comparesTwoDatesThenReconcilesOverridesAndExports() {
        const QString sample = sourcePath("samples/rf2/");
        importFiles({sample + "previous"});
        const QAbstractItemModelTester tester(user().tab().list().findChild<QTableView*>()->model());
        QCOMPARE(listed(), (QStringList{"Brioche", "Honey cake", "Oatcake"}));
        user().choose("previous-as-of", "20240131");
        user().choose("current-as-of", "20240731");
        QCOMPARE(listed(), (QStringList{"Bagel", "Doughnut", "Plaited loaf"}));

        user().choose("previous-as-of", "");
        importFiles({sample + "classified", sample + "next"});
        QCOMPARE(listed().size(), 12);
        // The note on the two dates has gone, and leaves no gap under the headline and the line on the concepts.
        QVERIFY(!user().text("limits").contains("compared"));
        QVERIFY(user().find<views::AnswerView>().height() < 3 * user().find<QLabel>("headline").fontMetrics().height());
        filterBy("pretzel");
        QCOMPARE(user().text("summary"), "709999999105 · Relationships: 1 regrouped");
        QVERIFY(user().text("reason").contains("in another group with the same source, type and destination."));
        clickEntry(Side::Previous, "Group 3");
        clickEntry(Side::Current, "Group 2");
        user().press("P");
        clickEntry(Side::Current, "Knot");
        QVERIFY(user().text("reason").contains("moves to another group"));

        user().exportAs("changes", m_home->path("changes.csv"));
        QVERIFY(contentOf(m_home->path("changes.csv")).contains("\nregrouped,709999999105,Pretzel,"));
        prepareToWrite("counter:", "first-item", "5000");
        fill("date", "20250731");
        fill("namespace", "9999999");
        user().click("confirm");
        QVERIFY2(user().tab().banner().message().contains("in 11 files."), qPrintable(user().tab().banner().message()));
        const QString delta = written("sct2_Relationship_Delta_XX9999999_20250731.txt");
        QVERIFY(delta.contains(QRegularExpression("\t709999999105\t\\d+\t3\t")));

        // The command that the window gives repeats the run, with the override and the same ids.
        QStringList command = user().tab().commandLine();
        command.back() = "again";
        m_user.reset();
        const ProgramRun again = runCli(*m_home, command);
        QVERIFY2(again.errors.contains("Assigned 0 new ids"), qPrintable(again.errors));
        QCOMPARE(contentOf(m_home->path("again/sct2_Relationship_Delta_XX9999999_20250731.txt")), delta.toUtf8());
    }

    void filtersByKindStepModuleAndId() {
        openSample();
        QVERIFY(!listed().contains("Baguette"));
        clickBar("Relationships", "Only renumbered");
        QVERIFY(listed().contains("Baguette"));
        clickBar("Relationships", "Reactivated");
        QCOMPARE(listed(), (QStringList{"Brioche", "Honey cake"}));
        filterBy("step=inactive-3");
        QCOMPARE(listed(), QStringList{"Brioche"});
        user().tab().list().clearFilter();
        user().settle();
        clickBar("Relationships", "Reactivated");
        clickBar("Modules", "Patisserie");
        QCOMPARE(listed(), QStringList{"Chocolate éclair"});
        clickBar("Modules", "Patisserie");
        filterBy(toText(rf2::relationshipId(901, rf2::Namespace{9999999})));
        user().click("All concepts");
        QCOMPARE(listed(), QStringList{"Baguette"});
    }

    void anOverrideIsUndoableAndSurvivesANewClassifierRun() {
        importPair("0:i ;1:a b", "0:i ;1:a b c");
        clickEntry(Side::Current, toText(memberOf(u'a').destination));
        user().press("X");
        QCOMPARE(outcomeOf(*run().diff), "0:i=1 ;1:a=+ b=3 c=+");
        clickEntry(Side::Previous, toText(memberOf(u'a').destination));
        QVERIFY(user().text("reason").contains("You split it"));
        QCOMPARE(analyses::judgementLabel(*user().state().history->entries().back()), "Split");
        user().press("Ctrl+Z");
        QCOMPARE(outcomeOf(*run().diff), "0:i=1 ;1:a=2 b=3 c=+");
        user().press("Ctrl+Shift+Z");
        importFiles({m_home->write("second.txt", fileOf(classifiedRows("7:c b a ;0:j i")))});
        QCOMPARE(outcomeOf(*run().diff), "0:i=1 j=+ ;1:a=+ b=3 c=+");
        user().click("withdrawOverrides");
        QCOMPARE(outcomeOf(*run().diff), "0:i=1 j=+ ;1:a=2 b=3 c=+");
    }

    void keepsTheFirstChangeInViewWhenThePaneShrinks() {
        importPair("0:i ;1:a b c d e f g h", "0:i ;1:a b c d e f g h k");
        auto& groups = user().find<views::GroupsView>();
        groups.setFixedHeight(groups.height() / 2);
        user().settle();
        QVERIFY(groups.viewport()->rect().contains(groups.rectOf(*groups.cursorEntry()).center()));
    }

    void offersToPairOnlyRowsOfOneTriple() {
        importPair("0:i ;1:a", "0:i ;1:b");
        clickEntry(Side::Previous, toText(memberOf(u'a').destination));
        clickEntry(Side::Current, toText(memberOf(u'b').destination));
        QVERIFY(!user().find<QAbstractButton>("pair").isEnabled());
    }

    void aVerdictNeedsAnotherLookOnlyWhenTheChangeIsAnother() {
        importPair("0:i ;1:a", "0:i ;1:a b");
        user().press("A");
        importFiles({m_home->write("second.txt", fileOf(classifiedRows("0:i ;5:b a")))});
        QCOMPARE(user().tab().status(), "1 of 1 reviewed");
        importFiles({m_home->write("third.txt", fileOf(classifiedRows("0:i ;1:a c")))});
        QCOMPARE(user().tab().status(), "0 of 1 reviewed");
        QCOMPARE(user().tab().list().rows()->mark(0), views::Mark::Suspect);
        const auto newRow = [](QChar letter) {
            return toText(memberOf(letter).type) + " → " + toText(memberOf(letter).destination) + " (New)";
        };
        const QStringList differences{"Only then: " + newRow(u'b'), "Only now: " + newRow(u'c')};
        QCOMPARE(user().text("trail").split(u'\n').mid(1, 2), differences);

        // A note is no new verdict, so what was judged stays.
        user().press("N");
        user().type("Ask");
        user().press("Return");
        QCOMPARE(user().text("trail").split(u'\n').mid(1, 2), differences);
    }

    void anotherLookSaysSoIfTheSameRowsChange() {
        importPair("0:i ;1:a ;2:c", "0:i ;1:a b ;2:c");
        user().press("A");
        importFiles({m_home->write("second.txt", fileOf(classifiedRows("0:i ;1:a ;2:c b")))});
        QVERIFY(user().text("trail").section(u'\n', 1, 1).startsWith("The same rows change as then."));
    }

    void stepsHaveTheirNamesOutsideTheWindowToo() {
        openSample();
        const QString project = user().state().path;
        m_user.reset();
        const ProgramRun summary = runCli(*m_home, {"reconcile", "--project", project, "--verbose"});
        QVERIFY2((summary.output + summary.errors).contains("Reactivated in its old group  "),
                 qPrintable(summary.errors));
    }

    void writingSaysWhereTheReleaseIsOrWhyThereIsNone() {
        importPair("0:i", "0:i j");
        m_home->write("out", "in the way");
        prepareToWrite("counter:", "first-item", "5000");
        fill("date", "20260101");
        user().click("confirm");
        const QString refusal = user().tab().banner().message();
        QVERIFY2(refusal.startsWith(m_home->path("out/")) && refusal.contains(": cannot be written: "),
                 qPrintable(refusal));

        QVERIFY(QFile::remove(m_home->path("out")));
        prepareToWrite("counter:", "first-item", "5000");
        user().click("confirm");
        const qsizetype files = QDir(m_home->path("out")).entryList(QDir::Files).size();
        QCOMPARE(user().tab().banner().message(),
                 QStringLiteral("Wrote the release to %1, in %2 files. Assigned 1 new id.")
                     .arg(m_home->path("out"))
                     .arg(files));
    }

    void aRejectionGoesToTheAuthorsAndBlocksWritingUntilWaived() {
        openSample();
        filterBy("rye");
        user().press("R");
        user().press("N");
        user().type("Yeast is still used");
        user().press("Return");
        user().exportAs("rejected", m_home->path("rejected.csv"));
        QCOMPARE(contentOf(m_home->path("rejected.csv")).count(",rejected,Yeast is still used,"), 2);
        user().click("writeRelease");
        QVERIFY(!user().find<QAbstractButton>("confirm").isEnabled());
        user().press("Esc");

        clickBar("Validation findings", "Rejected change");
        QCOMPARE(user().text("concept"), "Rye loaf");
        user().tab().list().setFocus();
        user().press("A");
        user().type("Next release");
        user().press("Return");
        QCOMPARE(listed(1), QStringList{"Waived"});
        user().press("Ctrl+Z");
        QCOMPARE(listed(1), QStringList{"Error"});
        user().press("Ctrl+Shift+Z");
        prepareToWrite("counter:", "first-item", "5000");
        user().choose("report", "csv");
        user().click("confirm");
        QVERIFY(written("findings_20250731.csv").contains(",Next release"));
    }

    void aFindingLeadsToItsRow() {
        importPair("0:i", "0:i ;1:a j");
        user().click("Findings");
        QVERIFY(user().text("summary").startsWith("current.txt:4: The is-a"));
        const auto& groups = user().find<views::GroupsView>();
        QVERIFY(groups.sheet().entries.at(*groups.cursorEntry()).member == memberOf(u'j'));
    }

    void keepsTheServicesIdsThroughUndoAndPublishesOnlyOnConfirmation() {
        const MockIdService mock;
        importPair("0:i", "0:i j");
        for (int time = 0; time < 2; ++time) {
            prepareToWrite("service", "address", mock.address());
            fill("date", "20260101");
            fill("user", "ann");
            fill("password", "s3cret");
            user().click("confirm");
            QVERIFY(written("sct2_Relationship_Delta_INT_20260101.txt")
                        .contains(mock.issued.values().value(0, "?").toUtf8()));
            user().press("Ctrl+Z");
            user().press("Ctrl+Shift+Z");
        }
        QCOMPARE(mock.calls.count("/sct/bulk/generate"), 1);
        QVERIFY(!contentOf(user().state().path).contains("s3cret"));
        user().click("publishIds");
        QVERIFY(mock.published.isEmpty());
        fill("password", "s3cret");
        user().click("confirm");
        QCOMPARE(mock.published, mock.issued.values());
    }

    void saysWhatIsWrongWithAFileBeforeTakingIt() {
        user().drop({m_home->write("rows.txt", fileOf(publishedRows("0:i")).replace("20200131", "2020-01-31"))});
        QVERIFY(user().text("effect").contains("rows.txt:2: effectiveTime"));
        QVERIFY(!user().find<QAbstractButton>("confirm").isEnabled());
    }
};

LW_REGISTER_TEST(ReleaseTabTest)

} // namespace lw::test

#include "release_tab_test.moc"
