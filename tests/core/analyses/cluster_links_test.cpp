#include "core/analyses/requirements/clusters/cluster_list.h"
#include "core/analyses/requirements/clusters/neighbourhood.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

#include <set>

namespace lw::test {
namespace {

analyses::ProposalRules rulesFor(const ScratchProject& work, const QVariantMap& settings = {}) {
    return {.run = std::make_shared<const analyses::SimilarityRun>(work.review(), analyses::SimilarityRequest{settings},
                                                                   nullptr, Progress())};
}

analyses::ClusterLinks linksAround(const ScratchProject& work, const QString& id, analyses::ProposalRules rules,
                                   const analyses::ClusterLinks& earlier = {}) {
    const analyses::Review& review = *work.review();
    const auto cluster = review.clusters().clusterOf(review.items()->findLabel(id).value());
    rules.exact = std::make_shared<const analyses::ExactNeighbours>(
        analyses::findExactNeighbours(*rules.run, analyses::unsearchedMembers(review, cluster, rules), Progress()));
    return analyses::linksOfCluster(review, cluster, rules, earlier);
}

QStringList otherEnds(const analyses::ClusterLinks& links) {
    QStringList ids = mapped(links.pairs, [&](const requirements::Pair& pair) { return links.items->label(pair.to); });
    ids.sort();
    return ids;
}

} // namespace

class ClusterLinksTest : public QObject {
    Q_OBJECT

private slots:
    void proposalsLeadOnlyFromOneSetToTheOther() {
        ScratchProject work;
        work.import({.items = {itemOf("X", "red apple cake", "low"), itemOf("Y", "apple cake", "low")}}, "low");
        work.import({.items = {itemOf("Z", "red apple jam", "aside")}}, "aside");
        const auto rules = rulesFor(work, {{"from", "source=set"}, {"to", "source=low"}, {"top", 1}});
        QCOMPARE(otherEnds(linksAround(work, "A", rules)), QStringList({"X", "Y"}));
        QCOMPARE(otherEnds(linksAround(work, "Y", rules)), QStringList({"A", "B", "C", "D"}));
        QCOMPARE(otherEnds(linksAround(work, "Z", rules)), QStringList());
        QCOMPARE(otherEnds(linksAround(work, "B", rulesFor(work, {{"earlier", true}, {"top", 1}}))).size(), 6);
    }

    void anEarlierProposalKeepsItsRowWhateverItScoresNow() {
        const ScratchProject work;
        analyses::ProposalRules rules = rulesFor(work);
        analyses::ClusterLinks earlier = linksAround(work, "A", rules);
        std::ranges::reverse(earlier.pairs);
        QCOMPARE(earlier.pairs.size(), 3U);
        rules.threshold = 1;
        QVERIFY(linksAround(work, "A", rules, earlier).pairs.empty());
        rules.keepsProposals = true;
        QVERIFY(linksAround(work, "A", rules, earlier).pairs == earlier.pairs);
    }

    void aLargeClusterGetsOneProposalForEachOtherClusterAndNoExactSearch() {
        ScratchProject work;
        requirements::Contents copies;
        for (int copy = 0; copy < 150; ++copy) {
            copies.items.push_back(itemOf(QString::number(copy), "red apple pie"));
            copies.links.push_back({.from = QString::number(copy), .to = "A"});
        }
        work.import(copies);
        const auto rules = rulesFor(work);
        QVERIFY(analyses::unsearchedMembers(*work.review(), requirements::ClusterIndex(0), rules).empty());
        const analyses::ClusterLinks links = linksAround(work, "A", rules);
        QCOMPARE(links.pairs.size(), 153U);
        QCOMPARE(otherEnds(links).mid(150), QStringList({"B", "C", "D"}));
    }

    void theListCountsTheClustersThatOpenPairsLeadTo() {
        ScratchProject work;
        work.import({.items = {itemOf("E", "apple juice"), itemOf("F", "green tea")}});
        const auto run = rulesFor(work).run;
        work.decide("A", "B", Verdict::Accepted);
        work.decide("A", "C", Verdict::Rejected);
        work.decide("D", "E", Verdict::Rejected);
        const analyses::Review& review = *work.review();
        const analyses::ClusterList list = analyses::listClusters(work.review(), run.get(), 0, nullptr, Progress());
        QCOMPARE(list.entries.size(), 5U);
        for (const analyses::ClusterEntry& entry : list.entries) {
            std::set<requirements::ClusterIndex> reached;
            for (const requirements::ItemIndex member : review.clusters().members(entry.cluster)) {
                for (const requirements::Pair& pair : run->neighboursOf(member)) {
                    if (analyses::isProposable(review, pair, run->sought())) {
                        reached.insert(review.clusters().clusterOf(pair.to));
                    }
                }
            }
            QCOMPARE(entry.candidates, std::ssize(reached));
        }
    }
};

LW_REGISTER_TEST(ClusterLinksTest)

} // namespace lw::test

#include "cluster_links_test.moc"
