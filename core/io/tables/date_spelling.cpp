#include "core/io/tables/date_spelling.h"

#include "core/io/tables/date_words.h"
#include "core/io/tables/dates.h"

#include <QDate>

#include <cmath>

namespace lw::io {
namespace {

constexpr qint64 millisecondsPerMinute = 60'000;
constexpr qint64 millisecondsPerHour = 60 * millisecondsPerMinute;

std::optional<int> hoursOfZone(QStringView name) {
    struct Zone {
        QStringView name;
        int hours;
    };
    static constexpr std::array<Zone, 16> zones{{{u"Z", 0},
                                                 {u"UTC", 0},
                                                 {u"GMT", 0},
                                                 {u"CET", 1},
                                                 {u"CEST", 2},
                                                 {u"EET", 2},
                                                 {u"EEST", 3},
                                                 {u"JST", 9},
                                                 {u"EST", -5},
                                                 {u"EDT", -4},
                                                 {u"CST", -6},
                                                 {u"CDT", -5},
                                                 {u"MST", -7},
                                                 {u"MDT", -6},
                                                 {u"PST", -8},
                                                 {u"PDT", -7}}};
    for (const Zone& zone : zones) {
        if (name.compare(zone.name, Qt::CaseInsensitive) == 0) {
            return zone.hours;
        }
    }
    return std::nullopt;
}

std::optional<qint64> midnightOf(int year, int month, int day) {
    const QDate date(year, month, day);
    return date.isValid() ? std::optional(QDate(1970, 1, 1).daysTo(date) * 24 * millisecondsPerHour) : std::nullopt;
}

/// The kinds of number that stand for a date lie far apart in size, for any date from 1973 on.
std::optional<qint64> timeOfNumber(double number) {
    if (number >= firstLikelySerialDay && number < lastLikelySerialDay) {
        return timeOfSerialDay(number);
    }
    if (number >= 1e7 && number < 1e8) {
        const int digits = int(number);
        return midnightOf(digits / 10'000, digits / 100 % 100, digits % 100);
    }
    if (number >= 1e8 && number < 1e10) {
        return std::llround(number * 1000);
    }
    if (number >= 1e11 && number < 1e13) {
        return std::llround(number);
    }
    if (number >= 1e14 && number < 1e16) {
        return std::llround(number / 1000);
    }
    return std::nullopt;
}

} // namespace

/// Reads the numbers, words and time of day of a date in whatever order they come.
class DateSpelling::Scanner {
public:
    explicit Scanner(QStringView text) : m_rest(text) {}

    std::optional<DateSpelling> scan() {
        while (!m_rest.isEmpty()) {
            if (!readPart()) {
                return std::nullopt;
            }
        }
        if (m_date.m_numberCount != (m_date.m_namedMonth > 0 ? 2U : 3U)) {
            return std::nullopt;
        }
        if (m_half) {
            if (!m_hour || *m_hour > 12) {
                return std::nullopt;
            }
            m_hour = *m_hour % 12 + (m_half == HalfOfDay::Afternoon ? 12 : 0);
        }
        m_date.m_milliseconds += m_hour.value_or(0) * millisecondsPerHour;
        return m_date;
    }

private:
    bool readPart() {
        const QChar next = m_rest.front();
        if (next.isDigit()) {
            const Number number = takeNumber();
            return take(u':') ? readTime(number.value) : addNumber(number);
        }
        if (next.isLetter()) {
            return readWord();
        }
        m_rest = m_rest.sliced(1);
        if (m_hour && !m_afterTime && (next == u'+' || next == u'-' || next == u'−')) {
            return readOffset(next == u'+' ? 1 : -1);
        }
        if (m_date.m_numberCount == 1 && m_date.m_separator.isNull()) {
            m_date.m_separator = next;
        }
        return next.isSpace() || QStringView(u"-/.,").contains(next);
    }

    bool addNumber(Number number) {
        if (number.digits == 8 && m_date.m_numberCount == 0) {
            return addNumber({number.value / 10'000, 4}) && addNumber({number.value / 100 % 100, 2}) &&
                   addNumber({number.value % 100, 2});
        }
        if (m_date.m_numberCount == m_date.m_numbers.size()) {
            return number.digits == 6 && setTime(number.value / 10'000, number.value / 100 % 100, number.value % 100);
        }
        m_afterTime = m_hour.has_value();
        m_date.m_numbers[m_date.m_numberCount++] = number;
        return number.digits <= 2 || number.digits == 4;
    }

    bool readTime(int hour) {
        const Number minute = takeNumber();
        const Number second = take(u':') ? takeNumber() : Number{.digits = 2};
        if (m_rest.size() > 1 && m_rest[1].isDigit() && (take(u'.') || take(u','))) {
            const Number fraction = takeNumber();
            m_date.m_milliseconds += qint64(fraction.value * 1000.0 / std::pow(10, std::min(fraction.digits, 9)));
        }
        return minute.digits == 2 && second.digits == 2 && setTime(hour, minute.value, second.value);
    }

    bool setTime(int hour, int minute, int second) {
        m_date.m_milliseconds += minute * millisecondsPerMinute + second * 1000;
        return !std::exchange(m_hour, hour) && hour <= 24 && minute < 60 && second <= 60;
    }

    bool readOffset(int sign) {
        const Number number = takeNumber();
        const int hours = number.digits == 4 ? number.value / 100 : number.value;
        const int minutes = take(u':') ? takeNumber().value : (number.digits == 4 ? number.value % 100 : 0);
        m_date.m_milliseconds -= sign * (hours * millisecondsPerHour + minutes * millisecondsPerMinute);
        return number.digits > 0 && hours <= 14 && minutes < 60;
    }

    bool readWord() {
        qsizetype length = 0;
        while (length < m_rest.size() && m_rest[length].isLetter()) {
            ++length;
        }
        const QStringView word = m_rest.first(length);
        const bool mayBeHalf = !m_half && word != u"T" && word != u"Z";
        const int month = word.size() == 1 && word.front().isUpper() ? -1 : monthOfWord(word).value_or(-1);
        // Some languages put it before the time.
        if (const auto half =
                mayBeHalf && (month < 0 || (m_hour && !m_afterTime)) ? takeHalfOfDay(m_rest) : std::nullopt) {
            m_half = half;
            return true;
        }
        m_rest = m_rest.sliced(length);
        if (word == u"T") {
            return true;
        }
        if (const auto hours = m_hour ? hoursOfZone(word) : std::nullopt) {
            m_date.m_milliseconds -= *hours * millisecondsPerHour;
            return true;
        }
        return month == 0 || (month > 0 && std::exchange(m_date.m_namedMonth, month) == 0);
    }

    /// Its value is that of the first nine digits.
    Number takeNumber() {
        Number number;
        for (; !m_rest.isEmpty() && m_rest.front().isDigit(); m_rest = m_rest.sliced(1)) {
            if (++number.digits <= 9) {
                number.value = number.value * 10 + m_rest.front().digitValue();
            }
        }
        return number;
    }

    bool take(QChar sign) {
        const bool isNext = m_rest.startsWith(sign);
        m_rest = m_rest.sliced(isNext ? 1 : 0);
        return isNext;
    }

    QStringView m_rest;
    DateSpelling m_date;
    std::optional<int> m_hour;
    std::optional<HalfOfDay> m_half;
    /// A part of the date came after the time, so a dash is no longer the sign of a zone.
    bool m_afterTime = false;
};

std::optional<DateSpelling> DateSpelling::of(QStringView text) {
    constexpr qsizetype longest = 80;
    text = text.trimmed();
    if (text.size() > longest) {
        return std::nullopt;
    }
    if (auto spelled = Scanner(text).scan()) {
        return spelled;
    }
    DateSpelling number;
    number.m_instant = timeOfNumber(text.toString().replace(u',', u'.').toDouble());
    return number.m_instant ? std::optional(number) : std::nullopt;
}

std::optional<qint64> DateSpelling::timeIn(DateOrder order) const {
    if (m_instant) {
        return m_instant;
    }
    const std::size_t last = m_numberCount - 1;
    const bool yearFirst = m_numbers[0].digits == 4 || (order == DateOrder::YearFirst && m_numbers[last].digits < 4);
    const bool monthFirst = !yearFirst && order == DateOrder::MonthFirst && m_namedMonth == 0;
    const Number year = m_numbers[yearFirst ? 0 : last];
    const int day = m_numbers[yearFirst ? last : (monthFirst ? 1 : 0)].value;
    const int month = m_namedMonth > 0 ? m_namedMonth : m_numbers[monthFirst ? 0 : 1].value;
    const int century = year.digits == 4 ? 0 : (year.value < 70 ? 2000 : 1900);
    const auto midnight = year.digits > 1 ? midnightOf(century + year.value, month, day) : std::nullopt;
    return midnight ? std::optional(*midnight + m_milliseconds) : std::nullopt;
}

bool DateSpelling::needsRespelling() const {
    const bool isLikeVersion = m_separator == u'.' && m_namedMonth == 0 && m_numbers[2].digits < 4;
    const bool isPadded = m_numbers[0].digits == 2 && m_numbers[1].digits == 2;
    const bool isLikeCode = m_separator != u'/' && m_namedMonth == 0 && m_numbers[2].digits < 4 && !isPadded;
    return !m_instant && m_numbers[0].digits < 4 && !isLikeVersion && !isLikeCode;
}

bool DateSpelling::isUsualIn(DateOrder order) const {
    if (m_instant || m_numbers[0].digits == 4) {
        return true;
    }
    switch (order) {
    case DateOrder::DayFirst:
        return true;
    case DateOrder::MonthFirst:
        return m_namedMonth > 0 || m_separator != u'.';
    case DateOrder::YearFirst:
        return m_namedMonth == 0 && m_numbers[2].digits < 4 && m_separator == u'-';
    }
    return false;
}

} // namespace lw::io
