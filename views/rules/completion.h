#pragma once

#include <QMap>
#include <QStringList>

namespace lw::views {

/// Holds the fields of each table and stream, by its name.
using FieldsOfData = QMap<QString, QStringList>;

/// Holds the names that could stand at the cursor, sorted, and how much of one has been typed.
struct Completion {
    QStringList names;
    QString typed;
};

/// Offers keywords, functions, data, or the fields of the table that a variable ranges over. The text need not compile.
Completion completionAt(const QString& text, qsizetype cursor, const FieldsOfData& data);

} // namespace lw::views
