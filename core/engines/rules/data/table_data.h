#pragma once

#include "core/engines/rules/data/table.h"
#include "core/io/tables/table.h"

namespace lw::rules {

/// Returns the rows of a table from anywhere, without a last row of totals. Its columns become fields, and an empty
/// cell is a missing field. The options are "date-order" and "decimal".
std::shared_ptr<StoredRows> rowsOfTable(io::Table table, const QVariantMap& options);

/// Returns whether the last row is no total after all: each of its columns after the first holds only plain numbers,
/// and in none is the last their sum, mean or count.
bool contradictsTotals(std::size_t rows, std::size_t columns,
                       const std::function<std::string(std::size_t row, std::size_t column)>& textAt);

/// Returns these records as rows. The fields are those given, and then any others that a record has.
std::shared_ptr<StoredRows> rowsOfRecords(Records records, const QStringList& fields = {});

/// Returns what io needs to recognise a header: whether a name is one that TableSetup::time gives.
std::function<bool(const QString&)> timeNameTest(const QString& time);

} // namespace lw::rules
