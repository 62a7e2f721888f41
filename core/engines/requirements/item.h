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

/// These are the fields that tell an item's ids and its place in its document, as opposed to its content.
namespace ownFields {
constexpr QLatin1String identifier("IDENTIFIER");
constexpr QLatin1String foreignId("ReqIF.ForeignID");
constexpr QLatin1String objectType("Object type");
constexpr QLatin1String specification("Specification");
constexpr QLatin1String section("Section");
/// These two have the value `yes`, or are absent.
constexpr QLatin1String heading("Is heading");
constexpr QLatin1String removed("Removed upstream");
constexpr QLatin1String yes("yes");
} // namespace ownFields

/// This stands between the headings in the field Section.
constexpr QLatin1String sectionSeparator(" > ");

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
    /// Returns the first value of the further column with exactly this name, or an empty string.
    QString field(QAnyStringView column) const;
    /// Returns the headings under which the item stands, the outermost first.
    QStringList sectionPath() const { return field(ownFields::section).split(sectionSeparator, Qt::SkipEmptyParts); }
    /// A heading only gives a document its outline. It is neither ranked nor counted.
    bool isHeading() const { return field(ownFields::heading) == ownFields::yes; }
    /// Returns whether the latest complete export of the item's source lacks it.
    bool isRemoved() const { return field(ownFields::removed) == ownFields::yes; }
};

} // namespace lw::requirements
