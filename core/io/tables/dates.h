#pragma once

#include "core/base/parameter.h"
#include "core/io/tables/date_spelling.h"
#include "core/io/tables/table.h"

#include <QDateTime>

#include <optional>

/// A time is a count of milliseconds since 1970, in UTC.
namespace lw::io {

/// The "date-order" option.
Parameter dateOrderOption();

/// The time in each row's cell, or none where that is empty. The order of day and month is settled for the whole
/// column, by the option, by its values or by the table's other dates. Throws Error at a value that is no date, and if
/// the order stays open.
std::vector<std::optional<qint64>> readDates(const Table& table, int column, const QVariantMap& options);

struct DateColumn {
    int column = 0;
    /// This is empty if the order stays open, or if the dates have several.
    std::optional<DateOrder> order;
};

/// Returns the columns that mostly hold dates which do not start with their year. Orders are settled as by readDates().
std::vector<DateColumn> findDateColumns(const Table& table, const QVariantMap& options);

QDateTime dateTimeOf(qint64 time);
/// 2024-01-31T09:30:00Z, with milliseconds only if there are any.
QString isoDate(qint64 time);

/// Spreadsheets count days from 30 December 1899, up to the year 9999.
constexpr double lastSerialDay = 2'958'466;
/// A bare number is taken for such a day only from 1927 to 2173.
constexpr double firstLikelySerialDay = 1e4;
constexpr double lastLikelySerialDay = 1e5;
qint64 timeOfSerialDay(double day);
double serialDayOf(qint64 time);

} // namespace lw::io
