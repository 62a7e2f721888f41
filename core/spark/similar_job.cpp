#include "core/base/tr.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/engines/requirements/ranking/census.h"
#include "core/spark/item_records.h"
#include "core/spark/worker.h"

namespace lw::spark {
namespace {

using requirements::Census;
using requirements::Extent;
using requirements::Item;
using requirements::ItemIndex;

constexpr char termMark = 't';
constexpr char gramMark = 'g';

Parameters similarParameters(const QVariantMap& settings) {
    Parameters parameters = requirements::runParameters(settings);
    parameters.removeIf([](const Parameter& each) {
        return QStringList{keys::exact, keys::onlyNew, keys::item, keys::text}.contains(each.key);
    });
    return parameters;
}

QJsonObject factsOf(const Extent& extent) {
    QJsonObject facts{{"items", extent.itemCount}, {"components", int(extent.hasComponents)}};
    if (extent.hasDates()) {
        facts["oldest"] = extent.oldest;
        facts["newest"] = extent.newest;
    }
    return facts;
}

Extent extentOf(const JsonLine& facts) {
    Extent extent{.itemCount = facts.wholeNumber(u"items"), .hasComponents = facts.wholeNumber(u"components") != 0};
    if (facts.has(u"oldest")) {
        extent.oldest = facts.wholeNumber(u"oldest");
        extent.newest = facts.wholeNumber(u"newest");
    }
    return extent;
}

/// A gram may hold half of a surrogate pair, which is no text, so a feature travels as its bytes in Base64.
void appendHolders(const requirements::Holders& holders, char mark, QJsonArray& array) {
    for (const auto& [feature, count] : holders.asKeyValueRange()) {
        const QByteArray bytes(reinterpret_cast<const char*>(feature.constData()), 2 * feature.size());
        array << QJsonArray{QString::fromLatin1(bytes.toBase64().prepend(mark)), count};
    }
}

void readHolders(const Block& block, Census& census) {
    for (const QJsonArray array = block.header.object()["holders"].toArray(); const auto& entry : array) {
        const QJsonArray both = entry.toArray();
        const QByteArray key = both.at(0).toString().toLatin1();
        const QByteArray bytes = QByteArray::fromBase64(key.mid(1));
        (key.startsWith(termMark) ? census.terms : census.grams)
            .insert(QString(reinterpret_cast<const QChar*>(bytes.constData()), bytes.size() / 2),
                    std::clamp<qint64>(both.at(1).toInteger(), 0, std::max<qint64>(census.extent.itemCount, 0)));
    }
}

Survey surveyItems(const Block& block, const QVariantMap& settings, const Progress& progress) {
    if (const requirements::Search search = requirements::searchOf(settings);
        search.top == 0 && search.threshold == 0) {
        throw Error(Tr::tr("--top 0 would keep nearly every pair. Set --threshold as well."));
    }
    Survey survey;
    std::vector<Item> items;
    for (const JsonLine& record : block.records) {
        const Item& item = items.emplace_back(itemOf(record));
        survey.names << QJsonArray{item.key.source, item.key.id};
    }
    const auto kindsWhere = [&](const QString& key) {
        const bool any = std::ranges::any_of(items, [&](const Item& item) { return isPicked(item, settings, key); });
        return any ? QStringList{"item"} : QStringList();
    };
    survey.queries = kindsWhere(keys::from);
    survey.candidates = kindsWhere(keys::to);
    const Census census =
        requirements::rankingMethod(settings).count(requirements::ItemSet(std::move(items)), settings, progress);
    survey.facts = factsOf(census.extent);
    appendHolders(census.terms, termMark, survey.holders);
    appendHolders(census.grams, gramMark, survey.holders);
    return survey;
}

/// The items of a pair of blocks that take part, in the order of the whole set, which settles ties and ages.
struct PairedItems {
    PairedItems(const BlockPair& pair, const QVariantMap& settings) {
        std::vector<const Block*> blocks{&pair.queries};
        if (&pair.candidates != &pair.queries) {
            blocks.push_back(&pair.candidates);
        }
        std::ranges::sort(blocks, {}, [](const Block* block) { return block->header.wholeNumber(u"first"); });
        std::vector<Item> all;
        for (const Block* block : blocks) {
            for (const JsonLine& record : block->records) {
                Item item = itemOf(record);
                const bool isQuery = block == &pair.queries && isPicked(item, settings, keys::from);
                const bool isCandidate = block == &pair.candidates && isPicked(item, settings, keys::to);
                if (isQuery) {
                    scope.queries.push_back(ItemIndex(all.size()));
                }
                if (isQuery || isCandidate) {
                    scope.candidates.push_back(isCandidate);
                    positions.push_back(positionOf(record));
                    all.push_back(std::move(item));
                }
            }
        }
        scope.earlierOnly = settings[keys::earlier].toBool();
        items = std::make_shared<const requirements::ItemSet>(std::move(all));
    }

    QJsonObject toJson(ItemIndex item) const {
        const requirements::ItemKey& key = (*items)[item].key;
        return {{"position", positions[position(item)]}, {"source", key.source}, {"id", key.id}};
    }

    requirements::SharedItems items;
    requirements::Scope scope;
    std::vector<qint64> positions;
};

void scoreItems(const BlockPair& pair, const QVariantMap& settings, QIODevice& output, const Progress& progress) {
    Census whole;
    for (const JsonLine& facts : pair.facts) {
        whole.extent += extentOf(facts);
    }
    readHolders(pair.queries, whole);
    readHolders(pair.candidates, whole);
    const PairedItems paired(pair, settings);
    requirements::Search search = requirements::searchOf(settings);
    search.exact = true;
    const std::vector<requirements::Pair> found = requirements::rankingMethod(settings)
                                                      .buildPart(paired.items, whole, settings, progress)
                                                      ->neighbours(paired.scope, search, progress);

    // Every item that takes part gets a line, if only with an empty list, which tells it from one that Spark never saw.
    const auto write = [&](ItemIndex item, const QJsonArray& candidates) {
        QJsonObject line = paired.toJson(item);
        line["fingerprint"] = fingerprintOf((*paired.items)[item], settings);
        line["candidates"] = candidates;
        writeLine(output, line);
    };
    for (const ItemIndex item : paired.items->indices()) {
        if (!isPicked((*paired.items)[item], settings, keys::from)) {
            write(item, {});
        }
    }
    auto next = found.begin();
    for (const ItemIndex query : paired.scope.queries) {
        QJsonArray candidates;
        for (; next != found.end() && next->from == query; ++next) {
            QJsonObject candidate = paired.toJson(next->to);
            candidate["score"] = next->score.ranking;
            candidate["text_score"] = next->score.text;
            candidates << candidate;
        }
        write(query, candidates);
    }
}

} // namespace

const Job& similarJob() {
    static const Job job{"similar", similarParameters, surveyItems, scoreItems};
    return job;
}

} // namespace lw::spark
