#pragma once

#include "core/lists/rows.h"

#include <compare>

namespace lw::lists {

/// A number that a value is or spells. A whole number keeps all its digits, since ids have more than a double holds.
struct Number {
    double value = 0;
    std::optional<qint64> whole;

    std::partial_ordering compare(const Number& other) const {
        return whole && other.whole ? *whole <=> *other.whole : value <=> other.value;
    }
};

/// Returns the number that the value is, or that its whole text spells with a decimal point or comma.
std::optional<Number> numberIn(const Value& value);

/// The stretch of time that a typed year, month, day or time stands for.
struct Period {
    /// These count milliseconds since 1970, or since midnight for a time of day. The end is not part of it.
    qint64 begin = 0;
    qint64 end = 0;
    bool isOfAnyDay = false;

    /// Returns whether the moment lies before, within or after the period.
    std::partial_ordering placeOf(Moment moment) const;
};

/// Reads 2024, 2024-03, 2024-03-25, 2024-03-25T14:30, 14:30, or a day in another spelling that can be read in only one
/// way.
std::optional<Period> periodIn(const QString& text);

/// The orders of day, month and year in which a date can be read, with a bit for each io::DateOrder.
using DateOrders = quint8;
constexpr DateOrders everyDateOrder = 7;

/// What a text says if it is read as a date.
struct DateReading {
    /// The orders that give a day that exists, and those of them that are usual for the text's spelling.
    DateOrders possible = 0;
    DateOrders usual = 0;
    /// It is set if all the orders that were allowed and are possible agree.
    std::optional<Moment> moment;
};

DateReading dateIn(QStringView text, DateOrders allowed);

} // namespace lw::lists
