#include "core/engines/requirements/ranking/tf_idf/tf_idf_model.h"
#include "core/engines/requirements/ranking/tf_idf/tf_idf_ranking.h"
#include "tests/core/engines/requirements/invented_items.h"
#include "tests/support/registry.h"

#include <QTest>

#include <cmath>

namespace lw::test {

using requirements::TfIdfModel;

class TfIdfTest : public QObject {
    Q_OBJECT

    static QMap<QString, double> weightsOfFirst(const QStringList& texts, const TfIdfModel::Settings& settings) {
        const TfIdfModel model(*setOfTexts(texts), settings, Progress(2));
        QMap<QString, double> weights;
        for (const TfIdfModel::Entry& entry : model.weights(at(0))) {
            weights[model.vocabulary()[entry.term]] = entry.weight;
        }
        return weights;
    }

private slots:
    void weighsCountsByRarityAndSmoothsSmallSets() {
        const QStringList texts{"pump pump fan", "fan", "fan", "fan"};
        QCOMPARE(weightsOfFirst(texts, {})["pump"], 2 * (std::log(2) + 0.1));
        QCOMPARE(weightsOfFirst(texts, {})["fan"], 0.1);
        QCOMPARE(weightsOfFirst(texts, {.smoothing = false})["pump"], 2 * std::log(2));
        QCOMPARE(weightsOfFirst(texts, {.smoothing = false})["fan"], 0.0);
        QVERIFY(weightsOfFirst(texts, {.compare = false}).isEmpty());
    }

    void cutsLightTermsFromAHundredItemsOn() {
        const QStringList texts = QStringList{"pump pump pump fan"} + QStringList(98, "other");
        QCOMPARE(weightsOfFirst(texts, {.cutOff = 10}).keys(), QStringList({"fan", "pump"}));
        const auto weights = weightsOfFirst(texts + QStringList{"other"}, {.cutOff = 10});
        QCOMPARE(weights.keys(), QStringList{"pump"});
        QCOMPARE(weights["pump"], 3 * std::log(50));
    }

    void anUpdatedRankingEqualsAFreshOne() {
        for (const char* method : {"tf_idf", "tf_idf_double"}) {
            const QVariantMap settings{{"method", method}, {"use-component", true}, {"cut-off", 2}};
            std::vector<requirements::Item> items = setOf(inventedItems(104, 5))->all();
            auto ranking = rankingOf(setOf(items), settings);
            for (std::size_t round = 0; round < 8; ++round) {
                items.erase(items.begin() + std::ptrdiff_t(round), items.begin() + std::ptrdiff_t(round + 2));
                items[7 * round].text = QStringLiteral("aardvark%1 zebra ").arg(round % 3) + items[round].name;
                items.push_back({.key = {.id = QString::number(round)}, .name = items[round].text});
                const auto set = setOf(items);
                ranking = updateTfIdfRanking(*ranking, set, Progress(3));
                const auto fresh = rankingOf(set, settings);
                const auto scope = requirements::Scope::everything(*set);
                QVERIFY(!fresh->neighbours(scope, {}, Progress()).empty());
                QVERIFY(ranking->neighbours(scope, {}, Progress()) == fresh->neighbours(scope, {}, Progress()));
                QVERIFY(ranking->neighboursOfText("zebra aardvark0", {}) ==
                        fresh->neighboursOfText("zebra aardvark0", {}));
            }
        }
        QVERIFY(!updateTfIdfRanking(*rankingOf(setOfTexts({"pump"})), setOfTexts({"fan"}), Progress()));
    }

    void lowersTheScoreOnlyIfBothHaveAComponentAndTheyDiffer() {
        const auto items = setOf({{.name = "pump", .components = {"A", "B"}},
                                  {.name = "pump", .components = {"A,B"}},
                                  {.name = "pump", .components = {"A"}},
                                  {.name = "pump"}});
        const auto ranking = rankingOf(items, {{"method", "tf_idf"}, {"use-component", true}});
        QCOMPARE(ranking->score(at(0), at(1)).ranking, 1.0);
        QCOMPARE(ranking->score(at(0), at(2)), requirements::Score({.ranking = 0.33, .text = 1}));
        QCOMPARE(ranking->score(at(0), at(3)).ranking, 1.0);
        QCOMPARE(rankingOf(items, {{"method", "tf_idf"}})->score(at(0), at(2)).ranking, 1.0);
    }

    void countsTheRestOnlyIfTheTopicsAgree() {
        // All weights are 0.1, so the topics are the two last words in the alphabet.
        const auto items = setOfTexts({"bolt cog wire yarn", "bolt cog wire zinc"});
        QVariantMap settings{{"method", "tf_idf_double"}, {"topic-threshold", 2}};
        QCOMPARE(rankingOf(items, settings)->score(at(0), at(1)).text, 0.5 * 0.4 + 0.6);
        settings["importance-low"] = 0.2;
        QCOMPARE(rankingOf(items, settings)->score(at(0), at(1)).text, 0.5 * 0.8 + 0.2);
        settings["cut-off-topics"] = 0.6;
        QCOMPARE(rankingOf(items, settings)->score(at(0), at(1)).text, 0.5 * 0.8);
    }
};

LW_REGISTER_TEST(TfIdfTest)

} // namespace lw::test

#include "tf_idf_test.moc"
