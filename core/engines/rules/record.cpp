#include "core/engines/rules/record.h"

#include "core/base/tr.h"
#include "core/io/tables/date_spelling.h"

#include <QDateTime>
#include <QTimeZone>

#include <charconv>
#include <chrono>

namespace lw::rules {
namespace {

std::optional<qint64> parseInfuseTimestamp(std::string_view text) {
    constexpr std::string_view separators = "-- :::";
    constexpr std::array<unsigned, 7> largest{9999, 12, 31, 23, 59, 59, 999};
    std::array<unsigned, 7> parts{};
    const char* at = text.data();
    const char* const end = at + text.size();
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (part > 0 && (at == end || *at != separators[part - 1])) {
            return std::nullopt;
        }
        const auto [next, error] = std::from_chars(part > 0 ? at + 1 : at, end, parts[part]);
        if (error != std::errc() || parts[part] > largest[part]) {
            return std::nullopt;
        }
        at = next;
    }
    const auto date = std::chrono::year(int(parts[0])) / std::chrono::month(parts[1]) / std::chrono::day(parts[2]);
    if (at != end || !date.ok()) {
        return std::nullopt;
    }
    const qint64 days = std::chrono::sys_days(date).time_since_epoch().count();
    return (((days * 24 + parts[3]) * 60 + parts[4]) * 60 + parts[5]) * 1000 + parts[6];
}

/// None for 13/02/2024 too: were it read, a rule would work for some days of a month and not for others.
std::optional<qint64> timeInEveryUsualOrder(std::string_view text) {
    // Alone, a small number may as well count seconds as a spreadsheet's days.
    constexpr double largestSerialDay = 1e5;
    if (bool isNumber = false; QByteArrayView(text).trimmed().toDouble(&isNumber) < largestSerialDay && isNumber) {
        return std::nullopt;
    }
    const auto spelling = io::DateSpelling::of(QString::fromUtf8(QByteArrayView(text)));
    if (!spelling) {
        return std::nullopt;
    }
    const auto time = spelling->timeIn(io::DateOrder::DayFirst);
    const auto agrees = [&](io::DateOrder order) {
        return !spelling->isUsualIn(order) || spelling->timeIn(order) == time;
    };
    return agrees(io::DateOrder::MonthFirst) && agrees(io::DateOrder::YearFirst) ? time : std::nullopt;
}

} // namespace

void Fields::add(std::string_view name, std::string_view value) {
    m_ends.push_back(quint32(m_text.append(name).size()));
    m_ends.push_back(quint32(m_text.append(value).size()));
}

void Fields::clear() {
    m_text.clear();
    m_ends.clear();
}

std::optional<std::string_view> Fields::find(std::string_view wanted) const {
    for (std::size_t field = size(); field-- > 0;) {
        // The first letters settle most comparisons without a call.
        if (const std::string_view each = name(field);
            (each.empty() || wanted.starts_with(each[0])) && each == wanted) {
            return value(field);
        }
    }
    return std::nullopt;
}

std::string Record::contextId() const {
    return id.empty() ? "ctx_" + std::to_string(number) : id;
}

std::string Record::printedId() const {
    if (id.empty()) {
        return std::to_string(number + 1);
    }
    constexpr std::string_view prefix = "ctx_";
    if (!id.starts_with(prefix)) {
        return id;
    }
    quint64 count = 0;
    std::from_chars(id.data() + prefix.size(), id.data() + id.size(), count);
    // ctx_07 is another id than ctx_7, and must not be printed like it.
    return id.substr(prefix.size()) == std::to_string(count) ? std::to_string(count + 1) : id;
}

QString Record::place() const {
    return line > 0 ? Tr::tr("line %1").arg(line) : toQString(id);
}

std::optional<qint64> parseTimestamp(std::string_view text) {
    const auto time = parseInfuseTimestamp(text);
    return time ? time : timeInEveryUsualOrder(text);
}

QString formatTimestamp(qint64 time) {
    return QDateTime::fromMSecsSinceEpoch(time, QTimeZone::utc()).toString(u"yyyy-MM-dd HH:mm:ss:zzz");
}

} // namespace lw::rules
