#include "core/engines/rf2/date.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDate>
#include <QRegularExpression>

#include <charconv>
#include <memory>

namespace lw::rf2 {

Date parseDate(std::string_view text) {
    quint32 number = 0;
    const char* begin = std::to_address(text.begin());
    const char* end = std::to_address(text.end());
    if (text.size() != 8 || text.front() == '0' || std::from_chars(begin, end, number).ptr != end) {
        return Date::None;
    }
    const int month = int(number / 100 % 100);
    const int day = int(number % 100);
    const bool inEveryYear = month >= 1 && month <= 12 && day >= 1 && day <= 28;
    return inEveryYear || QDate::isValid(int(number / 10000), month, day) ? Date(number) : Date::None;
}

QString faultAsDate(const QString& text) {
    static const QRegularExpression eightDigits("^([1-9][0-9]{3})([0-9]{2})([0-9]{2})(T.*)?$");
    const QRegularExpressionMatch parts = eightDigits.match(text);
    if (!parts.hasMatch()) {
        return Tr::tr("a date must have eight digits (YYYYMMDD)");
    }
    if (parts.hasCaptured(4)) {
        return Tr::tr("it has a time of day; write only %1").arg(text.left(8));
    }
    const QDate first(parts.captured(1).toInt(), parts.captured(2).toInt(), 1);
    if (!first.isValid()) {
        return Tr::tr("there is no month %1 (the order is YYYYMMDD)").arg(parts.captured(2));
    }
    return Tr::tr("month %1 of %2 has no day %3").arg(parts.captured(2), parts.captured(1), parts.captured(3));
}

Date dateSetting(const QString& name, const QString& text) {
    const QString trimmed = text.trimmed();
    const Date date = parseDate(trimmed.toStdString());
    if (date == Date::None && !trimmed.isEmpty()) {
        throw Error(Tr::tr("%1 \"%2\" is not a date: %3.").arg(name, trimmed, faultAsDate(trimmed)));
    }
    return date;
}

QString toText(Date date) {
    return date == Date::None ? QString() : QString::number(quint32(date));
}

} // namespace lw::rf2
