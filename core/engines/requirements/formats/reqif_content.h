#pragma once

#include "core/io/plain_text.h"
#include "core/io/xml.h"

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

    /// A vector that grows would need three times their memory.
    std::deque<Element> objects;
    std::deque<Element> relations;
    /// For each document, the LONG-NAMEs of its types, attributes and enumeration values.
    std::vector<QHash<QString, QString>> names;
    /// By the type of object.
    QHash<QString, std::vector<Value>> defaults;
    /// By object, the names of the specifications that list it.
    QHash<QString, QStringList> specifications;

    /// Adds a document. Throws Error.
    void read(io::XmlReader& xml);
    /// The name of what the element refers to, looked for in its own document first; or else the reference itself.
    QString nameOf(const QString& reference, const Element& element) const;
};

} // namespace lw::requirements
