#include "core/project/requirements/item_edits.h"
#include "tests/core/project/scratch_project.h"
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
        QCOMPARE(project::sourceOf(*work.state().items, items), std::nullopt);
        QCOMPARE(work.import({.items = items, .links = {recordOf("A", "similar", "B")}}, "bike").newItems, 2);
        QCOMPARE(work.clusters(), "set:A set:B C D bike:Abike:B");
        QCOMPARE(project::sourceOf(*work.state().items, std::vector{itemOf("A", "brakes"), itemOf("B", "lamps")}),
                 "bike");
        QVERIFY(errorOf([&] {
                    work.import({.links = {recordOf("A", "similar", "C")}}, "list");
                }).contains("both set and bike"));
        work.import({.links = {recordOf("set:A", "similar", "C")}}, "list");
        QCOMPARE(work.verdict("A", "C"), Verdict::Accepted);
    }

    void theAnalystsEditStaysUntilTheFileChangesThatItem() {
        ScratchProject work;
        work.perform(project::changeItem(itemOf("A", "mine")));
        work.perform(project::setDeleted({{"set", "B"}}, true));
        QCOMPARE(work.import({.items = {itemOf("A", "red apple pie"), itemOf("B", "pear")}}).deletedItems, 1);
        QCOMPARE(work.textOf("A"), "mine");
        QCOMPARE(work.clusters(), "A C D");
        QCOMPARE(work.import({.items = {itemOf("A", "theirs")}}).replacedEdits, 1);
        QCOMPARE(work.textOf("A"), "theirs");
        work.undo();
        QCOMPARE(work.textOf("A"), "mine");
    }

    void aPairKeepsEveryTypeAndDirection() {
        ScratchProject work;
        const requirements::Contents links{
            .links = {recordOf("B", "Blocks", "A"), recordOf("A", "duplicates", "B"), recordOf("A", "Blocks", "B")}};
        QCOMPARE(work.import(links, "list").newLinks, 3);
        QCOMPARE(work.import(links, "list").knownLinks, 3);
        work.decide("A", "B", Verdict::Accepted);
        QStringList sentences;
        std::ranges::transform(work.on("A", "B")->detail.links, std::back_inserter(sentences),
                               &project::Link::sentence);
        QCOMPARE(sentences, QStringList({"B Blocks A", "A duplicates B", "A Blocks B"}));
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

    void aLinkWaitsForItsItem() {
        ScratchProject work;
        QCOMPARE(work.import({.links = {recordOf("A", "duplicates", "Z")}}).danglingLinks, 1);
        work.import({.items = {itemOf("Z", "late")}});
        QCOMPARE(work.clusters(), "AZ B C D");
        QVERIFY(!work.on("A", "Z")->needsAnotherLook);
    }
};

LW_REGISTER_TEST(ImportPlanTest)

} // namespace lw::test

#include "import_plan_test.moc"
