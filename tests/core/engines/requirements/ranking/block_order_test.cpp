#include "core/engines/requirements/ranking/block_order.h"
#include "tests/core/engines/requirements/invented_items.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {

using requirements::blockOrder;
using requirements::ItemIndex;
using requirements::Pair;

class BlockOrderTest : public QObject {
    Q_OBJECT

    /// How many runs of items with the same remainder the order has.
    static std::size_t runsOf(const std::vector<ItemIndex>& order, std::size_t modulus) {
        std::size_t runs = 1;
        for (std::size_t place = 1; place < order.size(); ++place) {
            runs += position(order[place]) % modulus != position(order[place - 1]) % modulus ? 1 : 0;
        }
        return runs;
    }

private slots:
    void nestsTightBlocksInLooseOnes() {
        QRandomGenerator random(8);
        std::vector<Pair> pairs;
        for (std::size_t from = 0; from < 240; ++from) {
            for (std::size_t to = 0; to < from; ++to) {
                const double loose = from % 4 == to % 4 ? 0.2 : 0.02;
                pairs.push_back({at(from), at(to), {(from % 24 == to % 24 ? 0.8 : loose) * (1 + random.bounded(0.2))}});
            }
        }
        const std::vector<ItemIndex> order = blockOrder(240, pairs, Progress());
        QCOMPARE(runsOf(order, 24), 24U);
        QCOMPARE(runsOf(order, 4), 4U);
    }

    void doesNotLetOneLinkTearABlockApart() {
        std::vector<Pair> pairs{{at(4), at(5), {0.3}}};
        for (std::size_t from = 0; from < 16; ++from) {
            for (std::size_t to = from % 2; to < from; to += 2) {
                pairs.push_back({at(from), at(to), {0.6}});
            }
        }
        QCOMPARE(runsOf(blockOrder(16, pairs, Progress()), 2), 2U);
    }

    void putsItemsInNoPairLast() {
        const std::vector<Pair> pairs{{at(3), at(1), {0.5}}, {at(1), at(3), {0.5}}, {at(2), at(2), {1}}};
        const std::vector<ItemIndex> order = blockOrder(5, pairs, Progress());
        QCOMPARE(std::vector(order.begin() + 2, order.end()), std::vector({at(0), at(2), at(4)}));
        QVERIFY(blockOrder(0, {}, Progress()).empty());
    }

    void listsEveryItemOnceForAnyPairs() {
        QRandomGenerator random(9);
        std::vector<Pair> pairs;
        for (std::size_t item = 1; item < 3000; ++item) {
            const std::size_t other = item % 3 == 0 ? 0 : random.bounded(3000);
            pairs.push_back({at(item), at(other), {std::pow(0.5, random.bounded(200))}});
        }
        std::vector<ItemIndex> order = blockOrder(3000, pairs, Progress());
        std::ranges::sort(order);
        QCOMPARE(order.size(), 3000U);
        QVERIFY(std::ranges::adjacent_find(order) == order.end());
    }
};

LW_REGISTER_TEST(BlockOrderTest)

} // namespace lw::test

#include "block_order_test.moc"
