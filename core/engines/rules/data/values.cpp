#include "core/engines/rules/data/values.h"

#include "core/engines/rules/record.h"
#include "core/io/tables/dates.h"

#include <QLocale>

#include <charconv>
#include <chrono>
#include <cmath>

namespace lw::rules {
namespace {

constexpr std::size_t exactDigits = 15;
constexpr std::array<double, exactDigits + 1> powersOfTen{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                          1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

bool isAsciiDigit(char sign) {
    return quint8(sign - '0') < 10;
}

std::size_t leadingDigits(std::string_view text) {
    return std::size_t(std::ranges::find_if_not(text, isAsciiDigit) - text.begin());
}

/// Both the digits and the power of ten are exact as doubles, so one division rounds as a full parser would.
std::optional<double> shortNumberIn(std::string_view digits) {
    if (digits.size() > exactDigits || !isAsciiDigit(digits[0])) {
        return std::nullopt;
    }
    qint64 whole = 0;
    std::size_t point = 0;
    for (std::size_t at = 0; at < digits.size(); ++at) {
        if (isAsciiDigit(digits[at])) {
            whole = whole * 10 + (digits[at] - '0');
        } else if (digits[at] == '.' && point == 0) {
            point = at + 1;
        } else {
            return std::nullopt;
        }
    }
    return point == 0 ? double(whole) : double(whole) / powersOfTen[digits.size() - point];
}

/// Returns the first so many digits as a number, as if zeros followed the last.
qint64 paddedDigits(std::string_view digits, std::size_t count) {
    qint64 value = 0;
    for (std::size_t at = 0; at < count; ++at) {
        value = value * 10 + (at < digits.size() ? digits[at] - '0' : 0);
    }
    return value;
}

/// Returns a large number if there are no two digits at that place.
inline unsigned twoDigitsAt(std::string_view text, std::size_t at) {
    return at + 1 < text.size() && isAsciiDigit(text[at]) && isAsciiDigit(text[at + 1])
               ? unsigned(text[at] - '0') * 10 + unsigned(text[at + 1] - '0')
               : 100'000;
}

/// Takes "", "Z", "+02" or "-05:30".
std::optional<qint64> minutesOfZone(std::string_view zone) {
    if (zone.empty() || zone == "Z") {
        return 0;
    }
    const unsigned hours = twoDigitsAt(zone, 1);
    const unsigned minutes = zone.size() == 3 ? 0 : twoDigitsAt(zone, 4);
    if ((zone[0] != '+' && zone[0] != '-') || hours > 14 || minutes > 59 ||
        (zone.size() != 3 && (zone.size() != 6 || zone[3] != ':'))) {
        return std::nullopt;
    }
    return (zone[0] == '-' ? -1 : 1) * qint64(hours * 60 + minutes);
}

/// Takes what follows the date: "T08:00:00.250Z", or INFUSE's " 08:00:00:250".
std::optional<FineTime> timeOfDayIn(std::string_view text) {
    const unsigned hour = twoDigitsAt(text, 1);
    const unsigned minute = twoDigitsAt(text, 4);
    const bool hasSeconds = text.size() > 6 && text[6] == ':';
    const unsigned second = hasSeconds ? twoDigitsAt(text, 7) : 0;
    if (hour > 23 || minute > 59 || second > 59 || text[3] != ':' || (text[0] != 'T' && text[0] != ' ')) {
        return std::nullopt;
    }
    std::string_view rest = text.substr(hasSeconds ? 9 : 6);
    qint64 nanoseconds = 0;
    if (hasSeconds && rest.size() > 1) {
        const std::size_t digits = leadingDigits(rest.substr(1));
        const bool isOfInfuse = rest[0] == ':' && text[0] == ' ' && digits == 3 && rest.size() == 4;
        if (isOfInfuse || ((rest[0] == '.' || rest[0] == ',') && digits > 0)) {
            nanoseconds = paddedDigits(rest.substr(1, digits), 9);
            rest.remove_prefix(digits + 1);
        }
    }
    const auto zone = minutesOfZone(rest);
    if (!zone) {
        return std::nullopt;
    }
    return FineTime{((hour * 60 + minute - *zone) * 60 + second) * 1000 + nanoseconds / 1'000'000,
                    qint32(nanoseconds % 1'000'000)};
}

/// The number of digits tells the unit, for any time from 1973 on.
std::optional<FineTime> epochTimeIn(std::string_view text) {
    const std::size_t digits = leadingDigits(text);
    const std::string_view fraction = text.substr(std::min(digits + 1, text.size()));
    if (digits < 9 || digits > 19 || digits % 3 == 2 || text[0] == '0' ||
        (digits < text.size() && (text[digits] != '.' || leadingDigits(fraction) != fraction.size()))) {
        return std::nullopt;
    }
    std::array<char, 20> all{};
    all.fill('0');
    std::ranges::copy(fraction.substr(0, all.size() - digits),
                      std::ranges::copy(text.substr(0, digits), all.data()).out);
    const std::size_t ofMilliseconds = 12 + digits % 3;
    const FineTime time{paddedDigits({all.data(), ofMilliseconds}, ofMilliseconds),
                        qint32(paddedDigits({all.data() + ofMilliseconds, 6}, 6))};
    // Such counts are rounded to the nearest millisecond, and stored verdicts depend on that.
    return time.nanoseconds < 500'000 ? time : FineTime{time.milliseconds + 1, time.nanoseconds - 1'000'000};
}

} // namespace

bool meansEmpty(std::string_view text) {
    text = trimmed(text);
    const auto is = [&](QByteArrayView word) { return word.compare(QByteArrayView(text), Qt::CaseInsensitive) == 0; };
    return text.empty() || text == "\\N" ||
           ((text[0] == 'N' || text[0] == 'n') && (is("NA") || is("N/A") || is("NULL") || is("NaN")));
}

double numberIn(std::string_view text) {
    std::string_view digits = trimmed(text);
    const bool negative = digits.starts_with('-');
    digits.remove_prefix(negative || digits.starts_with('+') ? 1 : 0);
    // from_chars would also take "inf", "nan" and a second sign.
    if (digits.empty() || (digits[0] != '.' && !isAsciiDigit(digits[0]))) {
        return meansEmpty(text) ? emptyValue : unreadableValue;
    }
    if (const auto quick = shortNumberIn(digits)) {
        return negative ? -*quick : *quick;
    }
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (end != digits.data() + digits.size()) {
        return unreadableValue;
    }
    if (error == std::errc::result_out_of_range) {
        number = QLocale::c().toDouble(toQString(digits));
    }
    return negative ? -number : number;
}

std::optional<FineTime> plainTimeIn(std::string_view text) {
    constexpr std::size_t dateLength = 10;
    if (text.size() < dateLength || text[4] != '-' || text[7] != '-') {
        return epochTimeIn(text);
    }
    const unsigned year = twoDigitsAt(text, 0) * 100 + twoDigitsAt(text, 2);
    const unsigned month = twoDigitsAt(text, 5);
    const unsigned day = twoDigitsAt(text, 8);
    if (year == 0 || year > 9999 || month > 12 || day > 31) {
        return std::nullopt;
    }
    const auto date = std::chrono::year(int(year)) / std::chrono::month(month) / std::chrono::day(day);
    const auto time = text.size() == dateLength ? FineTime() : timeOfDayIn(text.substr(dateLength));
    if (!time || !date.ok()) {
        return std::nullopt;
    }
    const qint64 days = std::chrono::sys_days(date).time_since_epoch().count();
    return FineTime{days * 86'400'000 + time->milliseconds, time->nanoseconds};
}

qint32 nanosecondsIn(std::string_view text) {
    if (const auto time = plainTimeIn(text)) {
        return time->nanoseconds;
    }
    for (std::size_t colon = text.find(':'); colon < text.size() && colon + 4 < text.size();
         colon = text.find(':', colon + 1)) {
        if (text[colon + 3] == '.' || text[colon + 3] == ',') {
            const std::string_view rest = text.substr(colon + 4);
            return qint32(paddedDigits(rest.substr(0, leadingDigits(rest)), 9) % 1'000'000);
        }
    }
    return 0;
}

std::optional<FineTime> fineTimeIn(std::string_view text) {
    text = trimmed(text);
    if (const auto time = plainTimeIn(text)) {
        return time;
    }
    if (std::ranges::none_of(text, isAsciiDigit)) {
        return std::nullopt;
    }
    if (const double day = numberIn(text); day >= io::firstLikelySerialDay && day < io::lastLikelySerialDay) {
        return FineTime{io::timeOfSerialDay(day)};
    }
    const auto time = parseTimestamp(text);
    return time ? std::optional(FineTime{*time, nanosecondsIn(text)}) : std::nullopt;
}

double timeIn(std::string_view text) {
    if (const auto plain = plainTimeIn(text)) {
        return plain->value();
    }
    if (meansEmpty(text)) {
        return emptyValue;
    }
    const auto time = fineTimeIn(text);
    return time ? time->value() : unreadableValue;
}

double unitSince1970(double number) {
    constexpr double earliest = 1e12;
    constexpr double latest = 4.1e12;
    for (const double unit : {1e3, 1.0, 1e-3, 1e-6}) {
        if (number * unit >= earliest && number * unit < latest) {
            return unit;
        }
    }
    return 0;
}

bool isDigitsOfId(std::string_view text) {
    if (text.size() > 1 && text[0] == '0') {
        return isAsciiDigit(text[1]) && leadingDigits(text) == text.size();
    }
    return text.size() > exactDigits && leadingDigits(text.substr(1)) == text.size() - 1;
}

std::string_view numberKeyOf(std::string_view text, KeyScratch& scratch) {
    if (meansEmpty(text)) {
        return {};
    }
    std::string_view key = trimmed(text);
    key.remove_prefix(key.starts_with('+') ? 1 : 0);
    const std::size_t sign = key.starts_with('-') ? 1 : 0;
    const std::size_t point = sign + leadingDigits(key.substr(sign));
    if (point > sign && point < key.size() && key[point] == '.' &&
        point + 1 + leadingDigits(key.substr(point + 1)) == key.size()) {
        const std::size_t last = key.find_last_not_of('0');
        key = key.substr(0, last == point ? point : last + 1);
    } else if (key.find_first_of(".+-", sign) != std::string_view::npos) {
        // A code such as 12E3 has neither a point nor a signed exponent, and is not 12000.
        const double number = numberIn(text);
        const auto [end, error] =
            std::to_chars(scratch.data(), scratch.data() + scratch.size(), number, std::chars_format::fixed);
        key = std::isfinite(number) && error == std::errc() ? std::string_view(scratch.data(), end) : text;
    }
    return key == "-0" ? key.substr(1) : key;
}

} // namespace lw::rules
