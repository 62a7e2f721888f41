#pragma once

#include "core/engines/requirements/item_set.h"
#include "core/store/edit.h"

namespace lw::store {

/// An item as the project keeps it. Deleting only marks it, so that it can be restored any day.
struct StoredItem {
    /// Orders the items, and is never 0 in a store.
    qint64 position = 0;
    requirements::Item item;
    bool deleted = false;
    /// The item as it was last imported, under the same key. Only if the analyst has edited it.
    std::optional<requirements::Item> asImported;
    /// Whether it is a deleted item of which a pack has brought only the key and, as imported, a digest.
    bool withheld = false;

    bool operator==(const StoredItem&) const = default;
};

/// A project's requirement items. Immutable.
class ItemStore {
public:
    /// The rows must be in order of position.
    explicit ItemStore(std::vector<StoredItem> rows);
    static std::shared_ptr<const ItemStore> load(const Database& database, const Progress& progress);

    const std::vector<StoredItem>& rows() const { return m_rows; }
    /// Deleted or not; null if there is none.
    const StoredItem* find(const requirements::ItemKey& key) const;
    const requirements::SharedItems& live() const { return m_live; }
    const requirements::SharedItems& deleted() const { return m_deleted; }
    /// Of both live and deleted items.
    QStringList sources() const;

private:
    std::vector<StoredItem> m_rows;
    QHash<requirements::ItemKey, std::size_t> m_byKey;
    requirements::SharedItems m_live;
    requirements::SharedItems m_deleted;
};

/// Puts each row in place of the one with its key, or else at the end, and removes the rows of the other keys for
/// good, which only taking back their arrival may do.
Edit storeItems(std::vector<StoredItem> rows, std::vector<requirements::ItemKey> removals = {});

/// For some items, the ids that they are to have within their sources.
using NewIds = QHash<requirements::ItemKey, QString>;

/// Changes the ids all at once, so that items may exchange theirs. Each keeps its place. Throws Error if an item is
/// missing, or two would have one id.
Edit renameItems(NewIds ids);

} // namespace lw::store
