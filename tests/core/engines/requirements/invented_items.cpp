#include "tests/core/engines/requirements/invented_items.h"

#include "core/engines/requirements/methods/methods.h"

#include <QRandomGenerator>

namespace lw::test {

using requirements::Item;
using requirements::ItemIndex;
using requirements::Pair;

namespace {

QString inventedWord(quint32 number) {
    QString word;
    for (quint32 rest = number * 7919 % 100'003 + 100; rest > 0; rest /= 60) {
        word += QLatin1Char("bdfgklmnprtv"[rest % 12]);
        word += QLatin1Char("aeiou"[rest % 60 / 12]);
    }
    return word;
}

QString inventedText(QRandomGenerator& random, quint32 topic, int length) {
    QStringList words;
    for (int count = 0; count < length; ++count) {
        const double skewed = std::pow(random.generateDouble(), 3);
        const bool onTopic = random.bounded(3) == 0;
        words << inventedWord(onTopic ? 2000 + topic * 30 + quint32(skewed * 30) : quint32(skewed * 2000));
    }
    return words.join(u' ');
}

} // namespace

requirements::SharedItems setOf(std::vector<Item> items) {
    for (std::size_t place = 0; place < items.size(); ++place) {
        if (items[place].key.id.isEmpty()) {
            items[place].key.id = u'I' + QString::number(place);
        }
    }
    return std::make_shared<requirements::ItemSet>(std::move(items));
}

requirements::SharedItems setOfTexts(const QStringList& texts) {
    std::vector<Item> items;
    for (const QString& text : texts) {
        items.push_back({.text = text});
    }
    return setOf(std::move(items));
}

std::vector<Item> inventedItems(std::size_t count, quint32 seed) {
    QRandomGenerator random(seed);
    std::vector<Item> items(count);
    for (Item& item : items) {
        const quint32 topic = random.bounded(quint32(count / 20 + 1));
        item.name = inventedText(random, topic, random.bounded(6));
        item.text = inventedText(random, topic, random.bounded(30));
        if (random.bounded(10) > 0) {
            item.createdAt = random.bounded(3650) * dayInMilliseconds;
        }
        for (int left = random.bounded(3); left > 0; --left) {
            item.components << inventedWord(random.bounded(100));
        }
    }
    return items;
}

requirements::SharedRanking rankingOf(const requirements::SharedItems& items, const QVariantMap& settings,
                                      int threads) {
    return requirements::rankingMethod(settings).build(items, settings, Progress(threads));
}

std::vector<Pair> plainNeighbours(const requirements::Ranking& ranking, const requirements::Scope& scope,
                                  const requirements::Search& search) {
    const auto age = [&](ItemIndex item) { return std::pair(ranking.items()[item].createdAt, item); };
    std::vector<Pair> all;
    for (const ItemIndex query : scope.queries) {
        std::vector<Pair> found;
        for (const ItemIndex other : ranking.items().indices()) {
            const bool inScope =
                other != query && scope.candidates[position(other)] && (!scope.earlierOnly || age(other) < age(query));
            if (inScope && !(search.skip && search.skip(query, other))) {
                found.push_back({query, other, ranking.score(query, other)});
            }
        }
        std::erase_if(found, [&](const Pair& pair) {
            return pair.score.ranking == 0 || pair.score.ranking < search.threshold - 1e-12;
        });
        std::ranges::stable_sort(found, std::greater(), [](const Pair& pair) { return pair.score.ranking; });
        if (search.top > 0) {
            found.resize(std::min<std::size_t>(found.size(), search.top));
        }
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

} // namespace lw::test
