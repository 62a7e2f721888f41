#include "core/engines/requirements/ranking/default/kernels.h"
#include "tests/core/engines/requirements/invented_items.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

#include <hwy/targets.h>

namespace lw::test {

using requirements::Item;
using requirements::ItemIndex;
using requirements::Pair;
using requirements::Scope;
using requirements::Search;

/// The sets here have enough candidates and queries to be pruned.
class PrunedSearchTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t itemCount = 7000;
    static constexpr std::size_t queryCount = 150;

    requirements::SharedRanking m_ranking;

    static Scope firstQueries(const requirements::Ranking& ranking) {
        Scope scope = Scope::everything(ranking.items());
        scope.queries.resize(queryCount);
        return scope;
    }

    /// The share of the exact search's pairs that the pruned one lists too, with the same score.
    double shareFound(const Scope& scope, Search search) const {
        const std::vector<Pair> pruned = m_ranking->neighbours(scope, search, Progress(2));
        search.exact = true;
        const std::vector<Pair> exact = m_ranking->neighbours(scope, search, Progress(2));
        const auto found =
            std::ranges::count_if(exact, [&](const Pair& pair) { return std::ranges::count(pruned, pair) == 1; });
        return double(found) / double(exact.size());
    }

private slots:
    void initTestCase() { m_ranking = rankingOf(setOf(inventedItems(itemCount, 6))); }

    void findsNearlyAllThatTheExactSearchDoes() { QVERIFY(shareFound(firstQueries(*m_ranking), {}) > 0.95); }

    void findsMostOfAHundredNeighbours() { QVERIFY(shareFound(firstQueries(*m_ranking), {.top = 100}) > 0.85); }

    void listsSpareNeighboursAfterTheSameFirstOnes() {
        const auto withSpare = m_ranking->neighbours(firstQueries(*m_ranking), {.spare = 20}, Progress(2));
        const auto without = m_ranking->neighbours(firstQueries(*m_ranking), {}, Progress(2));
        QVERIFY(withSpare.size() > 2 * without.size());
        QVERIFY(
            std::ranges::all_of(without, [&](const Pair& pair) { return std::ranges::count(withSpare, pair) == 1; }));
    }

    void keepsToTheScope() {
        Scope scope = firstQueries(*m_ranking);
        scope.earlierOnly = true;
        for (std::size_t item = 0; item < itemCount; item += 2) {
            scope.candidates[item] = false;
        }
        QVERIFY(shareFound(scope, {.threshold = 0.05}) > 0.95);
        const auto age = [&](ItemIndex item) { return std::pair(m_ranking->items()[item].createdAt, item); };
        for (const Pair& pair : m_ranking->neighbours(scope, {}, Progress(2))) {
            QVERIFY(scope.candidates[position(pair.to)] && age(pair.to) < age(pair.from));
            QCOMPARE(pair.score, m_ranking->score(pair.from, pair.to));
        }
    }

    void looksFurtherWhenMostPairsAreSkipped() {
        const auto most = [](ItemIndex, ItemIndex to) { return position(to) % 30 != 0; };
        QVERIFY(shareFound(firstQueries(*m_ranking), {.top = 5, .skip = most}) > 0.9);
    }

    void findsFeaturesInVectorsOfAnyLengthOnAnyInstructionSet() {
        std::vector<quint32> numbers(70);
        std::iota(numbers.begin(), numbers.end(), 0);
        const std::array<quint32, 6> sought{0, 3, 15, 16, 40, 69};
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const qint64 target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (quint32 size = 0; size <= numbers.size(); ++size) {
                const auto below = std::ranges::count_if(sought, [size](quint32 feature) { return feature < size; });
                QCOMPARE(requirements::kernels::featuresIn({.features = numbers.data(), .size = size}, sought),
                         (1U << quint32(below)) - 1);
            }
        }
    }

    void givesTheSameAtAnyThreadCountAndOnAnyInstructionSet() {
        const Scope scope = firstQueries(*m_ranking);
        const Scope few{.queries = {at(1), at(2), at(3)}, .candidates = scope.candidates};
        const std::vector<Pair> pruned = m_ranking->neighbours(scope, {}, Progress(1));
        const std::vector<Pair> exact = plainNeighbours(*m_ranking, few, {});
        const auto rebuilt = rankingOf(setOf(m_ranking->items().all()), {}, 5);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const qint64 target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(rebuilt->neighbours(scope, {}, Progress(3)) == pruned, hwy::TargetName(target));
            QVERIFY2(rebuilt->neighbours(few, {}, Progress(3)) == exact, hwy::TargetName(target));
        }
    }

    void findsOldTwinsThatHaveOnlyCommonWords() {
        QRandomGenerator random(7);
        std::vector<Item> items(itemCount);
        for (std::size_t item = 0; item < itemCount; ++item) {
            items[item].createdAt = qint64(item) * dayInMilliseconds;
            for (int word = 0; word < 30; ++word) {
                items[item].text += QString::number(1000 + 37 * random.bounded(100)) + u' ';
            }
        }
        for (std::size_t item = 0; item < queryCount; ++item) {
            items[itemCount - 1 - item].text = items[item].text.chopped(5);
        }
        const auto ranking = rankingOf(setOf(items));
        const std::vector<Pair> pairs = ranking->neighbours(firstQueries(*ranking), {.top = 1}, Progress(2));
        QCOMPARE(pairs.size(), queryCount);
        for (const Pair& pair : pairs) {
            QCOMPARE(position(pair.to), itemCount - 1 - position(pair.from));
        }
    }

    void fillsTheListAmongIdenticalAndEmptyItems() {
        std::vector<Item> items(itemCount);
        for (std::size_t item = 0; item < itemCount; item += 2) {
            items[item].name = "Build failed";
        }
        const auto ranking = rankingOf(setOf(items));
        const std::vector<Pair> pairs = ranking->neighbours(firstQueries(*ranking), {}, Progress(2));
        QCOMPARE(pairs.size(), queryCount / 2 * 10);
        QVERIFY(std::ranges::all_of(pairs, [](const Pair& pair) { return pair.score.ranking == 1; }));
    }
};

LW_REGISTER_TEST(PrunedSearchTest)

} // namespace lw::test

#include "pruned_search_test.moc"
