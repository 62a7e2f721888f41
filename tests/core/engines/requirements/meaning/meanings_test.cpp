#include "core/base/error.h"
#include "core/engines/requirements/meaning/meanings.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

#include <hwy/targets.h>

namespace lw::test {
namespace {

using requirements::ItemIndex;
using requirements::Meanings;
using requirements::Pair;
using requirements::Scope;

/// Dates repeat, and some items have none.
requirements::SharedItems datedItems(std::size_t count) {
    std::vector<requirements::Item> items(count);
    for (std::size_t at = 0; at < count; ++at) {
        items[at].key.id = QString::number(at);
        items[at].createdAt = at % 5 == 0 ? std::nullopt : std::optional<qint64>(at * 37 % 101);
    }
    return std::make_shared<const requirements::ItemSet>(std::move(items));
}

/// Every seventh item repeats the one before, and every eleventh has no meaning.
Meanings randomMeanings(std::size_t count, std::size_t dimensions) {
    QRandomGenerator random(7);
    std::vector<float> numbers(count * dimensions);
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        if (const std::size_t item = at / dimensions; item % 11 != 10) {
            numbers[at] = item % 7 == 6 ? numbers[at - dimensions] : float(random.bounded(20.0) - 10);
        }
    }
    return {datedItems(count), dimensions, std::move(numbers)};
}

std::vector<Pair> plainNeighboursByMeaning(const Meanings& meanings, const Scope& scope, int top) {
    const auto age = [&](ItemIndex item) { return std::pair((*meanings.items())[item].createdAt, item); };
    std::vector<Pair> all;
    for (const ItemIndex query : scope.queries) {
        std::vector<Pair> pairs;
        for (const ItemIndex other : meanings.items()->indices()) {
            const double cosine = meanings.cosine(query, other);
            if (other != query && scope.candidates[position(other)] && cosine > 0 &&
                (!scope.earlierOnly || age(other) < age(query))) {
                pairs.push_back({.from = query, .to = other, .score = {.ranking = cosine}});
            }
        }
        std::ranges::stable_sort(pairs, std::greater(), [](const Pair& pair) { return pair.score.ranking; });
        std::ranges::copy(pairs | std::views::take(top == 0 ? std::ssize(pairs) : top), std::back_inserter(all));
    }
    return all;
}

} // namespace

class MeaningsTest : public QObject {
    Q_OBJECT

private slots:
    void theCosineIgnoresTheScale() {
        const Meanings meanings(datedItems(5), 2, {3, 4, 4e30F, 3e30F, -3e-30F, -4e-30F, 0, 0, 6, 8});
        const auto cosine = [&](int first, int second) { return meanings.cosine(ItemIndex(first), ItemIndex(second)); };
        QCOMPARE(float(cosine(0, 1)), 0.96F);
        QCOMPARE(cosine(1, 0), cosine(0, 1));
        QCOMPARE(float(cosine(0, 2)), -1.0F);
        QCOMPARE(cosine(0, 3), 0);
        QVERIFY(cosine(0, 4) <= 1 && cosine(0, 4) > 0.999999);
        QVERIFY(meanings.has(ItemIndex(2)) && !meanings.has(ItemIndex(3)));
    }

    void neighboursAreThoseOfAPlainLoop_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("top");
        QTest::addColumn<bool>("earlierOnly");
        QTest::addColumn<bool>("isPart");
        QTest::newRow("several blocks") << 301 << 5 << false << false;
        QTest::newRow("earlier") << 301 << 5 << true << false;
        QTest::newRow("two sets") << 301 << 1 << false << true;
        QTest::newRow("earlier of two sets") << 301 << 400 << true << true;
        QTest::newRow("all") << 45 << 0 << false << false;
        QTest::newRow("less than a tile") << 7 << 3 << false << false;
    }

    void neighboursAreThoseOfAPlainLoop() {
        QFETCH(int, count);
        QFETCH(int, top);
        QFETCH(bool, earlierOnly);
        QFETCH(bool, isPart);
        const Meanings meanings = randomMeanings(count, 13);
        Scope scope = Scope::everything(*meanings.items());
        scope.earlierOnly = earlierOnly;
        if (isPart) {
            std::erase_if(scope.queries, [](ItemIndex item) { return position(item) % 3 == 0; });
            std::ranges::reverse(scope.queries);
            for (int at = 0; at < count; at += 2) {
                scope.candidates[at] = false;
            }
        }
        const std::vector<Pair> expected = plainNeighboursByMeaning(meanings, scope, top);
        QVERIFY(!expected.empty());
        QVERIFY(meanings.neighbours(scope, top, Progress(1)) == expected);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const qint64 target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(meanings.neighbours(scope, top, Progress(3)) == expected, hwy::TargetName(target));
        }
    }

    void anEmptyScopeHasNoNeighbours() {
        const Meanings meanings = randomMeanings(4, 3);
        QVERIFY(meanings.neighbours({.candidates = std::vector(4, true)}, 3, Progress()).empty());
        QVERIFY(meanings.neighbours({{ItemIndex(1)}, std::vector(4, false)}, 3, Progress()).empty());
    }
};

LW_REGISTER_TEST(MeaningsTest)

} // namespace lw::test

#include "meanings_test.moc"
