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
    /// The keys must differ. The flags, if there are any, say which items the last import added.
    explicit ItemSet(std::vector<Item> items, std::vector<bool> areNew = {});

    std::size_t size() const { return m_items.size(); }
    bool empty() const { return m_items.empty(); }
    const Item& operator[](ItemIndex index) const { return m_items[position(index)]; }
    const std::vector<Item>& all() const { return m_items; }
    auto indices() const {
        return std::views::iota(quint32(0), quint32(size())) |
               std::views::transform([](quint32 at) { return ItemIndex(at); });
    }

    std::optional<ItemIndex> find(const ItemKey& key) const;
    /// Returns the item that has this label, or else this keyLabel().
    std::optional<ItemIndex> findLabel(const QString& label) const;
    /// Returns what names the item on screen and in files. That is the id that people use, ReqIF.ForeignID, if no other
    /// item of its source has the same, and otherwise keyLabel().
    const QString& label(ItemIndex index) const { return m_labels[position(index)]; }
    /// Returns the label of the item with this key, or the key's id if there is no such item.
    QString labelOf(const ItemKey& key) const;
    /// Returns the id in the item's key, or "source:id" where two sources use that id.
    QString keyLabel(ItemIndex index) const;

    bool isRemoved(ItemIndex index) const { return m_areRemoved[position(index)]; }
    bool isNew(ItemIndex index) const { return position(index) < m_areNew.size() && m_areNew[position(index)]; }

    /// A hash of the key, the same for this item in every set.
    quint64 identity(ItemIndex index) const { return m_identities[position(index)]; }

    /// In order of first use.
    const QStringList& sources() const { return m_sources; }
    /// The names of the further columns, in order of first use.
    const QStringList& fieldNames() const { return m_fieldNames; }

private:
    void labelItems();

    std::vector<Item> m_items;
    QMultiHash<QString, ItemIndex> m_byId;
    std::vector<bool> m_sharesId;
    std::vector<bool> m_areNew;
    std::vector<bool> m_areRemoved;
    std::vector<QString> m_labels;
    /// This has only the labels that are made of a foreign id.
    QHash<QString, ItemIndex> m_byForeignLabel;
    std::vector<quint64> m_identities;
    QStringList m_sources;
    QStringList m_fieldNames;
};

using SharedItems = std::shared_ptr<const ItemSet>;

} // namespace lw::requirements
