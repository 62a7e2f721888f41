#include "core/analyses/requirements/clusters/accepted_duplicates.h"
#include "core/analyses/requirements/import/id_changes.h"
#include "core/analyses/requirements/pair_queue.h"
#include "core/analyses/requirements/review/cluster_edits.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "core/analyses/requirements/review/keepers.h"
#include "core/handover/merge.h"
#include "core/handover/pack.h"
#include "core/handover/pack_input.h"
#include "core/report/report.h"
#include "core/store/decision_edits.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {
namespace {

struct ClusterWork : ScratchProject {
    /// "B>A" accepts B as a duplicate of A, "B~A" as similar to it, and "B!A" rejects the pair.
    explicit ClusterWork(const QString& links = {}) {
        for (const QString& link : links.split(u' ', Qt::SkipEmptyParts)) {
            decide(link[0], link[2], link[1] == u'!' ? Verdict::Rejected : Verdict::Accepted,
                   link[1] == u'>' ? "duplicates" : "");
        }
    }

    static requirements::ItemKey key(const QString& id) { return {"set", id}; }
    QString keptWith(const QString& id) const {
        const analyses::Review& now = *review();
        return now.items()->label(
            analyses::Keepers(now).of(now.clusters().clusterOf(now.items()->find(key(id)).value())));
    }
    QString duplicates() const {
        const analyses::Review& now = *review();
        return mapped(analyses::AcceptedDuplicates(now).duplicates,
                      [&](const requirements::Duplicate& each) {
                          return QString(now.items()->label(each.item) + u'>' + now.items()->label(each.kept));
                      })
            .join(u' ');
    }
    analyses::SharedRun run() const {
        return std::make_shared<const analyses::SimilarityRun>(review(), analyses::SimilarityRequest(), nullptr,
                                                               Progress());
    }
    qint64 openPairs() const { return analyses::PairQueue(run(), review(), 0, state()).counts().open; }
};

} // namespace

class ClusterEditsTest : public QObject {
    Q_OBJECT

private slots:
    void theItemToKeepIsWhereDuplicatesLeadOrElseTheOldest() {
        QCOMPARE(ClusterWork("A>B B>C D>B").keptWith("A"), "C");
        QCOMPARE(ClusterWork("A>B A>C D>C").keptWith("A"), "C");
        QCOMPARE(ClusterWork("B>C C>D D>B A~B").keptWith("A"), "B");
        ClusterWork work("A~B B~C");
        QCOMPARE(work.keptWith("B"), "A");
        for (const auto& [id, time] : {std::pair("B", 2000), std::pair("C", 1000)}) {
            requirements::Item item = work.state().items->find(ClusterWork::key(id))->item;
            item.createdAt = time;
            work.perform(analyses::changeItem(item));
        }
        QCOMPARE(work.keptWith("B"), "C");
    }

    void aChoiceIsUndoneReopenedRenumberedAndReported() {
        ClusterWork work("B>A C>A");
        work.perform(analyses::keepItem(ClusterWork::key("B")));
        work.perform(analyses::keepItem(ClusterWork::key("C")));
        QCOMPARE(work.duplicates(), "A>C B>C");
        work.undo();
        work.reopen();
        QCOMPARE(work.keptWith("A"), "B");
        QCOMPARE(work.review()->counts(), (ReviewCounts{.accepted = 2}));
        QVERIFY(toHtml(report::reportOn(work.state(), {}, "analyst", Progress()).document).contains("Chosen to keep"));

        const store::NewIds ids{{ClusterWork::key("B"), "keep"}};
        const auto moved = analyses::decisionsFollowing(*work.state().history, ids, {});
        work.perform(store::inSequence({store::renameItems(ids), store::recordDecisions(moved.decisions)}));
        QCOMPARE(work.duplicates(), "A>keep C>keep");
        work.perform(analyses::setDeleted({ClusterWork::key("keep")}, true));
        QCOMPARE(work.keptWith("C"), "A");
    }

    void choicesAndSeparationsTravelInPacksAndMerges() {
        ClusterWork work("B>A C>A D>A");
        work.perform(analyses::keepItem(ClusterWork::key("B")));
        const QString pack = work.folder.path("pack.zip");
        writePack(handover::planPack(work.state(), false, Progress()), pack, Progress());
        const QString unpacked = handover::PackArchive(pack).unpack(work.folder.path("theirs"), Progress());
        {
            store::Project theirs(unpacked, store::Project::Access::Write, Progress());
            QVERIFY(analyses::Keepers(*analyses::Review::of(theirs.state())).isChosen(requirements::ItemIndex(1)));
            theirs.perform({}, analyses::keepItem(ClusterWork::key("C")), Progress());
            theirs.perform({}, analyses::takeOutOfCluster(ClusterWork::key("D")), Progress());
        }
        const auto choice = store::Decision{
            analyses::choiceToKeep(ClusterWork::key("A")), {.verdict = Verdict::Accepted}, "analyst", 1};
        work.perform(store::recordDecisions({choice}));
        QString warning;
        work.perform(handover::mergeCopy(std::make_shared<const handover::OtherCopy>(unpacked, Progress()), {},
                                         [&](const QString& text) { warning = text; }));
        QCOMPARE(work.duplicates(), "A>C B>C");
        QCOMPARE(work.openPairs(), 0);
        QVERIFY2(warning.contains("more than one item was chosen"), qPrintable(warning));
    }

    void theRestStaysTogetherWithoutItsHub() {
        ClusterWork work("B>A C>A D~A");
        work.perform(analyses::takeOutOfCluster(ClusterWork::key("A")));
        QCOMPARE(work.clusters(), "A BCD");
        QCOMPARE(work.duplicates(), "C>B D>B");
        work.undo();
        QCOMPARE(work.clusters(), "ABCD");
        QCOMPARE(work.duplicates(), "B>A C>A D>A");
    }

    void noNewLinkOverridesARejection() {
        ClusterWork work("B>A C>A D>A B!C");
        work.perform(analyses::takeOutOfCluster(ClusterWork::key("A")));
        QCOMPARE(work.clusters(), "A BCD");
        QCOMPARE(work.verdict("B", "C"), Verdict::Rejected);
        QCOMPARE(work.duplicates(), "D>B");
        QCOMPARE(analyses::AcceptedDuplicates(*work.review()).rejected, 1);
    }

    void whatWasTakenOutIsNotProposedUntilThatIsCleared() {
        ClusterWork work("B>A C>A D>A");
        const std::size_t entries = work.state().history->entries().size();
        work.perform(analyses::takeOutOfCluster(ClusterWork::key("D")));
        QCOMPARE(work.state().history->entries().size(), entries + 1);
        QCOMPARE(work.openPairs(), 0);
        work.decide("A", "D", Verdict::Rejected);
        QCOMPARE(work.openPairs(), 0);
        work.decide("A", "D", Verdict::Undecided);
        QCOMPARE(work.openPairs(), 3);
        work.decide("A", "D", Verdict::Rejected);
        QCOMPARE(work.openPairs(), 2);
    }

    void itStaysOutWhenItsFormerPartnerLeavesToo() {
        ClusterWork work("B>A C>A D>A");
        work.perform(analyses::takeOutOfCluster(ClusterWork::key("D")));
        work.perform(analyses::takeOutOfCluster(ClusterWork::key("A")));
        QCOMPARE(work.clusters(), "A BC D");
        QCOMPARE(work.openPairs(), 0);
    }

    void anyMemberLeavesAnyClusterAlone() {
        const QString ids = "ABCDEFGH";
        QRandomGenerator random(7);
        ClusterWork work;
        work.import(
            {.items = {itemOf("E", "apple"), itemOf("F", "apple"), itemOf("G", "apple"), itemOf("H", "apple")}});
        for (int round = 0; round < 12; ++round) {
            std::vector<analyses::Proposal> links;
            for (int at = 1; at < ids.size(); ++at) {
                for (const int earlier : QSet{random.bounded(at), round % 2 == 0 ? 0 : random.bounded(at)}) {
                    links.push_back({.link = {between(ids[at], ids[earlier]),
                                              requirements::LinkType(random.bounded(2) == 0 ? "duplicates" : "")}});
                }
            }
            work.perform(analyses::decideLinks(links, Verdict::Accepted));
            const QString leaving = ids[round % ids.size()];
            work.perform(analyses::takeOutOfCluster(ClusterWork::key(leaving)));
            const QStringList clusters = work.clusters().split(u' ');
            QCOMPARE(QSet(clusters.begin(), clusters.end()), QSet({leaving, QString(ids).remove(leaving)}));
            QCOMPARE(work.openPairs(), 0);
            work.undo();
            work.undo();
        }
    }

    void similarItemsAreExportedAsDuplicatesUnlessTheirLinkIsSuspect() {
        ClusterWork work("A~B B~C C~D");
        work.perform(analyses::changeItem(itemOf("D", "something else")));
        work.perform(analyses::keepItem(ClusterWork::key("C")));
        QCOMPARE(work.duplicates(), "A>C B>C");
        QCOMPARE(analyses::AcceptedDuplicates(*work.review()).suspect, 1);
        work.perform(analyses::takeOutOfCluster(ClusterWork::key("C")));
        QCOMPARE(work.clusters(), "ABD C");
        QVERIFY(work.on("B", "D")->isSuspect);
    }
};

LW_REGISTER_TEST(ClusterEditsTest)

} // namespace lw::test

#include "cluster_edits_test.moc"
