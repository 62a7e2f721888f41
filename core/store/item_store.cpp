#include "core/store/item_store.h"

#include "core/base/error.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/store/database.h"

#include <QJsonArray>

#include <map>

namespace lw::store {
namespace {

constexpr auto replaceItem = "INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
/// In the column "deleted", which is otherwise 0 or 1.
constexpr int deletedAndWithheld = 2;

QJsonArray fieldsToJson(const QList<requirements::Field>& fields) {
    return mapped<QJsonArray>(fields,
                              [](const requirements::Field& field) { return QJsonArray{field.name, field.value}; });
}

QList<requirements::Field> fieldsFromJson(const QJsonArray& pairs) {
    return mapped(pairs, [](const QJsonValue& pair) {
        return requirements::Field{.name = pair[0].toString(), .value = pair[1].toString()};
    });
}

QVariant createdValue(const requirements::Item& item) {
    return item.createdAt ? QVariant(*item.createdAt) : QVariant();
}

QVariant asImportedValue(const std::optional<requirements::Item>& item) {
    return item ? toJsonText(QJsonArray{item->name, item->text, QJsonArray::fromStringList(item->components),
                                        QJsonValue::fromVariant(createdValue(*item)), fieldsToJson(item->fields)})
                : QVariant();
}

/// An array that ends after the components says that the date and the fields are the edited item's own.
std::optional<requirements::Item> asImportedIn(const Statement& row, int column, requirements::Item item) {
    if (row.value(column).isNull()) {
        return std::nullopt;
    }
    const QJsonValue parts = row.json(column);
    item.name = parts[0].toString();
    item.text = parts[1].toString();
    item.components = parts[2].toVariant().toStringList();
    if (parts[4].isArray()) {
        item.createdAt = parts[3].isDouble() ? std::optional(parts[3].toInteger()) : std::nullopt;
        item.fields = fieldsFromJson(parts[4].toArray());
    }
    return item;
}

void writeRow(Statement& replace, const StoredItem& row) {
    const requirements::Item& item = row.item;
    replace.run({row.position, item.key.source, item.key.id, item.name, item.text, createdValue(item),
                 toJsonText(QJsonArray::fromStringList(item.components)), toJsonText(fieldsToJson(item.fields)),
                 row.withheld ? deletedAndWithheld : int(row.deleted), asImportedValue(row.asImported)});
}

/// The rows with these, by position, replaced, added or (where there is no row) removed.
std::vector<StoredItem> withChangedRows(const std::vector<StoredItem>& rows,
                                        const std::map<qint64, std::optional<StoredItem>>& changes) {
    auto result =
        filtered<std::vector<StoredItem>>(rows, [&](const StoredItem& row) { return !changes.contains(row.position); });
    const auto kept = std::ssize(result);
    for (const auto& [position, row] : changes) {
        if (row) {
            result.push_back(*row);
        }
    }
    std::ranges::inplace_merge(result, result.begin() + kept, {}, &StoredItem::position);
    return result;
}

} // namespace

ItemStore::ItemStore(std::vector<StoredItem> rows) : m_rows(std::move(rows)) {
    std::vector<requirements::Item> live;
    std::vector<requirements::Item> deleted;
    m_byKey.reserve(std::ssize(m_rows));
    for (std::size_t at = 0; at < m_rows.size(); ++at) {
        m_byKey.insert(m_rows[at].item.key, at);
        (m_rows[at].deleted ? deleted : live).push_back(m_rows[at].item);
    }
    m_live = std::make_shared<const requirements::ItemSet>(std::move(live));
    m_deleted = std::make_shared<const requirements::ItemSet>(std::move(deleted));
}

std::shared_ptr<const ItemStore> ItemStore::load(const Database& database, const Progress& progress) {
    progress.begin(Tr::tr("Opening"), database.run("SELECT count(*) FROM items").toLongLong());
    std::vector<StoredItem> rows;
    Statement row = database.prepare("SELECT position, source, id, name, text, created_at, components, fields, "
                                     "deleted, as_imported FROM items ORDER BY position");
    row.run();
    while (row.next()) {
        const QVariant created = row.value(5);
        rows.push_back({.position = row.value(0).toLongLong(),
                        .item = {.key = {.source = row.text(1), .id = row.text(2)},
                                 .name = row.text(3),
                                 .text = row.text(4),
                                 .createdAt = created.isNull() ? std::nullopt : std::optional(created.toLongLong()),
                                 .components = row.json(6).toVariant().toStringList(),
                                 .fields = fieldsFromJson(row.json(7).toArray())},
                        .deleted = row.value(8).toBool(),
                        .withheld = row.value(8).toInt() == deletedAndWithheld});
        rows.back().asImported = asImportedIn(row, 9, rows.back().item);
        progress.advance();
    }
    return std::make_shared<const ItemStore>(std::move(rows));
}

const StoredItem* ItemStore::find(const requirements::ItemKey& key) const {
    const auto found = m_byKey.constFind(key);
    return found == m_byKey.cend() ? nullptr : &m_rows[*found];
}

QStringList ItemStore::sources() const {
    QStringList sources = m_live->sources() + m_deleted->sources();
    sources.removeDuplicates();
    return sources;
}

Edit storeItems(std::vector<StoredItem> rows, std::vector<requirements::ItemKey> removals) {
    return {[rows = std::move(rows), removals = std::move(removals)](Draft& draft) {
        const ItemStore& store = *draft.state.items;
        std::map<qint64, std::optional<StoredItem>> changes;
        std::vector<StoredItem> before;
        std::vector<requirements::ItemKey> arrivals;
        draft.progress.begin(Tr::tr("Saving items"), std::ssize(rows) + std::ssize(removals));

        Statement replace = draft.database.prepare(replaceItem);
        qint64 lastPosition = store.rows().empty() ? 0 : store.rows().back().position;
        for (StoredItem row : rows) {
            draft.progress.advance();
            const StoredItem* old = store.find(row.item.key);
            row.position = old ? old->position : ++lastPosition;
            if (!old) {
                arrivals.push_back(row.item.key);
            } else if (*old != row) {
                before.push_back(*old);
            } else {
                continue;
            }
            writeRow(replace, row);
            changes.emplace(row.position, row);
        }

        Statement remove = draft.database.prepare("DELETE FROM items WHERE position = ?");
        for (const requirements::ItemKey& key : removals) {
            draft.progress.advance();
            if (const StoredItem* old = store.find(key)) {
                remove.run({old->position});
                before.push_back(*old);
                changes.emplace(old->position, std::nullopt);
            }
        }

        if (changes.empty()) {
            return Edit();
        }
        draft.state.items = std::make_shared<const ItemStore>(withChangedRows(store.rows(), changes));
        return storeItems(std::move(before), std::move(arrivals));
    }};
}

Edit renameItems(NewIds ids) {
    return {[ids = std::move(ids)](Draft& draft) {
        if (ids.isEmpty()) {
            return Edit();
        }
        const ItemStore& store = *draft.state.items;
        draft.progress.begin(Tr::tr("Saving items"), ids.size());
        // A row that still has the new id is replaced, and comes back under its own new id when its turn comes.
        Statement replace = draft.database.prepare(replaceItem);
        std::map<qint64, std::optional<StoredItem>> changes;
        NewIds reversal;
        for (auto entry = ids.cbegin(); entry != ids.cend(); ++entry) {
            draft.progress.advance();
            const requirements::ItemKey key{.source = entry.key().source, .id = *entry};
            const StoredItem* old = store.find(entry.key());
            if (!old || reversal.contains(key) || (store.find(key) && !ids.contains(key))) {
                throw Error(
                    Tr::tr("%1 cannot be given the id %2, because the items have changed. Import the file again.")
                        .arg(entry.key().id, key.id));
            }
            StoredItem row = *old;
            row.item.key = key;
            if (row.asImported) {
                row.asImported->key = key;
            }
            writeRow(replace, row);
            changes.emplace(row.position, row);
            reversal.insert(key, entry.key().id);
        }
        draft.state.items = std::make_shared<const ItemStore>(withChangedRows(store.rows(), changes));
        return renameItems(std::move(reversal));
    }};
}

} // namespace lw::store
