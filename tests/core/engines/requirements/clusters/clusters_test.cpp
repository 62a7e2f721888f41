#include "core/engines/requirements/clusters/clusters.h"
#include "tests/core/engines/requirements/invented_items.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {

using requirements::DecidedPair;
using requirements::ItemIndex;
using requirements::Pair;

namespace {

/// Clusters straight from their definition.
struct PlainClusters {
    requirements::SharedItems items;
    std::vector<DecidedPair> decisions;

    std::vector<ItemIndex> clusterOf(ItemIndex item) const {
        std::vector<ItemIndex> members{item};
        for (std::size_t round = 0; round < decisions.size(); ++round) {
            for (const DecidedPair& decision : decisions) {
                const bool hasFirst = std::ranges::count(members, decision.first) > 0;
                if (decision.merges && hasFirst != (std::ranges::count(members, decision.second) > 0)) {
                    members.push_back(hasFirst ? decision.second : decision.first);
                }
            }
        }
        std::ranges::sort(members);
        return members;
    }

    PlainClusters without(ItemIndex first, ItemIndex second) const {
        PlainClusters rest = *this;
        std::erase_if(rest.decisions, [&](const DecidedPair& each) {
            return pairKey(each.first, each.second) == pairKey(first, second);
        });
        return rest;
    }

    std::vector<ItemIndex> splitOff(ItemIndex first, ItemIndex second) const {
        const std::vector<ItemIndex> side = without(first, second).clusterOf(first);
        return side == clusterOf(first) ? std::vector<ItemIndex>() : side;
    }

    std::vector<Pair> proposals(std::vector<Pair> neighbours) const {
        std::ranges::sort(neighbours, {},
                          [&](const Pair& pair) { return std::pair(-pair.score.ranking, (*items)[pair.to].key.id); });
        std::vector<Pair> best;
        for (const Pair& pair : neighbours) {
            const std::vector<ItemIndex> cluster = clusterOf(pair.to);
            const bool decided = std::ranges::any_of(decisions, [&](const DecidedPair& each) {
                return each.verdict != Verdict::Undecided &&
                       pairKey(each.first, each.second) == pairKey(pair.from, pair.to);
            });
            const bool taken =
                std::ranges::any_of(best, [&](const Pair& other) { return std::ranges::count(cluster, other.to) > 0; });
            if (!decided && !taken && std::ranges::count(cluster, pair.from) == 0) {
                best.push_back(pair);
            }
        }
        return best;
    }
};

PlainClusters randomClusters(QRandomGenerator& random, std::size_t itemCount) {
    PlainClusters plain{.items = setOf(std::vector<requirements::Item>(itemCount))};
    for (int count = random.bounded(30); count > 0; --count) {
        const ItemIndex first = at(random.bounded(quint32(itemCount)));
        const ItemIndex second = at(random.bounded(quint32(itemCount)));
        const Verdict verdict = random.bounded(2) == 0 ? Verdict::Accepted : Verdict(random.bounded(3));
        if (first != second) {
            plain = plain.without(first, second);
            plain.decisions.push_back({first, second, verdict, verdict == Verdict::Accepted && random.bounded(5) > 0});
        }
    }
    return plain;
}

} // namespace

class ClustersTest : public QObject {
    Q_OBJECT

    static requirements::SharedClusters build(const requirements::SharedItems& items,
                                              const std::vector<DecidedPair>& decisions) {
        return std::make_shared<const requirements::Clusters>(items, decisions);
    }

private slots:
    void equalsThePlainDefinition() {
        QRandomGenerator random(10);
        for (int trial = 0; trial < 100; ++trial) {
            const PlainClusters plain = randomClusters(random, 14);
            const auto clusters = build(plain.items, plain.decisions);
            std::size_t count = 0;
            for (const ItemIndex item : plain.items->indices()) {
                const std::span<const ItemIndex> members = clusters->members(clusters->clusterOf(item));
                QCOMPARE(std::vector(members.begin(), members.end()), plain.clusterOf(item));
                if (members.front() == item) {
                    QCOMPARE(std::size_t(clusters->clusterOf(item)), count++);
                }
                std::vector<Pair> neighbours;
                for (const ItemIndex other : plain.items->indices()) {
                    neighbours.push_back({item, other, {random.bounded(1, 5) / 4.0}});
                    QCOMPARE(clusters->splitOff(item, other), plain.splitOff(item, other));
                }
                QCOMPARE(clusters->proposals(neighbours), plain.proposals(neighbours));
            }
            QCOMPARE(clusters->count(), count);
        }
    }

    void breaksNearTiesByTheBytesOfIds() {
        // In UTF-16 the last id would come before the third.
        const auto items =
            setOf({{.key = {"", "q"}}, {.key = {"", "z"}}, {.key = {"", "\uFF21"}}, {.key = {"", "😀"}}});
        const auto clusters = build(items, {{at(2), at(3), Verdict::Accepted, true}});
        const std::vector<Pair> neighbours{
            {at(0), at(3), {0.5 + 2e-13}}, {at(0), at(2), {0.5 + 1e-13}}, {at(0), at(1), {0.5}}};
        QCOMPARE(clusters->proposals(neighbours), std::vector({neighbours[2], neighbours[1]}));
        QVERIFY(clusters->proposals({}).empty());
    }

    void followsAVeryLongChain() {
        constexpr std::size_t length = 100'000;
        std::vector<DecidedPair> chain;
        for (std::size_t item = 1; item < length; ++item) {
            chain.push_back({at(item - 1), at(item), Verdict::Accepted, true});
        }
        const auto clusters = build(setOf(std::vector<requirements::Item>(length)), chain);
        QCOMPARE(clusters->count(), 1U);
        QCOMPARE(clusters->splitOff(at(10), at(9)).size(), length - 10);
    }
};

LW_REGISTER_TEST(ClustersTest)

} // namespace lw::test

#include "clusters_test.moc"
