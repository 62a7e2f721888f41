#pragma once

#include "core/engines/requirements/formats/import.h"

#include <QByteArray>

namespace lw::requirements {

/// Holds a ReqIF file or archive that is to be written again with further relations. Every byte of it stays as it is.
class ReqIfOriginal {
public:
    /// Throws Error if the file cannot be read or is not ReqIF.
    ReqIfOriginal(const QString& path, const Progress& progress);

    /// Returns its objects, whose ids are their identifiers, and its relations.
    const Contents& contents() const { return m_contents; }

    /// Returns the names of the types of relation that writeWith() has to add for these links.
    QStringList typesLackedFor(const std::vector<LinkRecord>& links) const;
    /// Writes the file with these links as relations, and with the types of relation that it lacks for them. Each link
    /// must start at one of its objects, and goes into the document that has that object. Throws Error.
    void writeWith(const std::vector<LinkRecord>& links, const QString& path, const Progress& progress) const;

private:
    struct Part {
        /// This is the document's path in the archive, or empty.
        QString member;
        QByteArray bytes;
        /// This maps the names of the document's types of relation to their identifiers.
        QHash<QString, QString> types;
    };
    struct Object {
        QString identifier;
        std::size_t part = 0;
    };

    QByteArray updated(std::size_t part, const std::vector<LinkRecord>& links) const;

    QString m_path;
    bool m_isArchive;
    Contents m_contents;
    std::vector<Part> m_parts;
    QHash<QString, Object> m_objects;
    /// These identifiers of relations and their types are in use.
    QSet<QString> m_taken;
};

} // namespace lw::requirements
