#pragma once

#include "core/engines/requirements/formats/import.h"
#include "core/engines/requirements/formats/roles.h"
#include "core/markup/marked_text.h"

#include <map>

namespace lw::requirements {

/// What the reader of a format makes of a file, before any mapping.
struct Records {
    QString formatName;
    /// The items, or a list of links.
    io::Table table;
    /// The links that the format keeps apart from its items, under names that are usual for their roles. Their ends
    /// are values of the column that is guessed to hold the ids.
    io::Table links;
    /// The columns that the format itself gives a role, in place of a guess. Those after the first stand in for it
    /// in a row where it is empty.
    std::map<Role, QStringList> preset;
    /// Each cell of the component column is one component, exactly as it stands.
    bool componentsAreSplit = false;
    /// This says what markup the texts in the table may still have.
    markup::Syntax syntax = markup::Syntax::Unknown;
    /// These are the effects of the formatting that the reader has removed, by the place of the row.
    QHash<qsizetype, io::TextEffects> effects;

    /// This gives a row its place in the document, if that is not the order of the rows.
    QHash<qsizetype, qint64> places;
    /// These two are passed on to Contents.
    QSet<QString> deleted;
    bool listsAllLinks = false;

    std::vector<LeftOut> leftOut;
    /// The file says that it has these columns, in a header or in its definitions, even if no row has a value in them.
    QStringList declaredColumns;

    /// Adds a row to `table`.
    void append(io::Row row, io::TextEffects effectsOnRow) {
        if (effectsOnRow.any() && !row.cells.empty()) {
            effects.insert(std::ssize(table.rows()), effectsOnRow);
        }
        table.append(std::move(row));
    }

    /// Adds a link to `links`. Empty values are left out.
    void addLink(qint64 line, const QString& from, const QString& to, const QString& type, const QString& note = {}) {
        io::Row row{.line = line};
        row.add(links.column(QStringLiteral("from_id")), from);
        row.add(links.column(QStringLiteral("to_id")), to);
        row.add(links.column(QStringLiteral("type")), type);
        row.add(links.column(QStringLiteral("note")), note);
        links.append(std::move(row));
    }
};

} // namespace lw::requirements
