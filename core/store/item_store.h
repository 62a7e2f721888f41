#pragma once

#include "core/engines/requirements/item_set.h"
#include "core/store/edit.h"

namespace lw::store {

/// Holds an item as the project stores it. Deleting only marks it, so that it can be restored at any time.
struct StoredItem {
    /// The position orders the items, and is never 0 in a store.
    qint64 position = 0;
    requirements::Item item;
    bool deleted = false;
    /// This is the item as it was last imported, under the same key. It is set only if the analyst has edited the item.
    std::optional<requirements::Item> asImported;
    /// This is true for a deleted item of which a pack has brought only the key and, in asImported, a digest.
    bool withheld = false;

    bool operator==(const StoredItem&) const = default;
};

/// Holds a project's requirement items. It is immutable.
class ItemStore {
public:
    /// The rows must be in order of position.
    explicit ItemStore(std::vector<StoredItem> rows);
    static std::shared_ptr<const ItemStore> load(const Database& database, const Progress& progress);

    const std::vector<StoredItem>& rows() const { return m_rows; }
    /// Returns the row with this key, whether it is deleted or not, or null if there is none.
    const StoredItem* find(const requirements::ItemKey& key) const;
    const requirements::SharedItems& live() const { return m_live; }
    const requirements::SharedItems& deleted() const { return m_deleted; }
    /// Returns the sources of both live and deleted items.
    QStringList sources() const;

private:
    std::vector<StoredItem> m_rows;
    QHash<requirements::ItemKey, std::size_t> m_byKey;
    requirements::SharedItems m_live;
    requirements::SharedItems m_deleted;
};

/// Returns an edit that puts each row in place of the one with its key, or else at the end. It also removes the rows of
/// `removals` permanently, which is allowed only when their addition is undone.
Edit storeItems(std::vector<StoredItem> rows, std::vector<requirements::ItemKey> removals = {});

/// Maps some items to the ids that they are to have within their sources.
using NewIds = QHash<requirements::ItemKey, QString>;

/// Returns an edit that changes all the ids at once, so that items may swap theirs. Each item keeps its position. It
/// throws Error if an item is missing, or two would have the same id.
Edit renameItems(NewIds ids);

} // namespace lw::store
