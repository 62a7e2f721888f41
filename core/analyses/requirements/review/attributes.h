#pragma once

#include "core/base/parameter.h"
#include "core/engines/requirements/item_set.h"
#include "core/engines/requirements/link_type.h"

#include <QMap>

/// An item's attributes are its components and its further columns. A change of one can make a trace link suspect.
namespace lw::analyses {

/// Maps the name of each attribute to its values, which are sorted and joined.
using Attributes = QMap<QString, QString>;

Attributes attributesOf(const requirements::Item& item);

/// Returns whether an attribute of this name only keeps the books, as dates, authors, ids and places do.
bool isBookkeeping(const QString& attribute);

/// Returns the settings "watch" and "ignore".
Parameters watchParameters();

/// Says which changes make which links suspect, besides a change of wording.
struct Watch {
    static Watch of(const QVariantMap& settings);

    bool watches(const QString& attribute) const;
    /// Returns whether a link of this type is a trace link. Between two sets, every link is one that does not say that
    /// the items are alike or in conflict.
    bool follows(const requirements::LinkType& type) const;
    /// Returns whether the analyst has named this type among those that cover a requirement.
    bool isChosenToCover(const requirements::LinkType& type) const;

    bool operator==(const Watch&) const = default;

    QStringList watched;
    QStringList ignored;
    bool comparesSets = false;
    /// These names of types are separated by commas. They are empty where the usual types cover.
    QString covering;
};

/// Throws Error if the settings watch or ignore an attribute that no item has.
void requireKnownAttributes(const QVariantMap& settings, const requirements::ItemSet& items);

/// Returns whether any settings make this a trace link.
bool mayTrace(const requirements::LinkType& type);

/// Holds the hashes of an item's attributes, by which a later change of each can be told. Passwords do not count.
class AttributeHashes {
public:
    explicit AttributeHashes(const requirements::Item& item);
    /// Takes what text() has returned.
    explicit AttributeHashes(QString text) : m_text(std::move(text)) {}

    /// The text is never empty, and has no slash.
    const QString& text() const { return m_text; }
    /// Returns the hash of the attribute's value, which is empty if the item does not have the attribute.
    QStringView of(const QString& attribute) const;
    /// Returns whether the item has an attribute with none of these names.
    bool hasOthersThan(const QStringList& attributes) const;

private:
    QString m_text;
};

/// Describes one part of an item that differs between two versions.
struct PartChange {
    /// This is "name", "text", "created", or an attribute.
    QString part;
    QString before;
    QString after;
    bool isWording = false;
};

/// Returns the parts that differ in more than white space, the wording first. It leaves out whether the item is
/// removed.
QList<PartChange> partsChanged(const requirements::Item& before, const requirements::Item& after);

} // namespace lw::analyses
