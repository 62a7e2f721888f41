#pragma once

#include <QHash>
#include <QList>
#include <QStringList>

#include <optional>

namespace lw::requirements {

/// An item's place in its ItemSet.
enum class ItemIndex : quint32 {};

constexpr std::size_t position(ItemIndex index) {
    return static_cast<std::size_t>(index);
}

/// What names an item for good: ids are unique only within the source (a tracker, a document) they came from.
struct ItemKey {
    QString source;
    QString id;

    bool operator==(const ItemKey&) const = default;
};

inline size_t qHash(const ItemKey& key, size_t seed = 0) {
    return qHashMulti(seed, key.source, key.id);
}

/// A further column of an import, kept for filtering. A name repeats where the column had several values.
struct Field {
    QString name;
    QString value;

    bool operator==(const Field&) const = default;
};

/// A requirement or an issue.
struct Item {
    ItemKey key;
    QString name;
    QString text;
    std::optional<qint64> createdAt; ///< Milliseconds since 1970, UTC.
    QStringList components;
    QList<Field> fields;

    bool operator==(const Item&) const = default;

    /// One line that stands for the item: its name, or else the start of its text.
    QString title() const;
    /// The values of "id", "source", "component" or a further column, named in any letter case.
    QStringList valuesOf(const QString& field) const;
};

} // namespace lw::requirements
