#pragma once

#include <QStringView>

#include <array>
#include <optional>

namespace lw::io {

/// The order of the numbers in a date such as 01/02/03.
enum class DateOrder : quint8 { DayFirst, MonthFirst, YearFirst };

/// A date taken apart, which may yet be read in more than one order.
class DateSpelling {
public:
    /// None if the text is not spelled like a date.
    static std::optional<DateSpelling> of(QStringView text);

    /// Milliseconds since 1970, or none if no such day exists. A time without a zone is taken as UTC. The order counts
    /// only where the spelling leaves it open.
    std::optional<qint64> timeIn(DateOrder order) const;
    /// Whether people who write dates so commonly mean this order: 01.02.2024 has the day first.
    bool isUsualIn(DateOrder order) const;
    /// Whether it does not start with its year, and could not as well be a number, a code or a version such as 1.2.10.
    bool needsRespelling() const;
    /// The character after the first number. Dates of one file that share it were written in one order.
    QChar separator() const { return m_separator; }

private:
    class Scanner;

    struct Number {
        int value = 0;
        int digits = 0;
    };

    std::array<Number, 3> m_numbers;
    std::size_t m_numberCount = 0;
    int m_namedMonth = 0;
    QChar m_separator;
    /// What the time of day and the zone add to midnight UTC.
    qint64 m_milliseconds = 0;
    /// For a date that is one number, which has no order.
    std::optional<qint64> m_instant;
};

} // namespace lw::io
