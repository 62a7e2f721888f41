#include "core/engines/requirements/methods/search_settings.h"

#include "core/base/error.h"
#include "core/base/parameter_lists.h"
#include "core/base/tr.h"

namespace lw::requirements {
namespace {

std::vector<bool> flagsOf(const ItemSet& items, const std::vector<ItemIndex>& flagged) {
    std::vector<bool> flags(items.size());
    for (const ItemIndex index : flagged) {
        flags[position(index)] = true;
    }
    return flags;
}

ItemIndex labelledItem(const ItemSet& items, const QString& label) {
    if (const auto index = items.findLabel(label)) {
        return *index;
    }
    const auto namesake = std::ranges::find(items.all(), label, [](const Item& item) { return item.key.id; });
    if (namesake != items.all().end()) {
        throw Error(Tr::tr("Several sources have an item \"%1\". Put the source in front of the id, as in \"%2:%1\".")
                        .arg(label, namesake->key.source));
    }
    throw Error(Tr::tr("There is no item with the id \"%1\".").arg(label));
}

} // namespace

Parameters searchParameters() {
    return {
        {.key = keys::top,
         .label = Tr::tr("Matches per item"),
         .help = Tr::tr("How many of the most similar items to list for each item. With 0, all that reach the "
                        "threshold are listed."),
         .byDefault = Search().top,
         .minimum = 0,
         .maximum = 1'000'000},
        {.key = keys::threshold,
         .label = Tr::tr("Score threshold"),
         .help = Tr::tr("Pairs with a ranking score below this value, from 0 to 1, are not listed."),
         .byDefault = Search().threshold,
         .minimum = 0,
         .maximum = 1},
        {.key = keys::exact,
         .label = Tr::tr("Score every pair"),
         .help = Tr::tr("Compare every item with every other, instead of only the likely candidates. This misses no "
                        "match, but is slow on large sets."),
         .byDefault = Search().exact},
    };
}

Parameters scopeParameters() {
    return {
        {.key = keys::from,
         .label = Tr::tr("From", "a set of items"),
         .help = Tr::tr("Find matches only for the items that meet this condition, written as FIELD=VALUE."),
         .byDefault = QString()},
        {.key = keys::to,
         .label = Tr::tr("To", "a set of items"),
         .help = Tr::tr("Look for matches only among the items that meet this condition, written as FIELD=VALUE."),
         .byDefault = QString()},
        {.key = keys::earlier,
         .label = Tr::tr("Only earlier items"),
         .help = Tr::tr("Compare each item only with those created before it."),
         .byDefault = false},
        {.key = keys::onlyNew,
         .label = Tr::tr("Only new items"),
         .help = Tr::tr("Find matches only for the items that the project's last import added, among all items."),
         .byDefault = false},
        {.key = keys::item,
         .label = Tr::tr("Item"),
         .help = Tr::tr("Find matches only for the item with this id."),
         .byDefault = QString()},
        {.key = keys::text,
         .label = Tr::tr("Text"),
         .help = Tr::tr("Find the items that are most similar to this text."),
         .byDefault = QString()},
    };
}

Parameters runParameters(const QVariantMap& settings) {
    return Parameters{methodParameter()} + rankingMethod(settings).parameters + searchParameters() + scopeParameters();
}

Search searchOf(const QVariantMap& settings) {
    const Parameters parameters = searchParameters();
    return {.top = settingOf(parameters, keys::top, settings).toInt(),
            .threshold = settingOf(parameters, keys::threshold, settings).toDouble(),
            .exact = settingOf(parameters, keys::exact, settings).toBool()};
}

Scope setsOf(const ItemSet& items, const QVariantMap& settings) {
    const Parameters parameters = scopeParameters();
    const QString from = settingOf(parameters, keys::from, settings).toString();
    const QString to = settingOf(parameters, keys::to, settings).toString();
    Scope scope = Scope::everything(items);
    if (!to.isEmpty()) {
        scope.candidates = flagsOf(items, itemsWhere(items, to));
    }
    if (!from.isEmpty()) {
        scope.queries = itemsWhere(items, from);
        std::erase_if(scope.queries, [&](ItemIndex index) { return items.isRemoved(index); });
        for (const ItemIndex index : items.indices()) {
            scope.candidates[position(index)] = scope.candidates[position(index)] && !items.isRemoved(index);
        }
    }
    return scope;
}

Scope scopeOf(const ItemSet& items, const QVariantMap& settings) {
    const Parameters parameters = scopeParameters();
    const QString item = settingOf(parameters, keys::item, settings).toString();
    Scope scope = setsOf(items, settings);
    scope.earlierOnly = settingOf(parameters, keys::earlier, settings).toBool();
    if (!item.isEmpty()) {
        scope.queries = {labelledItem(items, item)};
    } else if (settingOf(parameters, keys::onlyNew, settings).toBool()) {
        std::erase_if(scope.queries, [&](ItemIndex index) { return !items.isNew(index); });
        if (scope.queries.empty()) {
            throw Error(
                adviceFor(Tr::tr("The last import added no items to compare. Untick \"Only new items\"."),
                          Tr::tr("The last import into the project added no items to compare. Give --no-new, or "
                                 "import a newer export first.")));
        }
    }
    return scope;
}

std::vector<Pair> neighboursOfTypedText(const Ranking& ranking, const QVariantMap& settings) {
    const Scope scope = scopeOf(ranking.items(), settings);
    Search search = searchOf(settings);
    search.skip = [&](ItemIndex, ItemIndex candidate) { return !scope.candidates[position(candidate)]; };
    return ranking.neighboursOfText(settingOf(scopeParameters(), keys::text, settings).toString(), search);
}

} // namespace lw::requirements
