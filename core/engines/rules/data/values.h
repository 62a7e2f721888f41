#pragma once

#include <QtGlobal>

#include <array>
#include <bit>
#include <optional>
#include <string_view>

/// How one text is read as a number, a time or a key.
namespace lw::rules {

/// Two kinds of NaN stand for the cells that have no number or time. Arithmetic need not keep them apart.
constexpr double emptyValue = std::bit_cast<double>(0x7FF8'0000'0000'0000ULL);
constexpr double unreadableValue = std::bit_cast<double>(0x7FF8'0000'0000'0001ULL);

constexpr bool isUnreadable(double value) {
    return std::bit_cast<quint64>(value) == std::bit_cast<quint64>(unreadableValue);
}

/// Returns the text without ASCII white space at its ends.
inline std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char sign) {
        return quint8(sign) <= ' ' && (sign == ' ' || (sign >= '\t' && sign <= '\r'));
    };
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Returns whether the text is blank, is NA, N/A, NULL or NaN in any letter case, or is a database dump's \N.
bool meansEmpty(std::string_view text);

/// Returns a number like -12.5 or 1e3. Otherwise it returns emptyValue if meansEmpty(), or else unreadableValue.
double numberIn(std::string_view text);

/// A time in UTC, as exact as it was written.
struct FineTime {
    /// Since 1970, as Record::time has them.
    qint64 milliseconds = 0;
    /// What the text gives beyond those. It is negative where a count of seconds or microseconds was rounded up.
    qint32 nanoseconds = 0;

    /// Returns milliseconds with a fraction, which tells today's times apart to a quarter of a microsecond.
    double value() const { return double(milliseconds) + nanoseconds / 1e6; }
    auto operator<=>(const FineTime&) const = default;
};

/// Reads the spellings that no option bears on, quickly: ISO 8601, INFUSE's, and whole seconds, milliseconds,
/// microseconds or nanoseconds since 1970.
std::optional<FineTime> plainTimeIn(std::string_view text);
/// Also reads a spreadsheet's count of days, and all that parseTimestamp() does.
std::optional<FineTime> fineTimeIn(std::string_view text);
/// Returns FineTime::nanoseconds for a time that is written so.
qint32 nanosecondsIn(std::string_view text);
/// Returns the value of fineTimeIn(), emptyValue or unreadableValue.
double timeIn(std::string_view text);

/// Takes the number for the seconds, milliseconds, microseconds or nanoseconds from 1970 to a time between 2001 and
/// 2100, and returns that unit in milliseconds. Returns 0 if it is none of these.
double unitSince1970(double number);

/// Returns whether the text is a number that a double would confuse with another id: 007, or more than 15 digits.
bool isDigitsOfId(std::string_view text);

using KeyScratch = std::array<char, 48>;

/// Returns a text that is equal for equal numbers, without rounding: "1" for 1.0, +1 and 1e+0. An id such as 007 or
/// 12E3, and a text that is no number, stay as they are. The data is null if meansEmpty(). The result may lie in the
/// scratch.
std::string_view numberKeyOf(std::string_view text, KeyScratch& scratch);

} // namespace lw::rules
