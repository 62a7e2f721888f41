#include "core/engines/requirements/item_set.h"

#include <QSet>

namespace lw::requirements {

ItemSet::ItemSet(std::vector<Item> items) : m_items(std::move(items)), m_sharesId(m_items.size()) {
    m_byId.reserve(qsizetype(size()));
    QSet<QString> fieldNames;
    for (const ItemIndex index : indices()) {
        const Item& item = (*this)[index];
        if (const auto other = m_byId.constFind(item.key.id); other != m_byId.cend()) {
            m_sharesId[position(index)] = true;
            m_sharesId[position(*other)] = true;
        }
        m_byId.insert(item.key.id, index);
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
    if (const auto match = m_byId.constFind(label); match != m_byId.cend() && !m_sharesId[position(*match)]) {
        return *match;
    }
    for (const QString& source : m_sources) {
        if (label.startsWith(source + u':')) {
            if (const auto index = find({.source = source, .id = label.mid(source.size() + 1)})) {
                return index;
            }
        }
    }
    return std::nullopt;
}

QString ItemSet::label(ItemIndex index) const {
    const ItemKey& key = (*this)[index].key;
    return m_sharesId[position(index)] ? key.source + u':' + key.id : key.id;
}

} // namespace lw::requirements
