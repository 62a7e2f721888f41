#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/requirements/clusters/cluster_list.h"
#include "core/analyses/requirements/clusters/neighbourhood.h"
#include "core/analyses/requirements/import/file_import.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {
namespace {

analyses::SharedRun runOf(const ScratchProject& work, const QVariantMap& settings = {}) {
    return std::make_shared<const analyses::SimilarityRun>(work.review(), analyses::SimilarityRequest{settings},
                                                           nullptr, Progress());
}

QStringList named(const requirements::ItemSet& items, std::span<const requirements::Pair> pairs) {
    QStringList names;
    for (const requirements::Pair& pair : pairs) {
        names << items.label(pair.from) + items.label(pair.to);
    }
    return names;
}

} // namespace

class SimilarityRunTest : public QObject {
    Q_OBJECT

private slots:
    void aRejectedPairStaysListedAndGivesUpItsPlace() {
        ScratchProject work;
        const QVariantMap nearestOfA{{"top", 1}, {"item", "A"}};
        QCOMPARE(named(*work.state().items->live(), runOf(work, nearestOfA)->pairs()), QStringList{"AC"});
        work.decide("A", "C", Verdict::Rejected);
        QCOMPARE(named(*work.state().items->live(), runOf(work, nearestOfA)->pairs()), QStringList({"AC", "AB"}));
    }

    void aRunAfterEditsEqualsOneOfANewProject() {
        ScratchProject edited;
        const analyses::SharedRun earlier = runOf(edited);
        edited.perform(analyses::changeItem(itemOf("B", "green juice")));
        edited.perform(analyses::setDeleted({{"set", "C"}}, true));
        edited.perform(analyses::addItem(itemOf("E", "apple pie")));
        const analyses::SimilarityRun updated(edited.review(), {}, earlier.get(), Progress());

        const auto fresh = analyses::reviewOfOutsideItems(store::ProjectState::empty(),
                                                          {itemOf("A", "red apple pie"), itemOf("B", "green juice"),
                                                           itemOf("D", "green apple juice"), itemOf("E", "apple pie")});
        QVERIFY(updated.pairs() == analyses::SimilarityRun(fresh, {}, nullptr, Progress()).pairs());
    }

    void theCountToReviewLeavesOutWhatIsDecidedOrSettled() {
        ScratchProject work;
        const analyses::SharedRun run = runOf(work);
        QCOMPARE(analyses::PairQueue(run, work.review(), 0, work.state()).counts().open, 6);
        work.decide("A", "B", Verdict::Accepted);
        work.decide("B", "C", Verdict::Accepted);
        work.decide("A", "D", Verdict::Rejected);
        QCOMPARE(analyses::PairQueue(run, work.review(), 0, work.state()).counts().open, 2);
        work.perform(analyses::setDeleted({{"set", "C"}}, true));
        QCOMPARE(analyses::PairQueue(run, work.review(), 0, work.state()).counts().open, 1);
    }

    void aRejectionBringsUpTheClustersNextMember() {
        ScratchProject work;
        work.decide("B", "C", Verdict::Accepted);
        analyses::ProposalRules rules{.run = runOf(work, {{"top", 1}})};
        rules.exact = std::make_shared<const analyses::ExactNeighbours>(
            analyses::findExactNeighbours(*rules.run, {requirements::ItemIndex(0)}, Progress()));
        const auto linksOfA = [&] {
            const analyses::Review& review = *work.review();
            return named(*review.items(), analyses::linksOfCluster(review, requirements::ClusterIndex(0), rules).pairs);
        };
        QCOMPARE(linksOfA(), QStringList({"AC", "AD"}));
        work.decide("A", "C", Verdict::Rejected);
        QCOMPARE(linksOfA(), QStringList({"AB", "AD", "AC"}));
    }

    void theListOfClustersKeepsItsOrderThroughAMerge() {
        ScratchProject work;
        const analyses::SharedRun run = runOf(work);
        const auto sizes = [](const analyses::ClusterList& list) {
            QList<qsizetype> all;
            std::ranges::transform(list.entries, std::back_inserter(all), &analyses::ClusterEntry::size);
            return all;
        };
        const analyses::ClusterList before = analyses::listClusters(work.review(), run.get(), 0, nullptr, Progress());
        work.decide("B", "D", Verdict::Accepted);
        QCOMPARE(sizes(analyses::listClusters(work.review(), run.get(), 0, &before, Progress())),
                 QList<qsizetype>({1, 1, 2}));
        QCOMPARE(sizes(analyses::listClusters(work.review(), run.get(), 0, nullptr, Progress())),
                 QList<qsizetype>({2, 1, 1}));
    }

    void decisionsApplyToAFileOnlyIfItIsTheirSource() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Rejected);
        const auto rejectedIn = [&](const QString& first, const QString& second) {
            const ReviewCounts counts =
                analyses::reviewOfOutsideItems(work.state(), {itemOf("A", first, "set"), itemOf("B", second, "set")})
                    ->counts();
            return std::pair(counts.rejected, counts.suspect);
        };
        QCOMPARE(rejectedIn("red apple pie", "warm red apple tart"), std::pair(0LL, 1LL));
        QCOMPARE(rejectedIn("brakes", "lights"), std::pair(0LL, 0LL));
    }

    void aScopeThatIsGivenReplacesTheProjects() {
        ScratchProject work;
        work.file->setSettings(analyses::requirementsName, {{"from", "level=high"}, {"top", 3}});
        QCOMPARE(analyses::requirementsAnalysis().resolve(work.state(), {{.settings = {{"item", "A"}}}}).settings,
                 QVariantMap({{"item", "A"}, {"top", 3}}));
    }
};

LW_REGISTER_TEST(SimilarityRunTest)

} // namespace lw::test

#include "similarity_run_test.moc"
