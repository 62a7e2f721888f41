#include "core/base/error.h"
#include "core/engines/requirements/methods/methods.h"
#include "tests/core/engines/requirements/invented_items.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

using requirements::Explanation;
using requirements::ItemIndex;
using requirements::Pair;
using requirements::Scope;
using requirements::Search;
using requirements::TextSpan;

/// What every row of the table of methods promises.
class RankingTest : public QObject {
    Q_OBJECT

    static QVariantMap settings() {
        QFETCH_GLOBAL(QString, method);
        return {{"method", method}, {"use-component", true}};
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("method");
        for (const requirements::RankingMethod& method : requirements::rankingMethods()) {
            QTest::newRow(qPrintable(method.key)) << method.key;
        }
    }

    void listsWhatScoringEveryPairWould() {
        const auto ranking = rankingOf(setOf(inventedItems(70, 1)), settings());
        const Scope all = Scope::everything(ranking->items());
        Scope earlier = all;
        earlier.earlierOnly = true;
        Scope some{.queries = {at(50), at(3), at(4)}, .candidates = std::vector<bool>(70)};
        std::fill_n(some.candidates.begin(), 30, true);
        const auto odd = [](ItemIndex from, ItemIndex to) { return (position(from) + position(to)) % 2 == 1; };
        for (const Scope& scope : {all, earlier, some}) {
            for (const Search& search :
                 {Search{.exact = true}, Search{.top = 0, .threshold = 0.05}, Search{.top = 3, .skip = odd}}) {
                const std::vector<Pair> pairs = ranking->neighbours(scope, search, Progress(3));
                QVERIFY(!pairs.empty());
                QCOMPARE(pairs, plainNeighbours(*ranking, scope, search));
            }
        }
    }

    void scoresTheSameInEitherOrderAndAtAnyThreadCount() {
        const auto items = setOf(inventedItems(600, 2));
        const auto alone = rankingOf(items, settings(), 1);
        const auto shared = rankingOf(items, settings(), 5);
        for (const Pair& pair : alone->neighbours(Scope::everything(*items), {.top = 2}, Progress(1))) {
            QCOMPARE(shared->score(pair.to, pair.from), pair.score);
            QVERIFY(pair.score.ranking > 0 && pair.score.ranking <= pair.score.text && pair.score.text <= 1);
        }
    }

    void breaksTiesByPositionAndAllowsForRoundingAtTheThreshold() {
        const auto ranking =
            rankingOf(setOfTexts({"red pump", "red pump", "blue valve", "red pump", "red pump"}), settings());
        Scope scope = Scope::everything(ranking->items());
        scope.queries = {at(3)};
        const std::vector<Pair> pairs = ranking->neighbours(scope, {.top = 2, .threshold = 0.4}, Progress());
        QCOMPARE(pairs.size(), 2U);
        QCOMPARE(pairs[0].to, at(0));
        QCOMPARE(pairs[1].to, at(1));
        QCOMPARE(ranking->neighbours(scope, {.threshold = pairs[0].score.ranking + 1e-13}, Progress()).size(), 3U);
    }

    void findsNothingAmongEmptyItems() {
        for (const QStringList& texts : {QStringList(), QStringList{"alone"}, QStringList{"", "", "?!", "?!"}}) {
            const auto ranking = rankingOf(setOfTexts(texts), settings());
            QVERIFY(ranking->neighbours(Scope::everything(ranking->items()), {}, Progress()).empty());
            QVERIFY(ranking->neighboursOfText("pump", {}).empty());
            QVERIFY(ranking->neighboursOfText("", {}).empty());
        }
    }

    void matchesATypedTextWithNamesAndTexts() {
        const auto items =
            setOf({{.name = "Pump stalls"}, {.name = "Valve"}, {.text = "The pump stalled twice"}, {.text = "Fuse"}});
        const auto ranking = rankingOf(items, settings());
        const std::vector<Pair> pairs = ranking->neighboursOfText("stalling pumps, unheard", {});
        QCOMPARE(pairs.size(), 2U);
        QCOMPARE(pairs[0].to, at(0));
        QCOMPARE(pairs[1].to, at(2));
        QVERIFY(pairs[0].score.text < ranking->neighboursOfText("stalling pumps", {})[0].score.text);

        const Explanation explanation = ranking->explainText("stalling pumps, unheard", at(0));
        QCOMPARE(explanation.score, pairs[0].score);
        QCOMPARE(explanation.terms[0].word, "stalling");
        QCOMPARE(explanation.terms[0].inFirst, std::vector<TextSpan>({{TextSpan::Part::Text, 0, 8}}));
        QCOMPARE(explanation.terms[0].inSecond, std::vector<TextSpan>({{TextSpan::Part::Name, 5, 6}}));
    }

    void explainsAScoreByItsTerms() {
        const auto ranking = rankingOf(setOf(inventedItems(60, 3)), settings());
        for (const Pair& pair :
             ranking->neighbours(Scope::everything(ranking->items()), {.top = 1, .threshold = 0.05}, Progress())) {
            const Explanation explanation = ranking->explain(pair.from, pair.to);
            QCOMPARE(explanation.score, pair.score);

            double shares = 0;
            for (const Explanation::SharedTerm& term : explanation.terms) {
                shares += term.share;
            }
            QCOMPARE(shares, 1.0);
            QVERIFY(std::ranges::is_sorted(explanation.terms, std::greater(), &Explanation::SharedTerm::share));
        }
    }

    void stopsWhenCancelled() {
        const auto items = setOf(inventedItems(20, 4));
        const Progress progress;
        progress.cancel();
        QVERIFY(attempt([&] { requirements::rankingMethod(settings()).build(items, settings(), progress); }).cancelled);
        QVERIFY(attempt([&] {
                    rankingOf(items, settings())->neighbours(Scope::everything(*items), {}, progress);
                }).cancelled);
    }
};

LW_REGISTER_TEST(RankingTest)

} // namespace lw::test

#include "ranking_test.moc"
