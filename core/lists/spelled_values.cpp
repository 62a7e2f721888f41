#include "core/lists/spelled_values.h"

#include "core/io/tables/date_spelling.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <charconv>
#include <cmath>

namespace lw::lists {
namespace {

constexpr std::size_t longestNumber = 40;
constexpr qint64 millisecondsInDay = 86'400'000;

template <typename Letter>
std::optional<Number> numberSpelledBy(std::basic_string_view<Letter> text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    if (text.empty() || text.size() > longestNumber || text.back() < '0' || text.back() > '9') {
        return std::nullopt;
    }
    std::array<char, longestNumber> letters{};
    std::ranges::transform(text, letters.begin(), [](Letter letter) { return letter > 'z' ? '?' : char(letter); });
    // A comma before three digits may part thousands, so such a text is no number.
    if (const std::size_t comma = text.find(','); comma != text.npos && comma + 4 != text.size()) {
        letters.at(comma) = '.';
    }
    const char* end = letters.data() + text.size();
    const auto readsAll = [&](auto& number) {
        const auto [stop, error] = std::from_chars(letters.data(), end, number);
        return stop == end && error == std::errc();
    };
    if (qint64 whole = 0; readsAll(whole)) {
        return Number{double(whole), whole};
    }
    double value = 0;
    return readsAll(value) ? std::optional(Number{value}) : std::nullopt;
}

qint64 startOf(QDate day) {
    return day.startOfDay(QTimeZone::utc()).toMSecsSinceEpoch();
}

/// A time is as long as its last part: 14:30 lasts a minute.
std::optional<Period> timeOfDayIn(const QString& text) {
    static const QRegularExpression clock(
        QRegularExpression::anchoredPattern(R"((\d\d?):(\d\d)(?::(\d\d)(?:[.:](\d\d\d))?)?Z?)"));
    const QRegularExpressionMatch match = clock.match(text);
    const QTime time(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt(),
                     match.captured(4).toInt());
    if (!match.hasMatch() || !time.isValid()) {
        return std::nullopt;
    }
    const qint64 length = std::array{60'000, 1000, 1}.at(std::size_t(match.lastCapturedIndex() - 2));
    return Period{time.msecsSinceStartOfDay(), time.msecsSinceStartOfDay() + length, true};
}

std::optional<Period> daysIn(const QString& text) {
    static const QRegularExpression months(QRegularExpression::anchoredPattern(R"((\d{4})(?:-(\d\d?))?)"));
    if (const auto match = months.match(text); match.hasMatch()) {
        const bool hasMonth = match.lastCapturedIndex() == 2;
        const QDate first(match.captured(1).toInt(), hasMonth ? match.captured(2).toInt() : 1, 1);
        return first.isValid() ? std::optional(Period{startOf(first), startOf(first.addMonths(hasMonth ? 1 : 12))})
                               : std::nullopt;
    }
    if (numberIn(QStringView(text))) {
        return std::nullopt;
    }
    const DateOrders usual = dateIn(text, everyDateOrder).usual;
    const std::optional<Moment> day = dateIn(text, usual == 0 ? everyDateOrder : usual).moment;
    if (!day) {
        return std::nullopt;
    }
    return Period{day->milliseconds, day->milliseconds + (text.contains(u':') ? 1000 : millisecondsInDay)};
}

} // namespace

std::optional<Number> numberIn(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return std::isnan(*number) ? std::nullopt : std::optional(Number{*number});
    }
    if (const auto* utf8 = std::get_if<std::string_view>(&value)) {
        return numberSpelledBy(*utf8);
    }
    if (std::holds_alternative<Moment>(value)) {
        return std::nullopt;
    }
    const auto* view = std::get_if<QStringView>(&value);
    const QStringView text = view ? *view : QStringView(*std::get<const QString*>(value));
    return numberSpelledBy(std::u16string_view(text.utf16(), std::size_t(text.size())));
}

std::partial_ordering Period::placeOf(Moment moment) const {
    const qint64 time = isOfAnyDay ? (moment.milliseconds % millisecondsInDay + millisecondsInDay) % millisecondsInDay
                                   : moment.milliseconds;
    return time <=> std::clamp(time, begin, end - 1);
}

std::optional<Period> periodIn(const QString& text) {
    if (const auto time = timeOfDayIn(text)) {
        return time;
    }
    static const QRegularExpression dayAndTime(R"(^(.+\d)[T ](\d\d?:[\d:.]+Z?)$)");
    const QRegularExpressionMatch match = dayAndTime.match(text);
    if (!match.hasMatch()) {
        return daysIn(text);
    }
    const std::optional<Period> day = daysIn(match.captured(1));
    const std::optional<Period> time = timeOfDayIn(match.captured(2));
    return day && time ? std::optional(Period{day->begin + time->begin, day->begin + time->end}) : std::nullopt;
}

DateReading dateIn(QStringView text, DateOrders allowed) {
    constexpr qsizetype longestDate = 64;
    const auto spelling = text.size() <= longestDate ? io::DateSpelling::of(text) : std::nullopt;
    DateReading reading;
    bool agrees = true;
    for (const auto order : {io::DateOrder::DayFirst, io::DateOrder::MonthFirst, io::DateOrder::YearFirst}) {
        const auto bit = DateOrders(1U << unsigned(order));
        if (const std::optional<qint64> time = spelling ? spelling->timeIn(order) : std::nullopt) {
            reading.possible |= bit;
            reading.usual |= spelling->isUsualIn(order) ? bit : 0;
            if ((allowed & bit) != 0) {
                agrees = agrees && (!reading.moment || reading.moment->milliseconds == *time);
                reading.moment = Moment{*time};
            }
        }
    }
    if (!agrees) {
        reading.moment.reset();
    }
    return reading;
}

} // namespace lw::lists
