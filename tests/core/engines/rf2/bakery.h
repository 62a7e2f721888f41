#pragma once

#include "core/engines/rf2/row.h"
#include "tests/support/files.h"

#include <QMap>

#include <vector>

namespace lw::test {

/// A small release to edit and write. Food and Tool are top-level concepts, Bread and Pie are Food, a Bun is Bread, and
/// a Roll is a Bun. All of it is dated 20240101, and the edits 20240701.
struct Bakery {
    struct Concept {
        rf2::Sctid id = rf2::Sctid::None;
        QString name;
        rf2::Date date{20240101};
        bool active = true;
        bool defined = false;
    };

    Bakery();

    /// Returns the id of the concept that was first called so.
    QString idOf(const QString& name) const { return toText(concepts[name].id); }
    /// Returns the concept, which it adds if there is none, with the date of the edits.
    Concept& edit(const QString& name);
    rf2::Row& isA(const QString& child, const QString& parent);
    rf2::Row& addParent(const QString& child, const QString& parent);
    void removeParent(const QString& child, const QString& parent);
    /// Writes the Snapshot files into a folder that is named after the date, and returns that folder.
    QString write(const Scratch& folder, const QString& date) const;

    QMap<QString, Concept> concepts;
    std::vector<rf2::Row> rows;
};

} // namespace lw::test
