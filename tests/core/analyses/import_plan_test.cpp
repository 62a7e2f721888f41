#include "core/analyses/requirements/pair_queue.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "core/analyses/requirements/review/judged_wordings.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {
namespace {

requirements::LinkRecord recordOf(const QString& from, const QString& type, const QString& to) {
    return {.from = from, .to = to, .type = requirements::LinkType(type)};
}

} // namespace

class ImportPlanTest : public QObject {
    Q_OBJECT

private slots:
    void anotherSourcesItemsAreNeverOverwritten() {
        ScratchProject work;
        const std::vector items{itemOf("A", "brakes"), itemOf("B", "lights")};
        QCOMPARE(analyses::sourceOf(*work.state().items, items), std::nullopt);
        QCOMPARE(work.import({.items = items, .links = {recordOf("A", "similar", "B")}}, "bike").newItems, 2);
        QCOMPARE(work.clusters(), "set:A set:B C D bike:Abike:B");
        QCOMPARE(analyses::sourceOf(*work.state().items, std::vector{itemOf("A", "brakes"), itemOf("B", "Lights")}),
                 "bike");
        QVERIFY(errorOf([&] {
                    work.import({.links = {recordOf("A", "similar", "C")}}, "list");
                }).contains("sources set and bike"));
        work.import({.links = {recordOf("set:A", "similar", "C")}}, "list");
        QCOMPARE(work.verdict("A", "C"), Verdict::Accepted);
    }

    void oneSharedHeadingMakesNoUpdate() {
        const ScratchProject work;
        QCOMPARE(
            analyses::sourceOf(*work.state().items, std::vector{itemOf("A", "red apple pie"), itemOf("B", "radio")}),
            std::nullopt);
    }

    void anExportOfSeveralSourcesAddsNothing() {
        ScratchProject work;
        work.import({.items = {itemOf("A", "brakes"), itemOf("X", "lights")}}, "bike");
        const auto summary =
            work.import({.items = {itemOf("bike:A", "brakes"), itemOf("set:A", "red apple pie"), itemOf("X", "lights")},
                         .links = {recordOf("bike:A", "similar", "X")}});
        QCOMPARE(summary.newItems, 0);
        QCOMPARE(work.clusters(), "set:A B C D bike:AX");
    }

    void theAnalystsEditStaysUntilTheFileChangesThatItem() {
        ScratchProject work;
        work.perform(analyses::changeItem(itemOf("A", "mine")));
        work.perform(analyses::setDeleted({{"set", "B"}}, true));
        QCOMPARE(work.import({.items = {itemOf("A", "red apple pie"), itemOf("B", "pear")}}).deletedItems, 1);
        QCOMPARE(work.textOf("A"), "mine");
        QCOMPARE(work.clusters(), "A C D");
        QCOMPARE(work.import({.items = {itemOf("A", "theirs")}}).replacedEdits, 1);
        QCOMPARE(work.textOf("A"), "theirs");
        work.undo();
        QCOMPARE(work.textOf("A"), "mine");
    }

    void losingMarkupMakesNoDecisionSuspect() {
        ScratchProject work;
        work.import({.items = {itemOf("A", "<p>red <b>pie</b></p>"), itemOf("B", "h1. *tart*"),
                               itemOf("C", "<p><s>not</s> red</p>"), itemOf("D", "<p>juice</p>")}});
        work.perform(analyses::changeItem(itemOf("D", "mine")));
        work.decide("A", "B", Verdict::Accepted);
        work.decide("A", "C", Verdict::Rejected);
        const auto summary = work.import(
            {.items = {itemOf("A", "red pie"), itemOf("B", "tart"), itemOf("C", "red"), itemOf("D", "juice")}});
        QCOMPARE(summary.decisionsToLookAt, 1);
        QCOMPARE(work.textOf("A"), "red pie");
        QCOMPARE(work.textOf("D"), "mine");
        QVERIFY(!work.on("A", "B")->isSuspect);
        QVERIFY(work.on("A", "C")->isSuspect);
        work.undo();
        QVERIFY(!work.on("A", "B")->isSuspect && !work.on("A", "C")->isSuspect);
        work.import({.items = {itemOf("B", "")}, .struckOut = {"B"}});
        QVERIFY(work.on("A", "B")->isSuspect);
    }

    void aTextFollowsTheColumnThatItCameFrom() {
        ScratchProject work;
        const auto withField = [](const QString& id, const QString& value) {
            requirements::Item item = itemOf(id, {});
            item.fields = {{"Statement", value}};
            return item;
        };
        work.import({.items = {itemOf("A", "It locks"), itemOf("B", "It waits ten minutes")}});
        work.import({.items = {withField("A", "It locks"), withField("B", "It waits two hours")}});
        QCOMPARE(work.textOf("B"), "It waits two hours");
    }

    void anEditedDateOrColumnStaysUntilTheFileChangesThatOne() {
        ScratchProject work;
        const auto version = [](qint64 time, const QString& status, const QString& owner) {
            requirements::Item item = itemOf("A", "red apple pie");
            item.createdAt = time;
            item.fields = {{"status", status}, {"owner", owner}};
            return item;
        };
        const auto stored = [&] { return work.state().items->find({"set", "A"})->item; };
        work.import({.items = {version(1, "open", "sales")}});
        work.perform(analyses::changeItem(version(2, "done", "sales")));
        work.reopen();
        QCOMPARE(work.import({.items = {version(1, "open", "depot")}}).replacedEdits, 0);
        QCOMPARE(stored(), version(2, "done", "depot"));
        QCOMPARE(work.import({.items = {version(3, "shelved", "depot")}}).replacedEdits, 1);
        QCOMPARE(stored(), version(3, "shelved", "depot"));
    }

    void theWordingThatWasJudgedOutlastsAnyNumberOfChanges() {
        ScratchProject work;
        const auto judged = [&](const QString& id, const QString& other) {
            const auto item =
                analyses::judgedWording(work.state(), between(id, other), work.on(id, other)->entry->judgement);
            return item ? item->text : "the same";
        };
        work.decide("A", "B", Verdict::Accepted);
        work.import({.items = {itemOf("B", "second"), itemOf("D", "never judged")}});
        work.decide("B", "C", Verdict::Rejected);
        work.perform(analyses::changeItem(itemOf("B", "third")));
        work.import({.items = {itemOf("B", "fourth")}});
        work.reopen();
        QCOMPARE(judged("A", "B"), "the same");
        QCOMPARE(judged("B", "A"), "red apple tart");
        QCOMPARE(judged("B", "C"), "second");
        QCOMPARE(work.state().settings[analyses::judgedWordingsSection].size(), 2);
    }

    void aPairKeepsEveryTypeAndDirection() {
        ScratchProject work;
        const requirements::Contents links{
            .links = {recordOf("B", "Blocks", "A"), recordOf("A", "duplicates", "B"), recordOf("A", "Blocks", "B")}};
        QCOMPARE(work.import(links, "list").newLinks, 3);
        QCOMPARE(work.import(links, "list").knownLinks, 3);
        work.decide("A", "B", Verdict::Accepted);
        QCOMPARE(analyses::sentencesOf(work.on("A", "B")->standingLinks()), "A duplicates B; B Blocks A; A Blocks B");
    }

    void theAnalystsDecisionStandsAgainstAFile() {
        ScratchProject work;
        const requirements::Contents links{.links = {recordOf("A", "similar", "B"), recordOf("C", "similar", "D")}};
        work.import(links);
        work.undo();
        work.decide("A", "B", Verdict::Rejected);
        QCOMPARE(work.import(links).overruledLinks, 1);
        QCOMPARE(work.clusters(), "A B CD");
        work.decide("C", "D", Verdict::Undecided);
        QCOMPARE(work.import(links).overruledLinks, 2);
    }

    void aProposalInAFileDecidesNothing() {
        ScratchProject work;
        QCOMPARE(work.import({.links = {{.from = "A", .to = "B", .verdict = Verdict::Undecided},
                                        recordOf("C", "similar", "C")}})
                     .ignoredLinks,
                 2);
        QVERIFY(work.state().history->entries().empty());
    }

    void aNarrowerFileErasesNothing() {
        ScratchProject work;
        requirements::Item full = itemOf("A", "red apple pie");
        full.createdAt = 5;
        full.components = {"bakery"};
        full.fields = {{"level", "high"}, {"status", "open"}};
        work.import({.items = {full}});
        requirements::Item narrow = itemOf("A", "red apple pie");
        narrow.fields = {{"status", "open"}};
        QCOMPARE(work.import({.items = {narrow, itemOf("B", "")}}).unchangedItems, 2);
        QVERIFY(work.state().items->find(full.key)->item == full);
        QCOMPARE(work.textOf("B"), "red apple tart");
    }

    void anEditedTextOutlastsAChangeOfStatus() {
        ScratchProject work;
        work.perform(analyses::changeItem(itemOf("A", "mine")));
        work.reopen();
        requirements::Item closed = itemOf("A", "red apple pie");
        closed.fields = {{"status", "closed"}};
        QCOMPARE(work.import({.items = {closed}}).replacedEdits, 0);
        QCOMPARE(work.textOf("A"), "mine");
        QCOMPARE(work.state().items->find(closed.key)->item.valuesOf("status"), QStringList{"closed"});
    }

    void anImportedLinkOfAnotherKindNeitherAnswersNorFallsWithTheVerdict() {
        ScratchProject work;
        const auto standing = [&](const QString& from, const QString& to) {
            return analyses::sentencesOf(work.on(from, to)->standingLinks());
        };
        work.decide("C", "D", Verdict::Rejected);
        work.import(
            {.links = {recordOf("A", "requires", "B"), recordOf("A", "Blocks", "C"), recordOf("D", "Blocks", "C")}});
        QVERIFY(!work.on("A", "B")->answers({}));
        QVERIFY(work.on("A", "B")->answers(requirements::LinkType("requires")));
        QCOMPARE(standing("C", "D"), "D Blocks C");

        work.decide("A", "B", Verdict::Rejected);
        QCOMPARE(standing("A", "B"), "A requires B");
        work.decide("A", "C", Verdict::Accepted);
        QCOMPARE(standing("A", "C"), "A is similar to C; A Blocks C");
        QCOMPARE(work.clusters(), "AC B D");
    }

    void exportedDecisionsComeBackTheSame() {
        ScratchProject work;
        work.import({.links = {recordOf("B", "requires", "A")}});
        work.decide("A", "B", Verdict::Rejected);
        work.decide("D", "C", Verdict::Accepted, "duplicates");
        work.perform(analyses::noteLinks({between("A", "C")}, "ask"));
        work.perform(analyses::changeItem(itemOf("D", "changed")));
        const auto recordsOf = [](const ScratchProject& project) {
            const requirements::Export all =
                analyses::exportOfDecisions(project.state(), analyses::Review::of(project.state()));
            std::vector<requirements::LinkRecord> records;
            records.reserve(all.linkCount);
            for (qsizetype at = 0; at < all.linkCount; ++at) {
                records.push_back(all.link(at));
            }
            return records;
        };
        ScratchProject copy;
        copy.import({.links = recordsOf(work)}, "decisions");
        QCOMPARE(recordsOf(work).size(), 4);
        QVERIFY(recordsOf(copy) == recordsOf(work));
    }

    void aListOfLinksNeedsItsItems() {
        ScratchProject work;
        QVERIFY(errorOf([&] {
                    work.import({.links = {recordOf("X", "similar", "Y")}}, "list");
                }).contains("Import the items first"));
    }

    void aLinkWaitsForItsItem() {
        ScratchProject work;
        QCOMPARE(work.import({.links = {recordOf("A", "duplicates", "Z")}}, "list").danglingLinks, 1);
        work.import({.items = {itemOf("Z", "late")}});
        QCOMPARE(work.clusters(), "AZ B C D");
        QVERIFY(!work.on("A", "Z")->isSuspect);
    }
};

LW_REGISTER_TEST(ImportPlanTest)

} // namespace lw::test

#include "import_plan_test.moc"
