#pragma once

#include "core/io/xlsx/xlsx_digit_mask.h"

namespace lw::io {

/// What a cell's format says about the number in it: a sheet stores dates and times as counts of days.
struct NumberFormat {
    enum class Kind : quint8 { Number, Date, DateAndTime, Time, Duration };

    /// One of the formats that a workbook uses without defining them.
    static NumberFormat builtIn(int id);
    /// From a code such as dd.mm.yyyy or 0000.
    static NumberFormat ofCode(const QString& code);

    /// A stored number as text: 2024-01-31, 2024-01-31T09:30:00Z, 09:30:00, or its digits.
    QString textOf(const QString& value, bool countsFrom1904) const;

    Kind kind = Kind::Number;
    /// The digits that a format such as 0000 pads whole numbers to.
    int digits = 0;
    DigitMask mask;
};

} // namespace lw::io
