#include "core/io/dates.h"

#include "core/base/tr.h"
#include "core/io/date_spelling.h"

#include <cmath>

namespace lw::io {
namespace {

constexpr double serialDayOf1970 = 25'569;
constexpr double millisecondsPerDay = 86'400'000;

using Spellings = std::vector<std::optional<DateSpelling>>;
using Orders = std::vector<DateOrder>;

Orders allowedOrders(const QString& choice) {
    if (choice == u"auto") {
        return {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst};
    }
    return {choice == u"dmy" ? DateOrder::DayFirst : (choice == u"mdy" ? DateOrder::MonthFirst : DateOrder::YearFirst)};
}

/// The cause takes the value and the column's name.
Error dateError(const Table& table, const Row& row, int column, const QString& cause) {
    return {table.locationOf(row), cause.arg(excerpt(row.first(column)), table.columns()[column])};
}

/// Takes each value apart, and leaves only the orders in which all of them are dates.
Spellings spellingsOf(const Table& table, int column, Orders& orders) {
    Spellings spellings;
    spellings.reserve(table.rows().size());
    for (const Row& row : table.rows()) {
        const QString& text = row.first(column);
        const auto& spelling = spellings.emplace_back(DateSpelling::of(text));
        if (!spelling && (meansNothing(text) || text == u"0")) {
            continue;
        }
        const auto fits = [&](DateOrder order) { return spelling && spelling->timeIn(order); };
        std::erase_if(orders, std::not_fn(fits));
        if (orders.empty()) {
            throw dateError(
                table, row, column,
                std::ranges::any_of(allowedOrders("auto"), fits)
                    ? adviceFor(
                          Tr::tr("\"%1\" in the column \"%2\" has its day and month in a different order than the "
                                 "dates above it, or than \"Date order\" says. Write all dates in the same order."),
                          Tr::tr("\"%1\" in the column \"%2\" has its day and month in a different order than the "
                                 "dates above it, or than --date-order says. Write all dates in the same order."))
                    : Tr::tr("\"%1\" in the column \"%2\" is not a date. Write it like 2024-01-31, or choose another "
                             "date column (or none)."));
        }
    }
    return spellings;
}

void preferUsualOrders(const Spellings& spellings, Orders& orders) {
    Orders usual = orders;
    for (const auto& spelling : spellings) {
        std::erase_if(usual, [&](DateOrder order) { return spelling && !spelling->isUsualIn(order); });
    }
    if (!usual.empty()) {
        orders = usual;
    }
}

} // namespace

Parameter dateOrderOption() {
    return {.key = keys::dateOrder,
            .label = Tr::tr("Date order"),
            .help = Tr::tr("The order of day, month and year in an ambiguous date such as 01/02/2024. By default it is "
                           "detected from the other dates in the column."),
            .byDefault = "auto",
            .choices = {{"auto", Tr::tr("automatic")},
                        {"dmy", Tr::tr("day, month, year")},
                        {"mdy", Tr::tr("month, day, year")},
                        {"ymd", Tr::tr("year, month, day")}}};
}

std::vector<std::optional<qint64>> readDates(const Table& table, int column, const QVariantMap& options) {
    Orders orders = allowedOrders(dateOrderOption().valueIn(options).toString());
    std::vector<std::optional<qint64>> times(table.rows().size());
    if (column == noColumn) {
        return times;
    }
    const Spellings spellings = spellingsOf(table, column, orders);
    preferUsualOrders(spellings, orders);
    for (std::size_t at = 0; at < times.size(); ++at) {
        if (!spellings[at]) {
            continue;
        }
        times[at] = spellings[at]->timeIn(orders.front());
        if (std::ranges::any_of(orders, [&](DateOrder order) { return spellings[at]->timeIn(order) != times[at]; })) {
            throw dateError(table, table.rows()[at], column,
                            adviceFor(Tr::tr("\"%1\" in the column \"%2\" can be read as more than one date. Choose "
                                             "the order of day, month and year under \"Date order\"."),
                                      Tr::tr("\"%1\" in the column \"%2\" can be read as more than one date. Set "
                                             "--date-order to dmy (day first), mdy (month first) or ymd.")));
        }
    }
    return times;
}

QDateTime dateTimeOf(qint64 time) {
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return epoch.addMSecs(time);
}

QString isoDate(qint64 time) {
    return dateTimeOf(time).toString(time % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs);
}

qint64 timeOfSerialDay(double day) {
    return std::llround((day - serialDayOf1970) * millisecondsPerDay);
}

double serialDayOf(qint64 time) {
    return double(time) / millisecondsPerDay + serialDayOf1970;
}

} // namespace lw::io
