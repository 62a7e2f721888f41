#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/registry/history_table.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "core/analyses/requirements/review/judged_wordings.h"
#include "core/analyses/requirements/review/withheld_words.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/analyses/trace/trace_run.h"
#include "core/store/decision_edits.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class RenumberingTest : public QObject {
    Q_OBJECT

    /// "1=brake 2=lamp" gives the items 1 and 2 with the texts that go by those words.
    static std::vector<requirements::Item> itemsOf(const QString& words, const QString& source = "set") {
        static const QHash<QString, QString> texts{
            {"brake", "The rear brake stops a loaded bike within five metres on wet asphalt"},
            {"brake2", "The rear brake stops a fully loaded bike within four metres on wet asphalt"},
            {"lamp", "A front lamp lights up whenever the wheels turn after dusk"},
            {"bell", "Riders can ring a bell without letting go of the handlebar"},
            {"bill", "Invoices go out by mail on the first working day of each month"},
            {"dock", "Every dock confirms a return with two short beeps"},
            {"map", "Stations appear on a map together with their free places"},
            {"tbd", "To be defined"}};
        std::vector<requirements::Item> items;
        for (const QString& word : words.split(u' ')) {
            items.push_back(itemOf(word.section(u'=', 0, 0), texts.value(word.section(u'=', 1)), source));
        }
        return items;
    }

    struct Work : ScratchProject {
        explicit Work(const requirements::Contents& contents) {
            perform(store::storeItems({}, {{"set", "A"}, {"set", "B"}, {"set", "C"}, {"set", "D"}}));
            import(contents);
        }

        /// Imports with following, and gives the changes of ids.
        QString follow(const requirements::Contents& contents, const graphs::Pins& pins = {}) {
            analyses::Import later{contents, "set", "later.csv"};
            later.renumbering = analyses::findRenumbering(state(), later, Progress(), pins);
            summary = analyses::summarize(state(), later, Progress());
            perform(analyses::importContents(std::make_shared<const analyses::Import>(later)));
            QStringList words;
            for (const auto* changes : {&later.renumbering.moves, &later.renumbering.setAside}) {
                for (const analyses::IdChange& change : *changes) {
                    words << change.from + u'>' + change.to;
                }
            }
            return words.join(u' ');
        }

        analyses::ImportSummary summary;
    };

private slots:
    void newIdentifiersUnderTheSameForeignIdsAreNoRenumbering() {
        const auto exported = [](const QString& words, const QString& foreignIds) {
            requirements::Contents contents{.items = itemsOf(words)};
            for (std::size_t at = 0; at < contents.items.size(); ++at) {
                contents.items[at].fields.push_back({requirements::ownFields::foreignId, foreignIds.mid(int(at), 1)});
            }
            return contents;
        };
        Work work(exported("a1=brake a2=lamp a3=bell a4=bill", "WXYZ"));
        const analyses::Import same{exported("b1=brake2 b2=lamp b3=bell b4=bill", "WXYZ"), "set", "later.reqif"};
        QVERIFY(analyses::findRenumbering(work.state(), same, Progress()).isCertain);
        const analyses::Import rewritten{exported("b1=dock b2=lamp b3=bell b4=bill", "WXYZ"), "set", "later.reqif"};
        const analyses::IdChange last = analyses::findRenumbering(work.state(), rewritten, Progress()).moves.back();
        QCOMPARE(last.from + last.to, "a1b1");
        const analyses::Import other{exported("b1=brake2 b2=lamp b3=bell b4=bill", "WXYV"), "set", "later.reqif"};
        QVERIFY(!analyses::findRenumbering(work.state(), other, Progress()).isCertain);
        QCOMPARE(work.follow(other.contents), "a1>b1 a2>b2 a3>b3 a4>b4");
        QCOMPARE(work.summary.reidentifiedItems, 3);
        QCOMPARE(work.summary.renumberedItems, 1);
        QCOMPARE(work.summary.toCheck, QSet<QString>{"b4"});
        QVERIFY2(work.summary.changes["b4"].startsWith("was Z"), qPrintable(work.summary.changes["b4"]));
    }

    void findsWhichItemIsWhich_data() {
        QTest::addColumn<QString>("later");
        QTest::addColumn<QString>("expected");
        QTest::newRow("the same") << "1=brake 2=lamp 3=bell 4=bill" << "";
        QTest::newRow("reworded in place") << "1=brake2 2=lamp 3=bell 4=bill" << "";
        QTest::newRow("all new ids") << "d=bill c=bell b=lamp a=brake2" << "1>a 2>b 3>c 4>d";
        QTest::newRow("exchanged") << "2=brake2 1=lamp 3=bell 4=bill" << "1>2 2>1";
        QTest::newRow("one inserted") << "1=brake 2=dock 3=lamp 4=bell 5=bill" << "2>3 3>4 4>5";
        QTest::newRow("one removed") << "1=brake 2=bell 3=bill" << "3>2 4>3 2>2~1";
        QTest::newRow("an id reused") << "1=brake 2=dock 3=bell 4=bill" << "2>2~1";
        QTest::newRow("one removed, one added") << "1=brake 3=bell 4=bill 5=dock" << "";
        QTest::newRow("only mentioned") << "1= 2=lamp 3=bell 4=bill" << "";
    }

    void findsWhichItemIsWhich() {
        QFETCH(QString, later);
        QFETCH(QString, expected);
        Work work({.items = itemsOf("1=brake 2=lamp 3=bell 4=bill")});
        QCOMPARE(work.follow({.items = itemsOf(later)}), expected);
        QCOMPARE(work.follow({.items = itemsOf(later)}), "");
        QCOMPARE(work.summary.newItems + work.summary.changedItems, 0);
    }

    void itemsWhoseWordsAPackWithheldAreFollowedToo() {
        Work work({.items = itemsOf("1=brake 2=lamp 3=bell 4=bill")});
        work.perform(analyses::setDeleted({{"set", "2"}}, true));
        work.perform(analyses::changeItem(itemOf("3", "Horn")));
        std::vector<store::StoredItem> rows = work.state().items->rows();
        std::ranges::transform(rows, rows.begin(), analyses::withoutDiscardedWords);
        work.perform(analyses::putItems(rows));
        work.reopen();

        QCOMPARE(work.follow({.items = itemsOf("1=brake 2=dock 3=lamp 4=bell 5=bill")}), "2>3 3>4 4>5");
        QCOMPARE(work.state().items->deleted()->all(), itemsOf("3=lamp"));
        QCOMPARE(work.textOf("4"), "Horn");
    }

    void decisionsFollowInOneStepThatCanBeUndone() {
        Work work({.items = itemsOf("1=brake 2=lamp 3=bell 4=bill")});
        work.decide("1", "3", Verdict::Accepted, "refines");
        work.decide("3", "4", Verdict::Rejected);
        work.decide("2", "4", Verdict::Accepted);
        work.perform(analyses::noteLinks({between("3", "4")}, "asked"));
        work.file->setAuthor("importer");
        const store::ProjectState before = work.state();

        QCOMPARE(work.follow({.items = itemsOf("1=bill 2=dock 3=bell 4=brake2")}), "1>4 4>1 2>2~1");
        QCOMPARE(work.summary.followingDecisions, 3);
        QCOMPARE(work.summary.decisionsToLookAt, 1);
        QCOMPARE(work.summary.changes,
                 (QHash<QString, QString>{{"1", "was 4"}, {"2", "new, id reused"}, {"4", "was 1; changed text"}}));
        QCOMPARE(analyses::judgementLabel(*work.on("3", "4")->entry), "Accepted: 4 refines 3 (moved from 1 and 3)");
        QVERIFY(work.on("3", "4")->isSuspect);
        QCOMPARE(work.verdict("1", "3"), Verdict::Rejected);
        QVERIFY(!work.on("1", "3")->isSuspect);
        QCOMPARE(work.on("1", "3")->entry->judgement.note, "asked");
        QCOMPARE(work.on("1", "3")->entry->author, "analyst");
        QCOMPARE(work.clusters(), "4 2~11 3 2");
        QVERIFY(std::ranges::equal(before.history->entries(),
                                   std::span(work.state().history->entries()).first(before.history->entries().size())));

        work.undo();
        QVERIFY(work.state().items->rows() == before.items->rows());
        for (const store::SharedDecision& entry : work.state().history->entries()) {
            QVERIFY(work.state().history->judgementOn(entry->subject) == before.history->judgementOn(entry->subject));
        }
        work.redo();
        work.reopen();
        QCOMPARE(work.clusters(), "4 2~11 3 2");
    }

    void linksTellEqualTextsApartAndAreNotImportedTwice() {
        Work work({.items = itemsOf("1=brake 2=lamp 3=tbd 4=tbd"), .links = {{"3", "1"}, {"4", "2"}}});
        QCOMPARE(work.follow({.items = itemsOf("a=brake b=lamp c=tbd d=tbd"), .links = {{"d", "a"}, {"c", "b"}}}),
                 "1>a 2>b 3>d 4>c");
        QCOMPARE(work.summary.knownLinks, 2);
        QCOMPARE(work.clusters(), "ad bc");
    }

    void anItemWithLittleWordingKeepsItsIdWhereIdsHold() {
        const QString common = "1=brake 2=lamp 3=bell 4=bill 5= 6= 7= ";
        Work work({.items = itemsOf(common + "8=tbd")});
        QCOMPARE(work.follow({.items = itemsOf(common + "8=tbd")}), "");
        QCOMPARE(work.follow({.items = itemsOf(common + "8=dock 9=tbd")}), "");
    }

    void aGuessIsSaidToBeOneAndItsDecisionsNeedAnotherLook() {
        Work work({.items = itemsOf("1=brake 2=lamp 3=tbd 4=tbd 5=bell"), .links = {{"3", "1"}, {"1", "2"}}});
        work.follow({.items = itemsOf("a=brake b=lamp c=tbd d=tbd e=bell")});
        QCOMPARE(work.summary.guessedItems, 2);
        QCOMPARE(work.review()->counts().suspect, 1);
        QCOMPARE(work.follow({.items = itemsOf("a=brake2 b=lamp c=tbd d=tbd e=bell f=brake")}), "a>f");
        QCOMPARE(work.summary.guessedItems, 1);
    }

    void theAnalystsVerdictStandsBeforeALinkThatWasWaiting() {
        Work work(
            {.items = itemsOf("1=brake 2=lamp 3=bell"),
             .links = {{"1", "b", requirements::LinkType("blocks")}, {.from = "a", .to = "b", .note = "theirs"}}});
        work.decide("1", "2", Verdict::Rejected);
        work.follow({.items = itemsOf("a=brake b=lamp c=bell")});
        QCOMPARE(work.summary.yieldingDecisions, 2);
        QCOMPARE(work.verdict("a", "b"), Verdict::Rejected);
        QCOMPARE(analyses::sentencesOf(work.on("a", "b")->standingLinks()), "a blocks b");
        QCOMPARE(work.on("a", "b")->entry->judgement.note, "theirs");
    }

    void anEntryFromBeforeIsNotPutBackOnOtherItems() {
        Work work({.items = itemsOf("1=brake 2=lamp 3=bell")});
        work.decide("1", "2", Verdict::Accepted);
        const store::Edit restore = analyses::restoreDecisions({work.on("1", "2")->entry});
        work.follow({.items = itemsOf("3=brake 2=lamp 1=bell")});
        QVERIFY(errorOf([&] { work.perform(restore); }).contains("1 and 2 (their ids at that time)"));
        work.undo();
        QCOMPARE(errorOf([&] { work.perform(restore); }), "");
    }

    void pinsOfGraphTraceSteerIt() {
        Work work({.items = itemsOf("1=brake 2=lamp 3=bell")});
        QList<store::Input> inputs;
        for (const auto& [role, words] : {std::pair(analyses::traceRoles::original, "1=brake 2=lamp 3=bell"),
                                          {analyses::traceRoles::perturbed, "a=brake b=dock c=bell"}}) {
            QString table = "id,text\n";
            for (const requirements::Item& item : itemsOf(words)) {
                table += item.key.id + u',' + item.text + u'\n';
            }
            inputs << store::Input::at(role, work.folder.write(QString(role) + ".csv", table.toUtf8()), Progress());
        }
        work.perform(store::setInputs(analyses::traceName, inputs));
        work.perform(analyses::decidePins({{"2", "b"}, {"3", "c", Verdict::Rejected}},
                                          analyses::TraceCase(inputs, {}, nullptr, Progress()).comparison));
        QCOMPARE(work.follow({.items = itemsOf("a=brake b=dock c=bell")}), "1>a 2>b");
    }

    void editsAndDeletionsGoAlong() {
        Work work({.items = itemsOf("1=brake 2=lamp 3=bell")});
        work.perform(analyses::changeItem(itemOf("1", "In my own words")));
        work.perform(analyses::setDeleted({{"set", "2"}}, true));
        QCOMPARE(work.follow({.items = itemsOf("a=brake b=lamp c=bell")}), "1>a 2>b 3>c");
        QCOMPARE(work.textOf("a"), "In my own words");
        QCOMPARE(work.clusters(), "a c");
    }

    void aLaterDuplicateIsNotTheItemThatItRepeats() {
        const auto dated = [](const QString& words) {
            std::vector<requirements::Item> items = itemsOf(words);
            std::ranges::for_each(items, [](auto& item) { item.createdAt = item.key.id.toLongLong() * 86'400'000; });
            return items;
        };
        Work work({.items = dated("1=brake 2=lamp 3=bell 4=bill 5=dock 6=map")});
        QCOMPARE(work.follow({.items = dated("2=lamp 3=bell 4=bill 5=dock 7=brake2 8=map")}), "");
    }

    void theAnalystsWordOverrules() {
        Work work({.items = itemsOf("1=brake 2=lamp 3=bell")});
        QCOMPARE(work.follow({.items = itemsOf("a=brake 2=dock c=bell")}, {{"1", "a", Verdict::Rejected}, {"2", "2"}}),
                 "3>c");
    }

    void aRenumberedExportIsKnownByItsWordingAndOtherSourcesStay() {
        Work work({.items = itemsOf("1=brake 2=lamp 3=bell")});
        work.import({.items = itemsOf("1=dock 9=map")}, "other");
        QCOMPARE(analyses::sourceByWording(*work.state().items, itemsOf("a=brake b=lamp c=bill")), "set");
        QCOMPARE(analyses::sourceByWording(*work.state().items, itemsOf("a=brake")), std::nullopt);
        QCOMPARE(work.follow({.items = itemsOf("set:1=brake 2=lamp 3=bell other:1=dock 9=map")}), "");
        work.perform(analyses::decideLinks({{.link = {{{"set", "1"}, {"other", "1"}}}}}, Verdict::Accepted));
        QCOMPARE(work.follow({.items = itemsOf("9=brake 2=lamp 3=bell")}), "1>9");
        QCOMPARE(work.clusters(), "set:91 2 3 other:9");
    }
};

LW_REGISTER_TEST(RenumberingTest)

} // namespace lw::test

#include "renumbering_test.moc"
