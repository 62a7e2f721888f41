#include "core/analyses/requirements/merge_baselines.h"

#include "core/analyses/requirements/import/baseline_import.h"
#include "core/analyses/requirements/review/attributes.h"
#include "core/analyses/requirements/review/withheld_words.h"

namespace lw::analyses {
namespace {

/// Returns the place of the last baseline that replaced the other row's version in this row, or -1.
qsizetype lastReplacementOf(const StoredItem& other, const StoredItem& row, const store::Baselines& merged) {
    qsizetype last = -1;
    for (const store::EarlierVersion& version : row.earlier) {
        if (isSameVersion(version.item, other.asImported.value_or(other.item))) {
            last = std::max(last, merged.placeOf(version.replacedBy));
        }
    }
    return last;
}

/// Of their baselines that I lack, each comes after those that it followed in their copy, before the next that we
/// share, and otherwise by its time.
std::vector<store::Baseline> baselinesInOneOrder(const store::Baselines& mine, const store::Baselines& theirs) {
    std::vector<store::Baseline> all;
    auto own = mine.all().begin();
    const auto takeOwn = [&] {
        const store::Baseline* same = theirs.find(own->id);
        all.push_back(*own++);
        all.back().name = same && all.back().name.isEmpty() ? same->name : all.back().name;
    };
    for (const store::Baseline& other : theirs.all()) {
        const qsizetype shared = mine.placeOf(other.id);
        while (own != mine.all().end() &&
               (shared < 0 ? own->time <= other.time && !theirs.find(own->id) : own - mine.all().begin() <= shared)) {
            takeOwn();
        }
        if (shared < 0) {
            all.push_back(other);
        }
    }
    while (own != mine.all().end()) {
        takeOwn();
    }
    return all;
}

} // namespace

store::SharedBaselines mergedBaselines(const store::Baselines& mine, const store::Baselines& theirs) {
    const store::Baselines order(baselinesInOneOrder(mine, theirs), {});
    std::vector<store::ListedLink> links = mine.links();
    QHash<QString, std::size_t> places;
    for (std::size_t at = 0; at < links.size(); ++at) {
        places.insert(links[at].identity(), at);
    }
    for (const store::ListedLink& link : theirs.links()) {
        const auto own = places.constFind(link.identity());
        if (own == places.cend()) {
            links.push_back(link);
        } else if (order.placeOf(link.turns.last()) > order.placeOf(links[*own].turns.last()) &&
                   link.turns.size() > 1) {
            links[*own] = link;
        }
    }
    return std::make_shared<const store::Baselines>(order.all(), std::move(links));
}

bool isSameVersion(requirements::Item one, requirements::Item other) {
    one.key = other.key;
    if (one == other) {
        return true;
    }
    if (withoutOutline(one) == one || withoutOutline(other) == other) {
        one = withoutOutline(one);
        other = withoutOutline(other);
    }
    return maskedItem(withWordsFrom(other, one)) == maskedItem(withWordsFrom(one, other));
}

bool supersedes(const StoredItem& newer, const StoredItem& older, const store::Baselines& merged) {
    if (newer.withheld || older.withheld || newer.deleted != older.deleted ||
        lastReplacementOf(older, newer, merged) <= lastReplacementOf(newer, older, merged)) {
        return false;
    }
    const QList<PartChange> differences = partsChanged(maskedItem(older.item), maskedItem(newer.item));
    return std::ranges::none_of(
        partsChanged(older.asImported.value_or(older.item), older.item),
        [&](const PartChange& edit) { return std::ranges::count(differences, edit.part, &PartChange::part) > 0; });
}

QList<store::EarlierVersion> withWordsOf(const StoredItem& row, QList<store::EarlierVersion> versions) {
    for (store::EarlierVersion& version : versions) {
        version.item = withWordsFrom(row.asImported.value_or(row.item), version.item);
        for (const store::EarlierVersion& known : row.earlier) {
            version.item = withWordsFrom(known.item, version.item);
        }
    }
    return versions;
}

} // namespace lw::analyses
