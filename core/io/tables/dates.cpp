#include "core/io/tables/dates.h"

#include "core/base/tr.h"
#include "core/io/tables/date_spelling.h"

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

/// Returns the first of the column's dates if most of its first values are dates that need respelling.
std::optional<DateSpelling> sampleDateOf(const Table& table, int column) {
    constexpr int valuesLookedAt = 20;
    std::optional<DateSpelling> sample;
    int values = 0;
    int dates = 0;
    for (auto row = table.rows().begin(); row != table.rows().end() && values < valuesLookedAt; ++row) {
        if (const QString& text = row->first(column); !meansNothing(text)) {
            const auto spelling = DateSpelling::of(text);
            ++values;
            dates += spelling ? 1 : 0;
            sample = !sample && spelling && spelling->needsRespelling() ? spelling : sample;
        }
    }
    return dates * 2 >= values ? sample : std::nullopt;
}

/// Takes apart the values that are dates, and leaves only the orders in which all of those are.
Spellings datesAmong(const Table& table, int column, Orders& orders) {
    const Orders all = allowedOrders("auto");
    Spellings spellings;
    for (const Row& row : table.rows()) {
        const auto spelling = DateSpelling::of(row.first(column));
        const auto fits = [&](DateOrder order) { return spelling && spelling->timeIn(order); };
        if (std::ranges::any_of(all, fits)) {
            std::erase_if(orders, std::not_fn(fits));
            spellings.push_back(spelling);
        }
    }
    return spellings;
}

bool isOpenIn(const std::optional<DateSpelling>& date, const Orders& orders) {
    return date && std::ranges::any_of(
                       orders, [&](DateOrder order) { return date->timeIn(order) != date->timeIn(orders.front()); });
}

/// For each separator, the orders in which all the columns of dates that have it can be read.
using OrdersBySeparator = QHash<QChar, Orders>;

OrdersBySeparator ordersOfTable(const Table& table) {
    OrdersBySeparator orders;
    for (int column = 0; column < table.columns().size(); ++column) {
        if (const auto sample = sampleDateOf(table, column)) {
            Orders fitting = orders.value(sample->separator(), allowedOrders("auto"));
            datesAmong(table, column, fitting);
            orders.insert(sample->separator(), fitting);
        }
    }
    return orders;
}

/// Narrows the orders to the usual ones, and then by the table's other columns, which are looked at only once and only
/// if need be. Returns the place of the first date that is still open.
std::optional<std::size_t> narrowOrders(const Table& table, const Spellings& spellings, Orders& orders,
                                        std::optional<OrdersBySeparator>& ofTable) {
    preferUsualOrders(spellings, orders);
    for (std::size_t at = 0; at < spellings.size() && orders.size() > 1; ++at) {
        const auto& date = spellings[at];
        if (!date || !isOpenIn(date, orders)) {
            continue;
        }
        if (!ofTable) {
            ofTable = ordersOfTable(table);
        }
        const Orders shown = ofTable->value(date->separator());
        std::erase_if(orders, [&](DateOrder order) { return std::ranges::count(shown, order) == 0; });
        if (orders.empty() || isOpenIn(date, orders)) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace

Parameter dateOrderOption() {
    return {.key = keys::dateOrder,
            .label = Tr::tr("Date order"),
            .help = Tr::tr("The order of day, month and year in an ambiguous date such as 01/02/2024. By default it is "
                           "detected from the other dates in the table."),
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
    std::optional<OrdersBySeparator> ofTable;
    if (const auto open = narrowOrders(table, spellings, orders, ofTable)) {
        throw dateError(table, table.rows()[*open], column,
                        adviceFor(Tr::tr("\"%1\" in the column \"%2\" can be read as more than one date. Choose "
                                         "the order of day, month and year under \"Date order\"."),
                                  Tr::tr("\"%1\" in the column \"%2\" can be read as more than one date. Set "
                                         "--date-order to dmy (day first), mdy (month first) or ymd.")));
    }
    std::ranges::transform(spellings, times.begin(),
                           [&](const auto& date) { return date ? date->timeIn(orders.front()) : std::nullopt; });
    return times;
}

std::vector<DateColumn> findDateColumns(const Table& table, const QVariantMap& options) {
    std::vector<DateColumn> found;
    std::optional<OrdersBySeparator> ofTable;
    for (int column = 0; column < table.columns().size(); ++column) {
        if (sampleDateOf(table, column)) {
            Orders orders = allowedOrders(dateOrderOption().valueIn(options).toString());
            const Spellings spellings = datesAmong(table, column, orders);
            const bool isSettled = !orders.empty() && !narrowOrders(table, spellings, orders, ofTable);
            found.push_back({column, isSettled ? std::optional(orders.front()) : std::nullopt});
        }
    }
    return found;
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
