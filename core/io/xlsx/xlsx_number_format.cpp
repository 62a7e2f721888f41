#include "core/io/xlsx/xlsx_number_format.h"

#include "core/io/tables/dates.h"

#include <QRegularExpression>

#include <cmath>

namespace lw::io {
namespace {

/// Spreadsheets take 1900 for a leap year, and give this number to its 29 February.
constexpr double missingLeapDay = 60;

QString clockTextOf(double days) {
    const qint64 milliseconds = timeOfSerialDay(days) - timeOfSerialDay(0);
    const QTime rest = QTime(0, 0).addMSecs(int(milliseconds % 3'600'000));
    return QString::number(milliseconds / 3'600'000).rightJustified(2, u'0') +
           rest.toString(rest.msec() == 0 ? u":mm:ss" : u":mm:ss.zzz");
}

qint64 timeOfStoredDay(double day, bool countsFrom1904) {
    constexpr double daysFrom1900To1904 = 1462;
    if (countsFrom1904) {
        return timeOfSerialDay(day + daysFrom1900To1904);
    }
    return timeOfSerialDay(day < missingLeapDay ? day + 1 : day);
}

QString digitsOf(const QString& value, double number, int padding) {
    // Digits are taken as they stand, since a long id does not fit a double.
    static const QRegularExpression onlyDigits(R"(\A[1-9][0-9]*\z)");
    if (number >= 1e15 && value.contains(onlyDigits)) {
        return value.rightJustified(padding, u'0');
    }
    if (number >= 0 && number < 1e15 && number == std::floor(number)) {
        return QString::number(qint64(number)).rightJustified(padding, u'0');
    }
    // Spreadsheets keep 15 digits, and store 1.1 as 1.1000000000000001.
    return QString::number(number, 'g', 15);
}

} // namespace

NumberFormat NumberFormat::builtIn(int id) {
    // From 27 to 58 they are those of China, Japan and Korea, and from 71 on those of Thailand.
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (within(14, 17) || within(27, 31) || id == 36 || within(50, 58) || within(71, 74) || id == 81) {
        return {.kind = Kind::Date};
    }
    if (id == 2) {
        static const DigitMask twoDecimals(QStringLiteral("0.00"));
        return {.mask = twoDecimals};
    }
    if (id == 22 || id == 77) {
        return {.kind = Kind::DateAndTime};
    }
    if (id == 46 || id == 79) {
        return {.kind = Kind::Duration};
    }
    return {.kind = within(18, 21) || within(32, 35) || within(45, 47) || within(75, 80) ? Kind::Time : Kind::Number};
}

NumberFormat NumberFormat::ofCode(const QString& code) {
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|general|\[(?!(h+|m+|s+)\])[^\]]*\])");
    static const QRegularExpression day("[dy]|mmm");
    static const QRegularExpression time("[hs]");
    const QString signs = code.toLower().remove(literals);
    if (signs.contains(u'[')) {
        return {.kind = Kind::Duration};
    }
    if (signs.contains(day)) {
        return {.kind = signs.contains(time) ? Kind::DateAndTime : Kind::Date};
    }
    if (signs.contains(time)) {
        return {.kind = Kind::Time};
    }
    return {.digits = code.size() < 32 && code.count(u'0') == code.size() ? int(code.size()) : 0,
            .mask = DigitMask(code)};
}

QString NumberFormat::textOf(const QString& value, bool countsFrom1904) const {
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number)) {
        return value;
    }
    const bool isBeforeTheCalendar = number < 1 && !countsFrom1904;
    if (kind == Kind::Number || number < 0 || number >= lastSerialDay ||
        (kind == Kind::Date && number == 0 && isBeforeTheCalendar)) {
        return digitsOf(value, number, digits);
    }
    // A cell that shows only the time may hold a date too, which is kept.
    if (kind == Kind::Duration || isBeforeTheCalendar || (kind == Kind::Time && number < missingLeapDay)) {
        return clockTextOf(number);
    }
    const qint64 time = timeOfStoredDay(number, countsFrom1904);
    const bool isWholeDay = kind != Kind::DateAndTime && number == std::floor(number);
    return isWholeDay ? dateTimeOf(time).date().toString(Qt::ISODate) : isoDate(time);
}

} // namespace lw::io
