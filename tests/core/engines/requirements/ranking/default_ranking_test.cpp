#include "core/engines/requirements/text/pipeline.h"
#include "tests/core/engines/requirements/invented_items.h"
#include "tests/support/registry.h"

#include <QTest>

#include <cmath>
#include <map>

namespace lw::test {

using requirements::Item;
using requirements::Score;

namespace {

/// The default method's text score in doubles, for texts of lower-case words between single spaces.
class PlainTextScore {
public:
    explicit PlainTextScore(const std::vector<Item>& items) {
        for (const Item& item : items) {
            m_terms.push_back(termCounts(item));
            m_grams.push_back(gramCounts(item));
        }
    }

    double operator()(std::size_t first, std::size_t second) const {
        const auto terms = [&](std::size_t item) {
            return weights(m_terms, item, std::clamp(std::sqrt(double(m_terms[item].size())) / 2, 2.0, 10.0), 0.7);
        };
        return 0.6 * cosine(terms(first), terms(second)) +
               0.4 * cosine(weights(m_grams, first, 2, 1), weights(m_grams, second, 2, 1));
    }

private:
    struct Count {
        int inName = 0;
        int inText = 0;
    };
    using Counts = std::map<QString, Count>;
    using Weights = std::map<QString, double>;

    static Counts termCounts(const Item& item) {
        Counts counts;
        for (const auto& term : requirements::makePipeline("default")->terms(item.name, item.text, Progress())) {
            ++(term.span.part == requirements::TextSpan::Part::Name ? counts[term.text].inName
                                                                    : counts[term.text].inText);
        }
        return counts;
    }

    static Counts gramCounts(const Item& item) {
        Counts counts;
        for (const auto& [field, count] :
             {std::pair(item.name, &Count::inName), std::pair(item.text, &Count::inText)}) {
            qsizetype start = 0;
            for (const QString& word : field.split(u' ', Qt::SkipEmptyParts)) {
                for (qsizetype place = 0; start < 500 && place < word.size() - 1; ++place) {
                    ++(counts[(u' ' + word + u' ').mid(place, 4)].*count);
                }
                start += word.size() + 1;
            }
        }
        return counts;
    }

    static Weights weights(const std::vector<Counts>& all, std::size_t item, double nameWeight, double idfPower) {
        const auto damped = [](int count) { return count == 0 ? 0 : 1 + std::log(count); };
        Weights result;
        for (const auto& entry : all[item]) {
            const auto holders =
                std::ranges::count_if(all, [&](const Counts& other) { return other.contains(entry.first); });
            const double idf = 1 + std::log(double(1 + all.size()) / double(1 + holders));
            result[entry.first] =
                (nameWeight * damped(entry.second.inName) + damped(entry.second.inText)) * std::pow(idf, idfPower);
        }
        return result;
    }

    static double dot(const Weights& first, const Weights& second) {
        double sum = 0;
        for (const auto& [feature, weight] : first) {
            sum += second.contains(feature) ? weight * second.at(feature) : 0;
        }
        return sum;
    }

    static double cosine(const Weights& first, const Weights& second) {
        return first.empty() || second.empty()
                   ? 0
                   : dot(first, second) / std::sqrt(dot(first, first) * dot(second, second));
    }

    std::vector<Counts> m_terms;
    std::vector<Counts> m_grams;
};

} // namespace

class DefaultRankingTest : public QObject {
    Q_OBJECT

    static double factorOf(const Score& score) { return score.ranking / score.text; }

private slots:
    void scoresTextsAsTheFormulaSays() {
        std::vector<Item> items = inventedItems(24, 5);
        for (std::size_t other = 2; other < 12; ++other) {
            items[0].text += items[other].text.isEmpty() ? QString() : u' ' + items[other].text;
        }
        items[0].text = items[0].text.trimmed();
        QVERIFY(items[0].text.size() > 600);
        const PlainTextScore plain(items);
        const auto ranking = rankingOf(setOf(items));
        for (std::size_t first = 0; first < items.size(); first += 3) {
            for (std::size_t second = 0; second < items.size(); ++second) {
                QVERIFY(std::abs(ranking->score(at(first), at(second)).text - plain(first, second)) < 1e-3);
            }
        }
    }

    void weighsByTimeAndComponentUnlessSwitchedOff() {
        const auto items = setOf({{.text = "pump stalls", .createdAt = 0, .components = {"Motor", "Case"}},
                                  {.text = "pump leaks", .createdAt = 30 * dayInMilliseconds, .components = {"case"}},
                                  {.text = "pump hums", .createdAt = 90 * dayInMilliseconds, .components = {"Fan"}}});
        QCOMPARE(factorOf(rankingOf(items)->score(at(0), at(1))), std::pow(4, -0.15));
        QCOMPARE(factorOf(rankingOf(items)->score(at(0), at(2))), std::pow(10, -0.15) / 1.15);
        QCOMPARE(factorOf(rankingOf(items, {{"time", false}})->score(at(0), at(2))), 1 / 1.15);
        QCOMPARE(factorOf(rankingOf(items, {{"component", false}})->score(at(0), at(2))), std::pow(10, -0.15));
    }

    void tellsManyComponentsApart() {
        std::vector<Item> items;
        items.reserve(130);
        for (int number = 0; number < 130; ++number) {
            items.push_back(
                {.text = "pump " + QString::number(1000 + number), .components = {QString::number(number % 129)}});
        }
        const auto ranking = rankingOf(setOf(items));
        QCOMPARE(factorOf(ranking->score(at(0), at(64))), 1 / 1.15);
        QCOMPARE(factorOf(ranking->score(at(0), at(129))), 1.0);
    }

    void givesAnUndatedItemNoAdvantage() {
        const auto ranking = rankingOf(setOf({{.text = "pump stalls", .createdAt = 0},
                                              {.text = "pump leaks", .createdAt = 990 * dayInMilliseconds},
                                              {.text = "pump hums"},
                                              {.text = "pump rusts"}}));
        const double furthest = factorOf(ranking->score(at(0), at(1)));
        QCOMPARE(factorOf(ranking->score(at(0), at(2))), furthest);
        QCOMPARE(factorOf(ranking->score(at(2), at(3))), furthest);
    }

    void ranksByTextAloneWhereThereAreNoDatesOrComponents() {
        const auto ranking = rankingOf(setOfTexts({"pump stalls", "pump leaks"}));
        QCOMPARE(factorOf(ranking->score(at(0), at(1))), 1.0);
    }

    void putsNearlyIdenticalTextsFirstWhateverTheirDates() {
        const QString text =
            "The coolant pump shall stop within two seconds after the operator opens the guard door of the cell";
        const auto ranking = rankingOf(setOf({{.text = text, .createdAt = 0, .components = {"a"}},
                                              {.text = text + " now", .createdAt = 4000 * dayInMilliseconds},
                                              {.text = text.left(60), .createdAt = 0, .components = {"a"}}}));
        const Score twin = ranking->score(at(0), at(1));
        QVERIFY(twin.text > 0.9 && twin.text < 1);
        QCOMPARE(twin.ranking, twin.text);
        QVERIFY(twin.ranking > ranking->score(at(0), at(2)).ranking);
    }

    void scoresIdenticalTextsOneInAnyScript() {
        for (const QString text : {"Pump stalls", "用户登录失败", "水", "เข้าสู่ระบบ", "to be or not to be", "7"}) {
            QCOMPARE(rankingOf(setOfTexts({text, text, "valve"}))->score(at(0), at(1)), Score({1, 1}));
        }
    }

    void stemsInTheChosenLanguage() {
        const auto items = setOfTexts({"Häuser", "Haus"});
        QCOMPARE(rankingOf(items)->explain(at(0), at(1)).terms.size(), 0U);
        QCOMPARE(rankingOf(items, {{"language", "german"}})->explain(at(0), at(1)).terms.size(), 1U);
    }

    void comparesHugeTexts() {
        QString huge;
        for (int number = 0; number < 70'000; ++number) {
            huge += QString::number(number) + u' ';
        }
        const auto ranking = rankingOf(setOfTexts({huge, huge + "end", "valve"}));
        QVERIFY(ranking->score(at(0), at(1)).text > 0.99);
        QCOMPARE(ranking->score(at(0), at(2)).text, 0.0);
    }
};

LW_REGISTER_TEST(DefaultRankingTest)

} // namespace lw::test

#include "default_ranking_test.moc"
