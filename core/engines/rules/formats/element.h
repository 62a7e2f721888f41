#pragma once

#include "core/engines/rules/rule.h"

#include <QHash>

namespace lw::rules {

/// An element of a file of rules or patterns, with its text and attributes trimmed.
struct Element {
    QString name;
    QString text;
    QHash<QString, QString> attributes;
    std::vector<Element> children;
    Location location;

    /// The child of this name, or null. Throws Error if there are two.
    const Element* find(const QString& wanted) const;
    /// These throw Error if what they ask for is missing or empty.
    const Element& child(const QString& wanted) const;
    const QString& textOf(const QString& wanted) const;
    QString attribute(const QString& wanted) const;
};

/// The children of the root. Throws Error unless they and the root have these names, and the children differ in <id>.
std::vector<Element> readElements(const Source& source, const QString& root, const QString& child);

} // namespace lw::rules
