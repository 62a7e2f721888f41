#pragma once

#include "core/engines/rules/record.h"
#include "core/io/table.h"

#include <QVariantMap>

namespace lw::rules {

/// A table from anywhere. Its columns become fields; an empty cell is a missing field.
struct NamedTable {
    QString name;
    io::Table table;
};

/// Each table is a pattern of its name, and a row's id is "name:line". The options are "date-order" and "decimal".
/// Throws Error if two tables have one name.
Data plainTables(const std::vector<NamedTable>& tables, const QVariantMap& options);

/// The rows of all the tables as one stream, sorted by the column; rows of equal time keep their order. The
/// options are the same. Throws Error at a row without a time.
Data streamOfTables(const std::vector<NamedTable>& tables, const QString& timeColumn, const QVariantMap& options);

} // namespace lw::rules
