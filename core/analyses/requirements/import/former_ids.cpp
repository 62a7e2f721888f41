#include "core/analyses/requirements/import/former_ids.h"

#include "core/engines/requirements/formats/item_rows.h"

namespace lw::analyses {
namespace {

using requirements::Item;

/// Returns an empty string if the item has no such field.
QString valueInField(const Item& item, const QString& column) {
    const auto field = std::ranges::find(item.fields, column, &requirements::Field::name);
    return field == item.fields.end() ? QString() : field->value;
}

/// The file still has the stored id in another column, unless that id was made from the wording. The wording must agree
/// too, since two sets of items may cite each other's ids.
bool isSameUnderOtherId(const Item& stored, const Item& item) {
    if (!requirements::isDerivedId(stored.key.id) &&
        std::ranges::count(item.fields, stored.key.id, &requirements::Field::value) == 0) {
        return false;
    }
    const auto recurs = [&](const QString& part) {
        return !part.isEmpty() && (part == item.name || part == item.text);
    };
    return recurs(stored.name) || recurs(stored.text) || holdsNameElsewhere(stored, item);
}

/// The items that the file lacks move too, so that a later export finds them.
Renumbering movesToIdColumn(const ItemStore& store, const QString& source, const QString& column) {
    Renumbering renumbering{.source = source, .isEvident = true, .isCertain = true};
    QSet<QString> taken;
    for (const StoredItem& row : store.rows()) {
        if (row.item.key.source != source) {
            continue;
        }
        const QString value = valueInField(row.item, column);
        const QString& id = value.isEmpty() ? row.item.key.id : value;
        if (taken.contains(id)) {
            return {};
        }
        taken.insert(id);
        if (id != row.item.key.id) {
            renumbering.moves.push_back({.from = row.item.key.id, .to = id});
        }
    }
    return renumbering;
}

QString foreignIdOf(const Item& item) {
    return item.field(requirements::ownFields::foreignId);
}

/// Returns the items by a key. One that several share gives null.
template <typename KeyOf>
QHash<QString, const Item*> itemsBy(std::span<const Item> items, const KeyOf& keyOf) {
    QHash<QString, const Item*> found;
    for (const Item& item : items) {
        const QString key = keyOf(item);
        found.insert(key, found.contains(key) ? nullptr : &item);
    }
    return found;
}

} // namespace

void followForeignIds(Renumbering& renumbering, std::span<const Item> stored, std::span<const Item> listed,
                      const QSet<QString>& decided) {
    const auto idOf = [](const Item& item) { return item.key.id; };
    const auto [olds, news] = std::pair(itemsBy(stored, idOf), itemsBy(listed, idOf));
    std::vector<IdChange> moves = renumbering.moves;
    QSet<QString> settled = decided;
    std::size_t kept = 0;
    std::size_t changed = 0;
    for (IdChange& move : moves) {
        const Item* item = news.value(move.to);
        const auto [before, after] =
            std::pair(foreignIdOf(*olds.value(move.from)), item ? foreignIdOf(*item) : QString());
        settled << move.from << move.to;
        if (!item || before != after) {
            ++changed;
            move.shownFrom = before.isEmpty() ? move.from : before;
            move.shownTo = after.isEmpty() ? move.to : after;
        } else if (!before.isEmpty() || !move.isGuess || item->isHeading()) {
            kept += before.isEmpty() ? 0 : 1;
            move = {.from = move.from, .to = move.to, .isUnseen = true};
        }
    }
    if (kept <= changed) {
        return;
    }
    const auto [oldsByForeignId, newsByForeignId] =
        std::pair(itemsBy(stored, foreignIdOf), itemsBy(listed, foreignIdOf));
    for (const Item& item : listed) {
        const QString id = foreignIdOf(item);
        const Item* old = id.isEmpty() || !newsByForeignId.value(id) ? nullptr : oldsByForeignId.value(id);
        if (old && !settled.contains(old->key.id) && !settled.contains(item.key.id) && !news.contains(old->key.id) &&
            !olds.contains(item.key.id)) {
            moves.push_back({.from = old->key.id, .to = item.key.id, .isUnseen = true});
        }
    }
    renumbering.moves = std::move(moves);
    renumbering.isCertain = renumbering.isEvident && changed == 0;
}

bool holdsNameElsewhere(const Item& stored, const Item& item) {
    return !item.name.isEmpty() &&
           (stored.text == item.name || std::ranges::count(stored.fields, item.name, &requirements::Field::value) > 0);
}

Renumbering renumberingByIdColumn(const ItemStore& store, const Import& import) {
    const QString& column = import.contents.idColumn;
    QHash<QString, const Item*> byId;
    for (const Item& item : import.contents.items) {
        byId.insert(item.key.id, &item);
    }
    // For each source, the items that agree with the file less those that do not.
    QMap<QString, qsizetype> agreement;
    for (const StoredItem& row : store.rows()) {
        const requirements::ItemKey& key = row.item.key;
        const Item* item = byId.value(valueInField(row.item, column));
        if (item && item->key.id != key.id && (import.source.isEmpty() || import.source == key.source)) {
            agreement[key.source] += isSameUnderOtherId(row.item, *item) ? 1 : -1;
        }
    }
    const auto best = std::max_element(agreement.cbegin(), agreement.cend());
    return best != agreement.cend() && *best > 0 ? movesToIdColumn(store, best.key(), column) : Renumbering();
}

std::optional<QString> sourceByUnformattedIds(const ItemStore& store, const requirements::Contents& contents) {
    std::vector<Item> items = contents.unformattedIds.isEmpty() ? std::vector<Item>() : contents.items;
    for (Item& item : items) {
        item.key.id = contents.unformattedIds.value(item.key.id, item.key.id);
    }
    return sourceOf(store, items);
}

std::vector<IdChange> movesToFormattedIds(const ItemStore& store, const Import& import) {
    auto taken = mapped<QSet<QString>>(import.contents.items, [](const Item& item) { return item.key.id; });
    std::vector<IdChange> moves;
    for (const Item& item : import.contents.items) {
        const QString value = import.contents.unformattedIds.value(item.key.id);
        if (!value.isEmpty() && !taken.contains(value) && store.find({import.source, value}) &&
            !store.find({import.source, item.key.id})) {
            moves.push_back({.from = value, .to = item.key.id});
            taken.insert(value);
        }
    }
    return moves;
}

} // namespace lw::analyses
