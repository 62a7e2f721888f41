#pragma once

#include "core/engines/requirements/item_set.h"
#include "core/store/baselines.h"
#include "core/store/edit.h"

namespace lw::store {

/// Holds an item as it had been imported, until the import of a baseline changed it. Its key is empty.
struct EarlierVersion {
    QString replacedBy;
    requirements::Item item;

    bool operator==(const EarlierVersion&) const = default;
};

/// This stands in place of a baseline for an item that the analyst has added and no file has listed.
constexpr QLatin1String addedByHand("-");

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
    /// The place orders the items of a source as their document does. Where it is equal, the position decides.
    qint64 place = 0;
    /// This is the baseline that brought the item. It is empty if the item is older than all baselines.
    QString addedBy;
    /// The oldest version comes first.
    QList<EarlierVersion> earlier;

    bool operator==(const StoredItem&) const = default;
};

/// Holds a project's requirement items, and the baselines that they came with. It is immutable.
class ItemStore {
public:
    /// The rows must be in order of position.
    explicit ItemStore(std::vector<StoredItem> rows, SharedBaselines baselines = std::make_shared<const Baselines>());
    static std::shared_ptr<const ItemStore> load(const Database& database, const Progress& progress);

    const std::vector<StoredItem>& rows() const { return m_rows; }
    /// Returns the row with this key, whether it is deleted or not, or null if there is none.
    const StoredItem* find(const requirements::ItemKey& key) const;
    /// The live items include those that were removed upstream. Headings are in neither set.
    const requirements::SharedItems& live() const { return m_live; }
    const requirements::SharedItems& deleted() const { return m_deleted; }
    /// Returns the sources of all rows.
    const QStringList& sources() const { return m_sources; }
    /// Returns the live items in the order of their documents, source by source.
    std::vector<requirements::ItemIndex> outline() const;
    const Baselines& baselines() const { return *m_baselines; }
    const SharedBaselines& sharedBaselines() const { return m_baselines; }

    /// Returns the store with other baselines. Its sets of items are the same objects unless other items are new.
    std::shared_ptr<const ItemStore> with(SharedBaselines baselines) const;

private:
    std::vector<StoredItem> m_rows;
    QHash<requirements::ItemKey, std::size_t> m_byKey;
    requirements::SharedItems m_live;
    requirements::SharedItems m_deleted;
    QStringList m_sources;
    SharedBaselines m_baselines;
};

/// Returns an edit that puts each row in place of the one with its key, or else at the end. It also removes the rows of
/// `removals` permanently, which is allowed only when their addition is undone.
Edit storeItems(std::vector<StoredItem> rows, std::vector<requirements::ItemKey> removals = {});

/// Returns an edit that replaces the baselines.
Edit storeBaselines(SharedBaselines baselines);

/// Maps some items to the ids that they are to have within their sources.
using NewIds = QHash<requirements::ItemKey, QString>;

using NewKeys = QHash<requirements::ItemKey, requirements::ItemKey>;

NewKeys asNewKeys(const NewIds& ids);
/// Returns the baselines with the ends of their listed links under the new keys. Of two links that become the same, as
/// when one was waiting for the new key, the first is kept.
SharedBaselines withMovedEnds(const Baselines& baselines, const NewKeys& keys);

/// Returns an edit that changes all the ids at once, so that items may swap theirs. Each item keeps its position and
/// its listed links. It throws Error if an item is missing, or two would have the same id.
Edit renameItems(NewIds ids);

} // namespace lw::store
