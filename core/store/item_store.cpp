#include "core/store/item_store.h"

#include "core/base/error.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/store/database.h"

#include <QJsonArray>
#include <QSet>

#include <map>

namespace lw::store {
namespace {

constexpr auto replaceItem = "INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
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

QJsonArray partsToJson(const requirements::Item& item) {
    return {item.name, item.text, QJsonArray::fromStringList(item.components),
            QJsonValue::fromVariant(createdValue(item)), fieldsToJson(item.fields)};
}

/// An array that ends after the components says that the date and the fields are the given item's own.
requirements::Item withPartsFromJson(requirements::Item item, const QJsonValue& parts) {
    item.name = parts[0].toString();
    item.text = parts[1].toString();
    item.components = parts[2].toVariant().toStringList();
    if (parts[4].isArray()) {
        item.createdAt = parts[3].isDouble() ? std::optional(parts[3].toInteger()) : std::nullopt;
        item.fields = fieldsFromJson(parts[4].toArray());
    }
    return item;
}

QVariant earlierValue(const QList<EarlierVersion>& versions) {
    const auto toJson = [](const EarlierVersion& version) { return partsToJson(version.item) << version.replacedBy; };
    return versions.isEmpty() ? QVariant() : toJsonText(mapped<QJsonArray>(versions, toJson));
}

QList<EarlierVersion> earlierFromJson(const QJsonArray& versions) {
    return mapped(versions, [](const QJsonValue& parts) {
        return EarlierVersion{.replacedBy = parts[5].toString(), .item = withPartsFromJson({}, parts)};
    });
}

void writeRow(Statement& replace, const StoredItem& row) {
    const requirements::Item& item = row.item;
    replace.run({row.position, item.key.source, item.key.id, item.name, item.text, createdValue(item),
                 toJsonText(QJsonArray::fromStringList(item.components)), toJsonText(fieldsToJson(item.fields)),
                 row.withheld ? deletedAndWithheld : int(row.deleted),
                 row.asImported ? toJsonText(partsToJson(*row.asImported)) : QVariant(), row.place, row.addedBy,
                 earlierValue(row.earlier)});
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

ItemStore::ItemStore(std::vector<StoredItem> rows, SharedBaselines baselines)
    : m_rows(std::move(rows)), m_baselines(std::move(baselines)) {
    const QStringList lastImport = m_baselines->lastImport();
    std::vector<bool> areNew;
    std::vector<requirements::Item> live;
    std::vector<requirements::Item> deleted;
    m_byKey.reserve(std::ssize(m_rows));
    for (std::size_t at = 0; at < m_rows.size(); ++at) {
        const StoredItem& row = m_rows[at];
        m_byKey.insert(row.item.key, at);
        if (!m_sources.contains(row.item.key.source)) {
            m_sources << row.item.key.source;
        }
        if (row.item.isHeading()) {
            continue;
        }
        (row.deleted ? deleted : live).push_back(row.item);
        if (!row.deleted) {
            areNew.push_back(lastImport.contains(row.addedBy));
        }
    }
    m_live = std::make_shared<const requirements::ItemSet>(std::move(live), std::move(areNew));
    m_deleted = std::make_shared<const requirements::ItemSet>(std::move(deleted));
}

std::shared_ptr<const ItemStore> ItemStore::load(const Database& database, const Progress& progress) {
    progress.begin(Tr::tr("Opening"), database.run("SELECT count(*) FROM items").toLongLong());
    std::vector<StoredItem> rows;
    Statement row = database.prepare("SELECT position, source, id, name, text, created_at, components, fields, "
                                     "deleted, as_imported, place, added_by, earlier FROM items ORDER BY position");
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
                        .withheld = row.value(8).toInt() == deletedAndWithheld,
                        .place = row.value(10).toLongLong(),
                        .addedBy = row.text(11)});
        if (!row.value(9).isNull()) {
            rows.back().asImported = withPartsFromJson(rows.back().item, row.json(9));
        }
        if (!row.value(12).isNull()) {
            rows.back().earlier = earlierFromJson(row.json(12).toArray());
        }
        progress.advance();
    }
    return std::make_shared<const ItemStore>(std::move(rows), Baselines::load(database));
}

const StoredItem* ItemStore::find(const requirements::ItemKey& key) const {
    const auto found = m_byKey.constFind(key);
    return found == m_byKey.cend() ? nullptr : &m_rows[*found];
}

std::vector<requirements::ItemIndex> ItemStore::outline() const {
    const auto ranks = mapped(m_live->all(), [this](const requirements::Item& item) {
        return std::pair(m_sources.indexOf(item.key.source), find(item.key)->place);
    });
    auto order = mapped<std::vector<requirements::ItemIndex>>(m_live->indices(), std::identity());
    std::ranges::stable_sort(order, {}, [&](requirements::ItemIndex index) { return ranks[qsizetype(index)]; });
    return order;
}

std::shared_ptr<const ItemStore> ItemStore::with(SharedBaselines baselines) const {
    if (baselines->lastImport() != m_baselines->lastImport()) {
        return std::make_shared<const ItemStore>(m_rows, std::move(baselines));
    }
    auto copy = std::make_shared<ItemStore>(*this);
    copy->m_baselines = std::move(baselines);
    return copy;
}

Edit storeBaselines(SharedBaselines baselines) {
    return {[baselines = std::move(baselines)](Draft& draft) {
        const SharedBaselines before = draft.state.items->sharedBaselines();
        if (before->all() == baselines->all() && before->links() == baselines->links()) {
            return Edit();
        }
        baselines->store(draft.database, *before);
        draft.state.items = draft.state.items->with(baselines);
        return storeBaselines(before);
    }};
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
        draft.state.items =
            std::make_shared<const ItemStore>(withChangedRows(store.rows(), changes), store.sharedBaselines());
        return storeItems(std::move(before), std::move(arrivals));
    }};
}

NewKeys asNewKeys(const NewIds& ids) {
    NewKeys keys;
    for (const auto& [key, id] : ids.asKeyValueRange()) {
        keys.insert(key, {key.source, id});
    }
    return keys;
}

SharedBaselines withMovedEnds(const Baselines& baselines, const NewKeys& keys) {
    std::vector<ListedLink> links;
    QSet<QString> known;
    for (ListedLink link : baselines.links()) {
        link.from = keys.value(link.from, link.from);
        link.to = keys.value(link.to, link.to);
        if (const QString identity = link.identity(); !known.contains(identity)) {
            known.insert(identity);
            links.push_back(std::move(link));
        }
    }
    return std::make_shared<const Baselines>(baselines.all(), std::move(links));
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
        draft.state.items =
            std::make_shared<const ItemStore>(withChangedRows(store.rows(), changes), store.sharedBaselines());
        const SharedBaselines before = draft.state.items->sharedBaselines();
        storeBaselines(withMovedEnds(*before, asNewKeys(ids))).apply(draft);
        return inSequence({renameItems(std::move(reversal)), storeBaselines(before)});
    }};
}

} // namespace lw::store
