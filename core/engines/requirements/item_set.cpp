#include "core/engines/requirements/item_set.h"

#include <QSet>

namespace lw::requirements {

ItemSet::ItemSet(std::vector<Item> items, std::vector<bool> areNew)
    : m_items(std::move(items)), m_sharesId(m_items.size()), m_areNew(std::move(areNew)) {
    m_byId.reserve(qsizetype(size()));
    QSet<QString> fieldNames;
    for (const ItemIndex index : indices()) {
        const Item& item = (*this)[index];
        if (const auto other = m_byId.constFind(item.key.id); other != m_byId.cend()) {
            m_sharesId[position(index)] = true;
            m_sharesId[position(*other)] = true;
        }
        m_byId.insert(item.key.id, index);
        m_areRemoved.push_back(item.isRemoved());
        m_identities.push_back(qHash(item.key));
        if (!m_sources.contains(item.key.source)) {
            m_sources << item.key.source;
        }
        for (const Field& field : item.fields) {
            if (!fieldNames.contains(field.name)) {
                fieldNames.insert(field.name);
                m_fieldNames << field.name;
            }
        }
    }
    labelItems();
}

void ItemSet::labelItems() {
    QHash<QString, QList<ItemIndex>> holders;
    const bool hasForeignIds = m_fieldNames.contains(ownFields::foreignId);
    m_labels.reserve(size());
    for (const ItemIndex index : indices()) {
        m_labels.push_back(keyLabel(index));
        if (const QString id = hasForeignIds ? (*this)[index].field(ownFields::foreignId) : QString(); !id.isEmpty()) {
            holders[id] << index;
        }
    }
    for (auto [id, all] : holders.asKeyValueRange()) {
        // An item that was removed upstream gives its id up to a successor.
        if (!std::ranges::all_of(all, [this](ItemIndex index) { return isRemoved(index); })) {
            all.removeIf([this](ItemIndex index) { return isRemoved(index); });
        }
        QHash<QString, int> uses;
        for (const ItemIndex index : std::as_const(all)) {
            ++uses[(*this)[index].key.source];
        }
        for (const ItemIndex index : std::as_const(all)) {
            const QString& source = (*this)[index].key.source;
            if (uses.value(source) == 1 && !find({.source = source, .id = id})) {
                m_labels[position(index)] = all.size() == 1 && !m_byId.contains(id) ? id : source + u':' + id;
                m_byForeignLabel.insert(label(index), index);
            }
        }
    }
}

std::optional<ItemIndex> ItemSet::find(const ItemKey& key) const {
    for (auto [match, end] = m_byId.equal_range(key.id); match != end; ++match) {
        if ((*this)[*match].key.source == key.source) {
            return *match;
        }
    }
    return std::nullopt;
}

std::optional<ItemIndex> ItemSet::findLabel(const QString& label) const {
    if (const auto match = m_byForeignLabel.constFind(label); match != m_byForeignLabel.cend()) {
        return *match;
    }
    if (const auto match = m_byId.constFind(label); match != m_byId.cend() && !m_sharesId[position(*match)]) {
        return *match;
    }
    for (const QString& source : m_sources) {
        if (label.startsWith(source + u':')) {
            if (const auto index = find({.source = source, .id = label.mid(source.size() + 1)})) {
                return index;
            }
            if (const auto match = m_byForeignLabel.constFind(label.mid(source.size() + 1));
                match != m_byForeignLabel.cend() && (*this)[*match].key.source == source) {
                return *match;
            }
        }
    }
    return std::nullopt;
}

QString ItemSet::labelOf(const ItemKey& key) const {
    const auto index = find(key);
    return index ? label(*index) : key.id;
}

QString ItemSet::keyLabel(ItemIndex index) const {
    const ItemKey& key = (*this)[index].key;
    return m_sharesId[position(index)] ? key.source + u':' + key.id : key.id;
}

} // namespace lw::requirements
