#pragma once

#include "core/io/input/plain_text.h"
#include "core/io/input/xml.h"

#include <QHash>
#include <QStringList>

#include <deque>
#include <vector>

namespace lw::requirements {

/// What ReqIF documents say about requirements, with references still unresolved.
struct ReqIfContent {
    struct Value {
        QString definition;
        QString text;
        QStringList enumerated;
        /// A string or XHTML.
        bool isProse = false;
        io::TextEffects effects;
    };

    /// A SPEC-OBJECT or SPEC-RELATION.
    struct Element {
        qint64 line = 0;
        /// Its place in `names`.
        std::size_t document = 0;
        QString identifier;
        QString longName;
        QString description;
        QString type;
        QString source;
        QString target;
        std::vector<Value> values;
    };

    /// A SPEC-HIERARCHY, which gives an object a place in a specification.
    struct Entry {
        QString object;
        /// This is 1 at the top of a specification.
        int level = 0;
        int specification = 0;
    };

    /// A vector that grows would need three times their memory.
    std::deque<Element> objects;
    std::deque<Element> relations;
    /// For each document, the LONG-NAMEs of its types, attributes and enumeration values.
    std::vector<QHash<QString, QString>> names;
    /// By the type of object.
    QHash<QString, std::vector<Value>> defaults;
    /// By the type of object, these are the identifiers of its attributes.
    QHash<QString, QStringList> attributes;
    /// By object, the names of the specifications that list it.
    QHash<QString, QStringList> specifications;

    /// These are the entries of all specifications, in the order in which they are read.
    std::vector<Entry> outline;
    /// For each document, these are the identifiers of its types of relation.
    std::vector<QStringList> relationTypes;

    /// Adds a document. Throws Error.
    void read(io::XmlReader& xml);
    /// The name of what the element refers to, looked for in its own document first; or else the reference itself.
    QString nameOf(const QString& reference, const Element& element) const;
};

/// Returns whether a member of an archive is a ReqIF document.
bool isReqIfMember(const QString& member);

} // namespace lw::requirements
