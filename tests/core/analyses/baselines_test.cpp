#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "core/analyses/requirements/review/set_direction.h"
#include "core/analyses/requirements/search/link_choice.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/store/database.h"
#include "tests/core/analyses/pump_project.h"
#include "tests/support/registry.h"

#include <QCryptographicHash>
#include <QTest>

namespace lw::test {

class BaselinesTest : public QObject {
    Q_OBJECT

    static QString queriesOf(const PumpProject& work, const QVariantMap& settings) {
        QStringList labels = mapped(requirements::scopeOf(work.items(), settings).queries,
                                    [&](requirements::ItemIndex index) { return work.items().label(index); });
        labels.sort();
        return labels.join(u' ');
    }

private slots:
    void headingsBecomeSectionsAndPeoplesIdsBecomeLabels() {
        PumpProject work;
        QCOMPARE(work.outline(), "N1 N2 N3 N4 D1 D2 D3 D4 D5");
        QCOMPARE(work.item("N3").sectionPath(), QStringList{"Alarms"});
        QCOMPARE(work.item("N3").key.id, "_xN3");
        QCOMPARE(&work.item("_xN3"), &work.item("N3"));
        work.takeFile("links.csv", "from_id,to_id,type\nD4,N4,satisfies\n");
        QCOMPARE(analyses::verdictOf(work.review()->on(work.ends("D4", "N4"))), Verdict::Accepted);
    }

    void aLinkWaitsForTheItemThatPeopleKnowByThatId() {
        PumpProject work;
        work.takeFile("links.csv", "from_id,to_id,type\nD5,N5,satisfies\n");
        work.take("later.reqif", laterPumpModules());
        QCOMPARE(analyses::standingOfPair(work.review()->on(work.ends("D5", "N5"))), Standing::Accepted);
    }

    void aForeignIdThatIsNotUniqueIsNoLabel() {
        PumpProject work;
        work.takeFile("later.reqif", reqIfOf(pumpModules()).replace("<x:div>D5<", "<x:div>D4<"));
        QCOMPARE(work.outline(), "N1 N2 N3 N4 D1 D2 D3 _xD4 _xD5");
        QVERIFY(errorOf([&] { work.takeFile("links.csv", "from_id,to_id\nD4,N4\n"); }).contains("several items have"));
    }

    void eachImportIsRememberedOnce() {
        PumpProject work;
        work.take("pump.reqif", pumpModules(), {.baselineName = "Kick-off"});
        work.take("later.reqif", laterPumpModules());
        work.reopen();
        const std::vector<store::Baseline>& all = work.state().items->baselines().all();
        QCOMPARE(mapped(all, &store::Baseline::title), QStringList({"Kick-off", "later.reqif"}));
        QCOMPARE(all[1].checksum.toLatin1(),
                 QCryptographicHash::hash(reqIfOf(laterPumpModules()), QCryptographicHash::Blake2b_256).toHex());
        QCOMPARE(analyses::baselineOf(*work.state().items, *work.review()->on(work.ends("D1", "N1"))), &all.front());
        work.settle("D1", "N1", Verdict::Accepted);
        QCOMPARE(analyses::baselineOf(*work.state().items, *work.review()->on(work.ends("D1", "N1")))->file,
                 "later.reqif");
    }

    void aCompleteExportMakesLinksSuspectAndCanBeUndone() {
        PumpProject work;
        const store::ProjectState before = work.state();
        QVERIFY(work.take("later.reqif", laterPumpModules()).contains("3 decisions are kept and marked suspect."));
        QCOMPARE(work.outline(), "N1 N2 N5 N3 N4 D1 D2! D3 D4 D5");
        QCOMPARE(work.doubts(), doubtsAfterLaterExport());
        QCOMPARE(queriesOf(work, {{keys::from, "Specification=Design"}}), "D1 D3 D4 D5");
        work.undo();
        QCOMPARE(work.state().items->rows(), before.items->rows());
        QCOMPARE(work.state().items->baselines().links(), before.items->baselines().links());
        QCOMPARE(work.doubts(), "");
        work.redo();
        work.reopen();
        QCOMPARE(work.doubts(), doubtsAfterLaterExport());
        work.take("pump.reqif", pumpModules());
        QCOMPARE(work.doubts(), "");
        QCOMPARE(work.outline(), "N1 N2 N5! N3 N4 D1 D2 D3 D4 D5");
    }

    void decidingAgainSettlesEveryDoubt_data() {
        QTest::addColumn<int>("verdict");
        QTest::newRow("accept") << int(Verdict::Accepted);
        QTest::newRow("reject") << int(Verdict::Rejected);
        QTest::newRow("clear") << int(Verdict::Undecided);
    }

    void decidingAgainSettlesEveryDoubt() {
        QFETCH(int, verdict);
        PumpProject work;
        work.take("later.reqif", laterPumpModules());
        for (const QString number : {"1", "2", "3"}) {
            work.settle("D" + number, "N" + number, Verdict(verdict));
            QCOMPARE(work.review()->on(work.ends("D" + number, "N" + number))->standingLinks().size(),
                     Verdict(verdict) == Verdict::Accepted ? 1 : 0);
        }
        QCOMPARE(work.doubts(), "");
        work.undo();
        QCOMPARE(work.doubts(), "The link \"D3 satisfies N3\" was removed upstream.");
        work.redo();
        work.take("latest.reqif", laterPumpModules().replace("cast iron", "steel"));
        QCOMPARE(work.doubts(), "");
    }

    void anImportedTraceLinkIsNotAskedAboutAgain() {
        PumpProject work;
        work.set({{keys::from, "Specification=Needs"}, {keys::to, "Specification=Design"}});
        QCOMPARE(analyses::requirementsAnalysis().resultOf(work.state(), {}, Progress())->counts().accepted, 3);
        work.perform(analyses::decideLinks({{.link = {work.ends("D1", "N1"), requirements::LinkType::refines()}}},
                                           Verdict::Rejected));
        QVERIFY(work.review()->on(work.ends("D1", "N1"))->standingLinks().isEmpty());
    }

    void aConfirmedLinkIsStillMissedWhenItGoes() {
        PumpProject work;
        work.settle("D3", "N3", Verdict::Accepted);
        work.take("later.reqif", withoutLines(pumpModules(), {"D1>", "D2>", "D3>"}));
        QCOMPARE(work.review()->counts().suspect, 3);
    }

    void theAnalystChoosesTheAttributes() {
        PumpProject work;
        work.take("later.reqif", pumpModules().replace("2026-01-05", "2026-02-09").replace("Pumping", "Delivery"));
        QCOMPARE(work.doubts(), "");
        work.set({{keys::watch, QStringList{"modified on"}}});
        QCOMPARE(work.review()->counts().suspect, 3);
        work.undo();
        requirements::Item edited = work.item("N2");
        edited.fields.removeAll(requirements::Field{"Safety", "QM"});
        work.perform(analyses::changeItem(edited));
        QCOMPARE(work.doubts(), "The Safety of N2 was cleared.");
        work.set({{keys::ignore, QStringList{"Safety"}}});
        QCOMPARE(work.doubts(), "");
    }

    void bookkeepingIsToldByItsName() {
        for (const char* name : {"ReqIF.ForeignModifiedOn", "ReqIF.ForeignCreatedThru", "Last Modified By", "Author",
                                 "Due date", "updated_at", "assignee.name", "_5a_LASTMODIFIEDBY", "Object Number"}) {
            QVERIFY2(analyses::isBookkeeping(name), name);
        }
        for (const char* name : {"Status", "ASIL", "Update rate", "Response time", "Validate by test", "Priority",
                                 "Object type", "User class"}) {
            QVERIFY2(!analyses::isBookkeeping(name), name);
        }
    }

    void onlyAFileWithMostItemsIsComplete_data() {
        QTest::addColumn<QStringList>("lacking");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("outline");
        const QString whole = "N1 N2 N3 N4 D1 D2 D3 D4 D5";
        const QStringList most{"N1", "N2", "N3", "D1", "D2", "D3"};
        QTest::newRow("an extract") << most << "" << whole;
        QTest::newRow("said to be complete") << most << "complete" << "N1! N2! N3! N4 D1! D2! D3! D4 D5";
        QTest::newRow("said to be partial") << QStringList{"D2"} << "partial" << whole;
        QTest::newRow("the larger module") << QStringList{"=N", "#H1", "#H2", "N", "D1>", "D2>", "D3>"} << "" << whole;
        QTest::newRow("one module, said to be complete") << QStringList{"=N", "#H1", "#H2", "N", "D1>", "D2>", "D3>"}
                                                         << "complete" << "N1! N2! N3! N4! D1 D2 D3 D4 D5";
        QTest::newRow("most of the smaller module")
            << QStringList{"=D", "#H3", "D", "N4"} << "" << "N1 N2 N3 N4! D1 D2 D3 D4 D5";
    }

    void onlyAFileWithMostItemsIsComplete() {
        QFETCH(QStringList, lacking);
        QFETCH(QString, said);
        QFETCH(QString, outline);
        PumpProject work;
        work.take("later.reqif", withoutLines(pumpModules(), lacking),
                  {.isWholeSource = said.isEmpty() ? std::nullopt : std::optional(said == u"complete")});
        QCOMPARE(work.outline(), outline);
        QCOMPARE(work.review()->counts().suspect, said == u"complete" ? 3 : 0);
    }

    void importingAgainAsPartialTakesTheRemovalsBack() {
        PumpProject work;
        work.take("later.reqif", withoutLines(pumpModules(), {"D2", "D3>"}));
        QCOMPARE(work.review()->counts().suspect, 2);
        work.take("later.reqif", withoutLines(pumpModules(), {"D2", "D3>"}), {.isWholeSource = false});
        QCOMPARE(work.doubts(), "");
        QCOMPARE(work.changesSince("1"), QStringList());
    }

    void whatIsStruckOutOrDeletedIsRemovedAndTheAnalystsOwnItemIsNot() {
        PumpProject work;
        work.perform(analyses::addItem(itemOf("D9", "The base shall have four feet.", "pump")));
        work.take("later.reqif", pumpModules()
                                     .replace("Low inlet pressure shall sound the horn.",
                                              "<x:del>Low inlet pressure shall sound the horn.</x:del>")
                                     .replace("iron.", "iron.|ReqIF.ForeignDeleted=true"));
        QCOMPARE(work.outline(), "N1 N2 N3 N4 D1 D2 D3! D4 D5! D9");
        QVERIFY(work.changesSince("1").contains("D3|removed||Low inlet pressure shall sound the horn.|"));
        QCOMPARE(work.doubts(), "D3 was removed upstream.");
    }

    void anExportOfTheOpenIssuesLeavesDuplicatesAlone() {
        PumpProject work;
        work.undo();
        const QByteArray header =
            "Issue key,Summary,Status,Outward issue link (Duplicate),Outward issue link (Blocks)\n";
        const QByteArray open = "T-3,Login fails with a long password,Open,,T-4\nT-4,Export is slow,Open,,\n"
                                "T-5,The map stays empty,Open,T-4,\n";
        work.takeFile("issues.csv", header + "T-1,Login fails,Closed,T-2,\nT-2,Login fails again,Closed,,\n" + open);
        const auto counts = [&] {
            return analyses::requirementsAnalysis().resultOf(work.state(), {}, Progress())->counts();
        };
        const ReviewCounts before = counts();
        const QString clusters = work.clusters();
        QVERIFY(before.open > 0 && before.accepted > 1);
        work.takeFile("open.csv", header + QByteArray(open).replace("Open", "In Progress"));
        QVERIFY(work.item("T-1").isRemoved());
        QCOMPARE(counts(), before);
        QCOMPARE(work.clusters(), clusters);
    }

    void aListWithMostLinksOfAnEarlierOneIsComplete() {
        PumpProject work;
        const QByteArray fewer = "from_id,to_id,type\nD4,N4,verifies\nD5,N1,verifies\n";
        work.takeFile("a.csv", fewer + "D5,N4,verifies\n");
        QVERIFY(work.takeFile("one.csv", "from_id,to_id,type\nD4,N4,verifies\n")
                    .contains("2 links are not in this file and are kept."));
        work.takeFile(
            "verdicts.csv",
            "from_id,to_id,type,verdict\nD4,N4,verifies,accepted\nD5,N1,verifies,accepted\nD5,N2,verifies,accepted\n");
        work.takeFile("batch.csv", "from_id,to_id,type\nD4,N4,verifies\nD4,N1,verifies\nD4,N2,verifies\n");
        QCOMPARE(work.doubts(), "");
        work.takeFile("b.csv", fewer);
        QCOMPARE(work.doubts(), "The link \"D5 verifies N4\" was removed upstream.");
        work.takeFile("b.csv", fewer, {.isWholeSource = false});
        QCOMPARE(work.doubts(), "");
    }

    void aValueIsClearedEvenIfItsColumnIsThenEmpty() {
        PumpProject work;
        // The attribute is still defined, but no object has a value for it.
        work.take("later.reqif", pumpModules().replace("Safety=QM", "Safety="));
        QVERIFY(work.doubts().contains("The Safety of N1 was cleared."));
        work.takeFile("a.csv", "id,text,component,ASIL\nA,Bells ring,Horn,D\nB,Lamps glow,,\n");
        work.takeFile("b.csv", "id,text\nA,Bells ring\nB,Lamps glow\n");
        QCOMPARE(work.item("A").field("ASIL"), "D");
        work.takeFile("c.csv", "id,text,component,ASIL\nA,Bells ring,,\nB,Lamps glow,,\n");
        QCOMPARE(work.item("A").field("ASIL"), "");
        QCOMPARE(work.item("A").components, QStringList());
    }

    void aTraceTypeStartsAWord() {
        for (const char* name : {"isSatisfiedBy", "is verified by", "SYS_refines", "deriveReqt", "covers", "tested by",
                                 "wird erfüllt durch"}) {
            QVERIFY2(analyses::isTraceType(requirements::LinkType(name)), name);
        }
        for (const char* name :
             {"invalidates", "discovered by", "recovers", "unverified", "does not satisfy", "contests"}) {
            QVERIFY2(!analyses::isTraceType(requirements::LinkType(name)), name);
        }
    }

    void theTracedSetsGiveTheLinkHoweverNarrowTheRunIs() {
        PumpProject work;
        const QVariantMap settings{
            {keys::from, "Specification=Needs"}, {keys::to, "Specification=Design"}, {keys::leaveOut, "horn"}};
        const analyses::QueueScope scope(work.state().items->live(), settings);
        const analyses::Link right{work.ends("D3", "N3"), requirements::LinkType::refines()};
        for (const analyses::Ends& ends : {right.ends, right.ends.swapped()}) {
            QVERIFY(analyses::linkFor(ends, settings, &scope) == right);
            QVERIFY(analyses::linkFor(ends, settings, nullptr, &work.items()) == right);
        }
    }

    void anAbsentEndIsExpectedWhereItsLikeAre() {
        PumpProject work;
        const QByteArray tests = "id,text\nT-1,Fill the tank\nT-2,Block the inlet\n";
        work.takeFile("tests.csv", tests);
        work.takeFile("links.csv", "from_id,to_id,type\nT-1,N1,verifies\nT-3,N4,verifies\n");
        work.takeFile("tests2.csv", tests + "T-3,Watch the lamp\n");
        QCOMPARE(analyses::standingOfPair(work.review()->on(work.ends("T-3", "N4"))), Standing::Accepted);
    }

    void anExportInSeveralFilesIsJudgedAsAWhole() {
        PumpProject work;
        const QByteArray header = "id,text\n";
        const QByteArray most = "A,Bells ring\nB,Lamps glow\nC,Doors open\nD,Fans turn\n";
        work.takeFile("all.csv", header + most + "E,Valves shut\nF,Horns blow\n");
        work.takeFile("links.csv", "from_id,to_id,type\nA,N1,verifies\nB,N1,verifies\nC,N1,verifies\nD,N1,verifies\n");
        const QString large = work.folder.write("large.csv", header + most);
        const QString small = work.folder.write("small.csv", header + "E,Valves shut\n");
        const QString first = work.folder.write("l1.csv", "from_id,to_id,type\nA,N1,verifies\n");
        const QString second = work.folder.write("l2.csv", "from_id,to_id,type\nB,N1,verifies\nC,N1,verifies\n");
        for (const QStringList& paths : {QStringList{large, small, first, second}, {small, large, second, first}}) {
            work.perform(analyses::requirementsAnalysis().import({.paths = paths}));
            QCOMPARE(work.changesSince("3"),
                     QStringList({"F|removed||Horns blow|", "D|link removed|verifies|D verifies N1|"}));
            work.undo();
        }
    }

    void eachSourceShowsItsOwnLastUpdateWithoutItsBookkeeping() {
        PumpProject work;
        const QByteArray links = "from_id,to_id,type\nA,N1,verifies\nB,N1,verifies\n";
        work.takeFile("a.csv", "id,text\nA,Bells ring\nB,Lamps glow\n");
        work.takeFile("links.csv", links);
        work.takeFile("links2.csv", links + "B,N2,verifies\n");
        work.take("later.reqif", pumpModules().replace("2026-01-05", "2026-02-09").replace("cast iron", "steel"));
        work.takeFile("a2.csv", "id,text\nA,Bells ring\nB,Lamps glow\nC,Doors open\n");
        const auto changes = analyses::changesSince(work.state(), analyses::baselineToCompare(work.state()));
        QCOMPARE(analyses::summaryOf(changes),
                 "1 item was added, 1 item changed and 1 link was added. 9 changes to attributes that are not watched, "
                 "such as dates and authors, are not counted.");
        QVERIFY(!changes[2].isMinor() && changes[3].isMinor());
    }

    void aSupersededFileIsSaidToRollBack() {
        PumpProject work;
        QVERIFY(!work.take("pump.reqif", pumpModules()).contains("Warning"));
        QVERIFY(!work.take("later.reqif", laterPumpModules()).contains("Warning"));
        QVERIFY(
            work.take("old.reqif", pumpModules())
                .contains(
                    "Warning: This is the file of the earlier baseline pump.reqif, which later.reqif has superseded."));
    }

    void changesAreListedSinceAnyBaseline() {
        PumpProject work;
        QCOMPARE(analyses::baselineBeforeLastUpdate(*work.state().items), std::nullopt);
        work.take("later.reqif", laterPumpModules());
        work.take("latest.reqif", laterPumpModules().replace("ASIL-B", "ASIL-D").replace("mains ", "") + "D4>N4");
        QCOMPARE(
            work.changesSince("pump.reqif"),
            QStringList({"N1|changed|Safety|QM|ASIL-D", "N5|added|||The pump shall survive frost.",
                         "D2|removed||A float switch shall cut the motor in a dry tank.|",
                         "D2|link removed|satisfies|D2 satisfies N2|", "D3|link removed|satisfies|D3 satisfies N3|",
                         "D4|link added|satisfies||D4 satisfies N4"}));
        QCOMPARE(
            work.changesSince("2").first(2),
            QStringList(
                {"N1|changed|Safety|ASIL-B|ASIL-D",
                 "N4|changed|text|A lamp shall show that mains power is on.|A lamp shall show that power is on."}));
        QCOMPARE(work.changesSince("3"), QStringList());
        QCOMPARE(analyses::baselineBeforeLastUpdate(*work.state().items), work.state().items->baselines().all()[1].id);
    }

    void listedLinksFollowNewIdentifiers() {
        PumpProject work;
        work.takeFile("later.reqif",
                      reqIfOf(withoutLines(pumpModules(), {"D3>"})).replace("_xD", "_aD").replace("_xN", "_zN"),
                      {.followsRenumbered = true});
        QCOMPARE(work.item("D3").key.id, "_aD3");
        QCOMPARE(work.doubts(), "The link \"D3 satisfies N3\" was removed upstream.");
        QCOMPARE(work.changesSince("1"), QStringList{"D3|link removed|satisfies|D3 satisfies N3|"});
    }

    void newItemsAreThoseOfTheLastImportOfItems() {
        PumpProject work;
        const QVariantMap onlyNew{{keys::onlyNew, true}};
        work.take("later.reqif", laterPumpModules());
        work.takeFile("links.csv", "from_id,to_id,type\nD4,N4,satisfies\n");
        QCOMPARE(queriesOf(work, onlyNew), "N5");
        QCOMPARE(std::ranges::count(requirements::scopeOf(work.items(), onlyNew).candidates, true), 10);
        work.take("latest.reqif", laterPumpModules().replace("cast iron", "steel"));
        const auto& type = analyses::requirementsAnalysis();
        QVERIFY(type.run(type.resolve(work.state(), {{.settings = onlyNew}}), nullptr, Progress())
                    ->answer()
                    .headline.contains("the last import added none"));
        work.undo();
        work.reopen();
        QCOMPARE(queriesOf(work, onlyNew), "N5");
        work.perform(analyses::requirementsAnalysis().import(
            {.paths = {work.folder.write("a.csv", "id,text\nA,Bells ring\n"),
                       work.folder.write("b.csv", "id,text\nB,Lamps glow\n")}}));
        QCOMPARE(queriesOf(work, onlyNew), "A B");
    }

    void theLinksTellWhichSetIsTheHighLevel() {
        PumpProject work;
        const QString needs = "Specification=Needs";
        const QString design = "Specification=Design";
        const auto high = [&] {
            return analyses::levelsByLinks(*work.review(), {design, needs}).value_or(analyses::Levels()).high;
        };
        QCOMPARE(high(), needs);
        QVERIFY(analyses::adviceOnDirection(*work.review(), {{keys::from, design}, {keys::to, needs}}).contains(needs));
        QCOMPARE(analyses::adviceOnDirection(*work.review(), {{keys::from, needs}, {keys::to, design}}), "");
        work.undo();
        work.takeFile("pump.reqif", reqIfOf(pumpModules()).replace("satisfies", "is satisfied by"));
        QCOMPARE(high(), design);
    }

    /// Release 0.1.0 made this fixture from pumpModules(), and a list that has D4 refine N4.
    void aProjectOfFormat2IsReadUntouchedAndThenMigrated() {
        PumpProject work;
        const QByteArray stored = contentOf(sourcePath("tests/core/analyses/format-2-reqif.linkwright"));
        work.file.reset();
        work.folder.write("work.linkwright", stored);
        work.reopen(store::Project::Access::Read);
        QCOMPARE(work.review()->counts().accepted, 4);
        QCOMPARE(contentOf(work.path()), stored);
        work.reopen();
        QCOMPARE(store::Database(work.path()).run("PRAGMA user_version").toInt(), 3);
        QVERIFY(work.take("later.reqif", laterPumpModules()).contains("1 item is new. 2 items have changed."));
        QCOMPARE(work.outline().remove("D2! "), "N1 N2 N5 N3 N4 D1 D3 D4 D5");
        QCOMPARE(work.doubts(), doubtsAfterLaterExport() + " N4 was reworded after this was decided.");
        QCOMPARE(analyses::summaryOf(analyses::changesSince(work.state(), {})),
                 "1 item was added, 2 items changed, 1 item was removed upstream and 2 links were removed upstream.");
    }

    void aThresholdOfFormat2IsConvertedForTheDefaultMethodOnly_data() {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QVariant>("threshold");
        QTest::newRow("duplicates") << R"({"threshold":0.3,"top":5})" << QVariant(0.2);
        QTest::newRow("the highest") << R"({"threshold":1})" << QVariant(0.67);
        QTest::newRow("trace links") << R"({"threshold":0.1,"from":"source=a"})" << QVariant(0.3);
        QTest::newRow("duplicates in two sets")
            << R"({"threshold":0.3,"from":"source=a","accept-as":">duplicates"})" << QVariant(0.2);
        QTest::newRow("OpenReq") << R"({"threshold":0.3,"method":"tf_idf"})" << QVariant(0.3);
        QTest::newRow("none") << R"({"top":5})" << QVariant();
    }

    void aThresholdOfFormat2IsConvertedForTheDefaultMethodOnly() {
        QFETCH(QString, stored);
        QFETCH(QVariant, threshold);
        PumpProject work;
        work.file.reset();
        work.folder.write("work.linkwright", contentOf(sourcePath("tests/core/analyses/format-2-reqif.linkwright")));
        store::Database(work.path()).run("INSERT OR REPLACE INTO settings VALUES ('requirements', ?)", {stored});
        for (int opening = 0; opening < 2; ++opening) {
            work.reopen();
            QCOMPARE(work.state().settings.value(analyses::requirementsName).value(keys::threshold), threshold);
        }
    }

    /// This fixture has both exports of the pump. It is never rewritten: every later version must open it whole.
    void aProjectOfFormat3OpensWhole() {
        PumpProject work;
        work.becomeCopyOf(sourcePath("tests/core/analyses/format-3.linkwright"));
        QCOMPARE(work.outline(), "N1 N2 N5 N3 N4 D1 D2! D3 D4 D5");
        QCOMPARE(work.doubts(), doubtsAfterLaterExport());
        QCOMPARE(work.changesSince("Kick-off").size(), 6);
    }
};

LW_REGISTER_TEST(BaselinesTest)

} // namespace lw::test

#include "baselines_test.moc"
