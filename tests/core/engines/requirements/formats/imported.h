#pragma once

#include "core/engines/requirements/formats/import.h"
#include "core/io/tables/dates.h"
#include "tests/support/files.h"

namespace lw::test {

/// What a file of this name and content holds. The settings are both reading options and mapping.
inline requirements::Contents imported(const QString& name, const QByteArray& content,
                                       const QVariantMap& settings = {}) {
    const Scratch scratch;
    return requirements::readDocument(scratch.write(name, content), settings, Progress())
        ->contents(settings, "s", Progress());
}

inline QString importError(const QString& name, const QByteArray& content, const QVariantMap& settings = {}) {
    return errorOf([&] { imported(name, content, settings); });
}

/// Each item as "id|name|text|created|components|field=value|…", without empty parts at the end.
inline QStringList itemLines(const requirements::Contents& contents) {
    QStringList lines;
    for (const requirements::Item& item : contents.items) {
        QStringList parts{item.key.id, item.name, item.text, item.createdAt ? io::isoDate(*item.createdAt) : QString(),
                          item.components.join(u'+')};
        for (const requirements::Field& field : item.fields) {
            parts << field.name + u'=' + field.value;
        }
        while (parts.back().isEmpty()) {
            parts.removeLast();
        }
        lines << parts.join(u'|');
    }
    return lines;
}

/// Each link as "from type to", with "?" after a proposal and "!" after a rejection.
inline QStringList linkLines(const requirements::Contents& contents) {
    QStringList lines;
    for (const requirements::LinkRecord& link : contents.links) {
        const char* mark = link.verdict == Verdict::Accepted ? "" : (link.verdict == Verdict::Rejected ? "!" : "?");
        lines << link.from + u' ' + link.type.name() + u' ' + link.to + mark;
    }
    return lines;
}

inline bool hasNote(const requirements::Contents& contents, const QString& part) {
    return !contents.notes.filter(part).isEmpty();
}

} // namespace lw::test
