#include "core/base/mapped.h"
#include "core/engines/requirements/queue/copy_groups.h"
#include "core/engines/requirements/queue/learned_model.h"
#include "core/engines/requirements/queue/neighbourhoods.h"
#include "tests/core/engines/requirements/invented_items.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

#include <set>

namespace lw::test {
namespace {

using requirements::Clue;
using requirements::JudgedPair;
using requirements::LearnedModel;
using requirements::PairPool;

/// Returns the pool of all pairs, which run from the later item to the earlier. With some first items as the high
/// level, they run from those to the others.
std::shared_ptr<const PairPool> poolOf(const requirements::SharedItems& items, std::size_t high = 0, int threads = 2) {
    const auto ranking = std::dynamic_pointer_cast<const requirements::DefaultRanking>(rankingOf(items, {}, threads));
    requirements::Scope scope = requirements::Scope::everything(*items);
    scope.queries.resize(high > 0 ? high : items->size());
    std::fill_n(scope.candidates.begin(), high, false);
    const Progress progress(threads);
    std::vector<requirements::Pair> found = ranking->neighbours(scope, {.top = 0}, progress);
    std::erase_if(found, [&](const requirements::Pair& pair) { return high == 0 && pair.from < pair.to; });
    const auto pairs = std::make_shared<const std::vector<requirements::Pair>>(
        requirements::distinctPairs(items->size(), found, progress));
    const auto gather = high > 0 ? requirements::traceEvidence : requirements::duplicateEvidence;
    return std::make_shared<const PairPool>(gather(ranking, scope, *pairs, progress), pairs, items->size(), progress);
}

requirements::Pair pairIn(const PairPool& pool, std::size_t from, std::size_t to) {
    const auto found = std::ranges::find_if(
        pool.pairs(), [&](const requirements::Pair& pair) { return pair.from == at(from) && pair.to == at(to); });
    return pool.pairs().at(std::size_t(found - pool.pairs().begin()));
}

std::vector<JudgedPair> randomVerdicts(const PairPool& pool, int count) {
    QRandomGenerator random(5);
    std::vector<JudgedPair> verdicts;
    verdicts.reserve(count);
    for (int number = 0; number < count; ++number) {
        verdicts.push_back({.pair = pool.pairs()[random.bounded(quint32(pool.pairs().size()))],
                            .isAccepted = number % 3 == 0,
                            .isReviewed = number % 9 != 0,
                            .time = number / 2});
    }
    return verdicts;
}

} // namespace

class LearnedModelTest : public QObject {
    Q_OBJECT

private slots:
    void theFitEndsWhereNoWeightCanImprove() {
        QRandomGenerator random(1);
        const std::vector<requirements::Belief> beliefs{{0, 1.5}, {2, 0.5}, {-1, 1}, {0.3, 0.3}, {7, 1}};
        std::vector<requirements::Example> examples(300);
        for (requirements::Example& example : examples) {
            const double value = random.generateDouble() - 0.5;
            example = {.isAccepted = random.generateDouble() < requirements::logistic(6 * value - 1),
                       .offset = random.generateDouble(),
                       .features = {{0, 1}, {1, float(value)}, {2 + random.bounded(2U), 1}}};
        }
        const std::vector<double> weights = requirements::fitLogistic(examples, beliefs, Progress());
        std::vector<double> slopes;
        slopes.reserve(beliefs.size());
        for (std::size_t number = 0; number < beliefs.size(); ++number) {
            slopes.push_back((beliefs[number].weight - weights[number]) / std::pow(beliefs[number].spread, 2));
        }
        for (const requirements::Example& example : examples) {
            double logOdds = example.offset;
            for (const auto& [number, value] : example.features) {
                logOdds += weights[number] * value;
            }
            for (const auto& [number, value] : example.features) {
                slopes[number] += value * (double(example.isAccepted) - requirements::logistic(logOdds));
            }
        }
        QVERIFY(std::ranges::all_of(slopes, [](double slope) { return std::abs(slope) < 0.1; }));
        QVERIFY(weights[1] > 3);
        QCOMPARE(weights[4], 7.0);
    }

    void neighbourhoodsEqualThePlainlySortedPartners() {
        const auto ranking = rankingOf(setOf(inventedItems(120, 2)));
        const auto pairs =
            ranking->neighbours(requirements::Scope::everything(ranking->items()), {.top = 25}, Progress());
        const requirements::Neighbourhoods found(120, pairs, &requirements::Score::text, Progress(2));
        for (const requirements::ItemIndex item : ranking->items().indices()) {
            std::set<std::pair<float, requirements::ItemIndex>> partners;
            for (const requirements::Pair& pair : pairs) {
                if (pair.from == item || pair.to == item) {
                    partners.emplace(-float(pair.score.text), pair.from == item ? pair.to : pair.from);
                }
            }
            QVERIFY(std::ranges::equal(found.of(item), partners | std::views::values | std::views::take(30)));
        }
    }

    void copiesAreGroupedFromThreeUpTheLargestFirst() {
        std::vector<requirements::Pair> pairs{{at(0), at(9), {1, 0.89}}};
        for (const auto& [from, to] : {std::pair(0, 1), {2, 1}, {3, 4}, {8, 5}, {5, 6}, {7, 6}}) {
            pairs.push_back({at(from), at(to), {1, 0.9}});
        }
        const requirements::CopyGroups groups(10, pairs);
        QCOMPARE(groups.count(), 2U);
        QVERIFY(std::ranges::equal(groups.members(0), std::array{at(5), at(6), at(7), at(8)}));
        QVERIFY(std::ranges::equal(groups.members(1), std::array{at(0), at(1), at(2)}));
        QVERIFY(!groups.groupOf(at(3)) && !groups.groupOf(pairs.front()));
    }

    void thePoolsScoresEqualThoseOfSinglePairsAtAnyThreadCount() {
        const auto items = setOf(inventedItems(150, 4));
        for (const std::size_t high : {0, 40}) {
            const auto pool = poolOf(items, high, 1);
            const std::vector<JudgedPair> verdicts = randomVerdicts(*pool, 90);
            const LearnedModel model(pool, verdicts, Progress(1));
            const std::vector<double> scores = model.scoresOfPool(Progress(1));
            QCOMPARE(LearnedModel(poolOf(items, high, 3), verdicts, Progress(3)).scoresOfPool(Progress(3)), scores);
            for (std::size_t place = 0; place < scores.size(); place += 17) {
                requirements::Clues alone;
                pool->evidence().describe({&pool->pairs()[place], 1}, {&alone, 1});
                QCOMPARE(alone.values, pool->cluesAt(place).values);
                QCOMPARE(model.scoreOf(pool->pairs()[place]), scores[place]);
            }
        }
    }

    void aPairInACrowdRanksBelowALonePairThatIsLessAlike() {
        QStringList texts{"Slider jumps when the window is resized", "Resizing the window resets a slider"};
        for (int number = 0; number < 12; ++number) {
            texts << QStringLiteral("Port the module part%1 to the new build system and run its tests").arg(number);
        }
        const auto pool = poolOf(setOfTexts(texts));
        const LearnedModel model(pool, {}, Progress());
        QVERIFY(pairIn(*pool, 1, 0).score.text < pairIn(*pool, 3, 2).score.text);
        QVERIFY(model.scoreOf(pairIn(*pool, 1, 0)) > model.scoreOf(pairIn(*pool, 3, 2)) + 0.2);
    }

    void datesAndComponentsAreNamedAsReasons() {
        std::vector<requirements::Item> items = inventedItems(60, 1);
        items[0] = {.name = "pump stalls", .createdAt = 0, .components = {"Motor"}};
        items[1] = {.name = "pump stalls often", .createdAt = 3600 * dayInMilliseconds, .components = {"Fan"}};
        const auto pool = poolOf(setOf(items));
        const auto reasons = LearnedModel(pool, {}, Progress()).reasonsFor(pairIn(*pool, 1, 0));
        const auto days = std::ranges::find(reasons, "they were created 10 years apart", &requirements::Reason::words);
        QVERIFY(days != reasons.end() && days->gain < 0);
        QCOMPARE(pool->cluesOf(pairIn(*pool, 1, 0))[Clue::Apart], 1);
        QCOMPARE(pool->cluesOf(pairIn(*pool, 1, 0))[Clue::Cover], 1);
    }

    void datesWithoutATimeOfDayMakeNoBurst() {
        for (const qint64 offset : {0, 61'000}) {
            const auto pool = poolOf(setOf({{.text = "pump stalls", .createdAt = 0},
                                            {.text = "pump stalls often", .createdAt = 0},
                                            {.text = "fan", .createdAt = dayInMilliseconds + offset}}));
            QCOMPARE(pool->cluesOf(pairIn(*pool, 1, 0))[Clue::Burst], offset == 0 ? 0 : 1);
        }
    }

    void aTraceVerdictCarriesOverToLikeCandidates() {
        const auto pool = poolOf(
            setOfTexts({"The pump shall report its state", "The display shall be bright", "pump pressure alarm sounds",
                        "the state is logged", "The fan is quiet", "report format", "bright display", "display state",
                        "The valve shall shut", "pump pressure alarm blinks"}),
            2);
        const auto scoreAfter = [&](std::vector<JudgedPair> verdicts) {
            return LearnedModel(pool, verdicts, Progress()).scoreOf(pairIn(*pool, 0, 9));
        };
        QVERIFY(scoreAfter({{.pair = pairIn(*pool, 0, 2), .isAccepted = true}}) > scoreAfter({}) + 0.1);
        QVERIFY(scoreAfter({{.pair = pairIn(*pool, 0, 2), .isAccepted = false}}) < scoreAfter({}) - 0.05);
    }

    void weakImportedLinksBesideRejectionsAtTheHeadDoNotTurnTheQueueRound() {
        const auto pool = poolOf(setOf(inventedItems(300, 8)));
        const LearnedModel first(pool, {}, Progress());
        std::vector<requirements::Pair> pairs = pool->pairs();
        std::ranges::sort(pairs, std::greater(), [&](const requirements::Pair& pair) { return first.scoreOf(pair); });
        std::vector<JudgedPair> verdicts;
        verdicts.reserve(130);
        for (std::size_t place = 0; place < 100; ++place) {
            verdicts.push_back({.pair = pairs[40 + 7 * place], .isAccepted = true, .isReviewed = false});
        }
        for (std::size_t place = 0; place < 30; ++place) {
            verdicts.push_back({.pair = pairs[place], .time = 1});
        }
        const LearnedModel learned(pool, verdicts, Progress());
        const auto sumFrom = [&](std::size_t start) {
            const auto scores =
                mapped(std::span(pairs).subspan(start, 100), [&](const auto& pair) { return learned.scoreOf(pair); });
            return std::accumulate(scores.begin(), scores.end(), 0.0);
        };
        QVERIFY(sumFrom(30) > sumFrom(1500));
        QVERIFY(sumFrom(1500) > sumFrom(pairs.size() - 100));
    }
};

LW_REGISTER_TEST(LearnedModelTest)

} // namespace lw::test

#include "learned_model_test.moc"
