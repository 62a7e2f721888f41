#include "core/analyses/requirements/item_edits.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/item_store.h"

namespace lw::analyses {
namespace {

store::StoredItem storedRow(const store::Draft& draft, const requirements::ItemKey& key) {
    const store::StoredItem* row = draft.state.items->find(key);
    if (!row) {
        throw Error(Tr::tr("%1 is no longer in the project.").arg(key.id));
    }
    return *row;
}

} // namespace

store::Edit addItem(const requirements::Item& item) {
    return {[item](store::Draft& draft) {
        if (draft.state.items->find(item.key)) {
            throw Error(Tr::tr("%1 has an item %2 already. Choose another id.").arg(item.key.source, item.key.id));
        }
        return store::putItems({{.item = item}}).apply(draft);
    }};
}

store::Edit changeItem(const requirements::Item& item) {
    return {[item](store::Draft& draft) {
        store::StoredItem row = storedRow(draft, item.key);
        if (!row.asImported && row.item != item) {
            row.asImported = row.item;
        }
        row.item = item;
        return store::putItems({row}).apply(draft);
    }};
}

store::Edit setDeleted(std::vector<requirements::ItemKey> keys, bool deleted) {
    return {[keys = std::move(keys), deleted](store::Draft& draft) {
        std::vector<store::StoredItem> rows;
        for (const requirements::ItemKey& key : keys) {
            rows.push_back(storedRow(draft, key));
            if (!deleted && rows.back().withheld) {
                throw Error(Tr::tr("%1 was deleted before the project was packed, so its words are not here. Import "
                                   "its file again, and restore it then.")
                                .arg(key.id));
            }
            rows.back().deleted = deleted;
        }
        return store::putItems(std::move(rows)).apply(draft);
    }};
}

} // namespace lw::analyses
