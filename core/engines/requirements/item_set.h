#pragma once

#include "core/engines/requirements/item.h"

#include <memory>
#include <ranges>
#include <vector>

namespace lw::requirements {

/// The items under analysis, in the order they came. Immutable: a change makes a new set, which shares the texts.
class ItemSet {
public:
    ItemSet() = default;
    /// The keys must differ.
    explicit ItemSet(std::vector<Item> items);

    std::size_t size() const { return m_items.size(); }
    bool empty() const { return m_items.empty(); }
    const Item& operator[](ItemIndex index) const { return m_items[position(index)]; }
    const std::vector<Item>& all() const { return m_items; }
    auto indices() const {
        return std::views::iota(quint32(0), quint32(size())) |
               std::views::transform([](quint32 at) { return ItemIndex(at); });
    }

    std::optional<ItemIndex> find(const ItemKey& key) const;
    /// The item that has this label.
    std::optional<ItemIndex> findLabel(const QString& label) const;
    /// What names the item on screen and in files: its id, or "source:id" where two sources use that id.
    QString label(ItemIndex index) const;

    /// A hash of the key, the same for this item in every set.
    quint64 identity(ItemIndex index) const { return m_identities[position(index)]; }

    /// In order of first use.
    const QStringList& sources() const { return m_sources; }
    /// The names of the further columns, in order of first use.
    const QStringList& fieldNames() const { return m_fieldNames; }

private:
    std::vector<Item> m_items;
    QMultiHash<QString, ItemIndex> m_byId;
    std::vector<bool> m_sharesId;
    std::vector<quint64> m_identities;
    QStringList m_sources;
    QStringList m_fieldNames;
};

using SharedItems = std::shared_ptr<const ItemSet>;

} // namespace lw::requirements
