#include "core/spark/item_candidates.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/engines/requirements/ranking/best_pairs.h"
#include "core/spark/candidate_files.h"
#include "core/spark/item_records.h"

#include <QLocale>

namespace lw::spark {
namespace {

using requirements::ItemIndex;
using requirements::ItemSet;
using requirements::Pair;

/// What the job found for one item.
struct Listed {
    /// As it is now.
    bool wasSeen = false;
    /// Further candidates, which may pass the threshold, had no place in the list.
    bool wasCut = false;
    std::vector<Pair> pairs;
};

/// A source is named after its file, so the same items may have come in under another name.
std::optional<ItemIndex> itemMeant(const ItemSet& items, const JsonLine& line) {
    const QString id = line.name(u"id");
    const QString source = line.text(u"source");
    return items.sources().contains(source) ? items.find({.source = source, .id = id}) : items.findLabel(id);
}

std::vector<Listed> readLists(const QString& path, const ItemSet& items, const QVariantMap& ofJob, double threshold,
                              const Progress& progress) {
    const int kept = requirements::searchOf(ofJob).top;
    std::vector<Listed> lists(items.size());
    readOutput(similarJob(), path, progress, [&](const JsonLine& line) {
        const std::optional<ItemIndex> query = itemMeant(items, line);
        if (!query || line.text(u"fingerprint") != fingerprintOf(items[*query], ofJob)) {
            return;
        }
        const std::vector<JsonLine> candidates = line.members(u"candidates");
        Listed& listed = lists[position(*query)];
        listed.wasSeen = true;
        listed.wasCut |= kept > 0 && std::ssize(candidates) >= kept &&
                         requirements::Score{candidates.back().number(u"score")}.passes(threshold);
        for (const JsonLine& candidate : candidates) {
            if (const std::optional<ItemIndex> other = itemMeant(items, candidate)) {
                listed.pairs.push_back({.from = *query, .to = *other, .score = {candidate.number(u"score")}});
            }
        }
    });
    if (std::ranges::none_of(lists, &Listed::wasSeen)) {
        throw Error({path}, Tr::tr("contains none of the current items. Check that the Spark job ran on the records of "
                                   "these items, as they are now."));
    }
    return lists;
}

/// Gives the queries' pairs the ranking's scores, and tells whether any had another.
bool scoreAnew(std::vector<Listed>& lists, std::span<const ItemIndex> queries, const requirements::Ranking& ranking,
               const Progress& progress) {
    constexpr std::size_t listsPerChunk = 256;
    std::atomic<bool> changed = false;
    progress.begin(Tr::tr("Scoring"), qint64(queries.size()));
    parallelFor(queries.size(), listsPerChunk, progress, [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            for (Pair& pair : lists[position(queries[at])].pairs) {
                const double before = std::exchange(pair.score, ranking.score(pair.from, pair.to)).ranking;
                if (std::abs(before - pair.score.ranking) > requirements::scoreTolerance) {
                    changed = true;
                }
            }
        }
    });
    return changed;
}

/// Each candidate that the job did not see is offered to the queries that are most like it.
void offerUnseen(std::vector<Listed>& lists, const requirements::Ranking& ranking, const requirements::Scope& scope,
                 const requirements::Search& search, const Progress& progress) {
    requirements::Scope reversed{.candidates = std::vector<bool>(lists.size())};
    for (const ItemIndex query : scope.queries) {
        reversed.candidates[position(query)] = true;
    }
    for (const ItemIndex item : ranking.items().indices()) {
        if (scope.candidates[position(item)] && !lists[position(item)].wasSeen) {
            reversed.queries.push_back(item);
        }
    }
    if (!reversed.queries.empty()) {
        for (const Pair& pair :
             ranking.neighbours(reversed, {.top = search.top, .threshold = search.threshold}, progress)) {
            lists[position(pair.to)].pairs.push_back({.from = pair.to, .to = pair.from, .score = pair.score});
        }
    }
}

qint64 countUnseen(const std::vector<Listed>& lists, const ItemSet& items, const QVariantMap& ofJob) {
    return std::ranges::count_if(items.indices(), [&](ItemIndex item) {
        return !lists[position(item)].wasSeen &&
               (isPicked(items[item], ofJob, keys::from) || isPicked(items[item], ofJob, keys::to));
    });
}

std::vector<Pair> bestListed(ItemIndex query, std::vector<Pair> pairs, const ItemSet& items,
                             const requirements::Scope& scope, const requirements::Search& search) {
    const auto ageOf = [&](ItemIndex item) { return std::pair(items[item].createdAt, item); };
    std::ranges::sort(pairs, {}, &Pair::to);
    pairs.erase(std::ranges::unique(pairs, {}, &Pair::to).begin(), pairs.end());
    requirements::BestPairs best(query, search);
    for (const Pair& pair : pairs) {
        if (scope.candidates[position(pair.to)] && (!scope.earlierOnly || ageOf(pair.to) < ageOf(query))) {
            best.offer(pair.to, pair.score);
        }
    }
    return best.take();
}

} // namespace

QStringList conflictingOptions(const QVariantMap& ofJob, const QVariantMap& settings) {
    QStringList options;
    for (const Parameter& parameter : similarJob().parameters(ofJob)) {
        const QVariant value = parameter.valueIn(ofJob);
        if (parameter.key == keys::top || parameter.key == keys::threshold || value == parameter.valueIn(settings)) {
            continue;
        }
        if (value.typeId() == QMetaType::Bool) {
            options << (value.toBool() ? "--" : "--no-") + parameter.key;
        } else if (value.toString().isEmpty()) {
            options << Tr::tr("no --%1").arg(parameter.key);
        } else {
            options << QStringLiteral("--%1 \"%2\"").arg(parameter.key, value.toString());
        }
    }
    return options;
}

std::vector<Pair> neighboursFromOutput(const QString& path, const requirements::Ranking& ranking,
                                       const requirements::Scope& scope, const requirements::Search& search,
                                       QStringList& notes, const Progress& progress) {
    const ItemSet& items = ranking.items();
    const QVariantMap ofJob = settingsOfOutput(similarJob(), path);
    std::vector<Listed> lists = readLists(path, items, ofJob, search.threshold, progress);
    const bool hasOtherScores = scoreAnew(lists, scope.queries, ranking, progress);
    if (const qint64 unseen = countUnseen(lists, items, ofJob); unseen > 0) {
        notes << Tr::plural("%Ln of the %1 items {is new or has|are new or have} changed since the Spark job ran, so "
                            "{its|their} matches were searched for on this machine.",
                            unseen)
                     .arg(QLocale().toString(qint64(items.size())));
    } else if (hasOtherScores) {
        notes << Tr::tr("The Spark job ran on a different set of items, which gives words different weights, so a "
                        "better match may be missing.");
    }
    if (const double lowest = requirements::searchOf(ofJob).threshold; lowest > search.threshold) {
        notes << Tr::tr("The Spark job kept only pairs that score at least %1.").arg(QLocale().toString(lowest));
    }

    requirements::Scope left{.candidates = scope.candidates, .earlierOnly = scope.earlierOnly};
    qint64 exhausted = 0;
    for (const ItemIndex query : scope.queries) {
        Listed& listed = lists[position(query)];
        listed.pairs = bestListed(query, std::move(listed.pairs), items, scope, search);
        const bool ranOut = listed.wasCut && (search.top == 0 || std::ssize(listed.pairs) < search.top);
        exhausted += int(ranOut);
        if (ranOut || !listed.wasSeen || !isPicked(items[query], ofJob, keys::from)) {
            left.queries.push_back(query);
        }
    }
    if (exhausted > 0) {
        notes << Tr::plural("The Spark job left too few candidates for %Ln {item|items}, so {its|their} matches were "
                            "searched for on this machine.",
                            qint64(exhausted));
    }
    for (const Pair& pair : left.queries.empty() ? std::vector<Pair>() : ranking.neighbours(left, search, progress)) {
        lists[position(pair.from)].pairs.push_back(pair);
    }
    offerUnseen(lists, ranking, scope, search, progress);

    requirements::Answers answers(scope.queries.size());
    for (std::size_t at = 0; at < scope.queries.size(); ++at) {
        const ItemIndex query = scope.queries[at];
        answers.set(at, bestListed(query, std::move(lists[position(query)].pairs), items, scope, search));
    }
    return answers.take();
}

} // namespace lw::spark
