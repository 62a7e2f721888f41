#include "core/analyses/requirements/review/item_edits.h"

#include "core/analyses/requirements/review/judged_wordings.h"

namespace lw::analyses {
namespace {

StoredItem storedRow(const Draft& draft, const requirements::ItemKey& key) {
    const StoredItem* row = draft.state.items->find(key);
    if (!row) {
        throw Error(Tr::tr("%1 is no longer in the project.").arg(key.id));
    }
    return *row;
}

} // namespace

Edit addItem(const requirements::Item& item) {
    return {[item](Draft& draft) {
        if (draft.state.items->find(item.key)) {
            throw Error(Tr::tr("The source %1 already has an item with the id %2. Choose another id.")
                            .arg(item.key.source, item.key.id));
        }
        return putItems({{.item = item, .place = std::numeric_limits<qint32>::max(), .addedBy = store::addedByHand}})
            .apply(draft);
    }};
}

Edit changeItem(const requirements::Item& item) {
    return {[item](Draft& draft) {
        StoredItem row = storedRow(draft, item.key);
        if (!row.asImported && row.item != item) {
            row.asImported = row.item;
        }
        row.item = item;
        return putItems({row}).apply(draft);
    }};
}

Edit setDeleted(std::vector<requirements::ItemKey> keys, bool deleted) {
    return {[keys = std::move(keys), deleted](Draft& draft) {
        std::vector<StoredItem> rows;
        for (const requirements::ItemKey& key : keys) {
            rows.push_back(storedRow(draft, key));
            if (!deleted && rows.back().withheld) {
                throw Error(Tr::tr("%1 was deleted before the project was packed, so this copy does not have its text. "
                                   "Import its file again, and then restore it.")
                                .arg(key.id));
            }
            rows.back().deleted = deleted;
        }
        return putItems(std::move(rows)).apply(draft);
    }};
}

} // namespace lw::analyses
