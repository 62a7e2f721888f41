#include "core/io/xlsx/xlsx_digit_mask.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw::io {
namespace {

constexpr QChar paddedPlace(0xE000);
constexpr QChar optionalPlace(0xE001);
constexpr QChar decimalPlace(0xE002);

bool isDigitPlace(QChar sign) {
    return sign == paddedPlace || sign == optionalPlace;
}

/// Returns the code's first section with its literals unquoted and its places marked, or nothing for an amount.
QString placesOf(const QString& code) {
    static const QRegularExpression token(
        R"re("([^"]*)"|\\(.)|[_*].|\[[A-Za-z]+\d*\]|(general|[0#@.;])|([^"\[,%?/e]))re",
        QRegularExpression::CaseInsensitiveOption);
    QString places;
    for (qsizetype at = 0; at < code.size();) {
        const auto match =
            token.match(code, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch()) {
            return {};
        }
        const QString sign = match.captured(3);
        if (sign == u";") {
            break;
        }
        if (sign.isEmpty()) {
            places += match.captured(1) + match.captured(2) + match.captured(4);
        } else if (sign == u".") {
            places += decimalPlace;
        } else {
            places += sign == u"0" ? paddedPlace : optionalPlace;
        }
        at = match.capturedEnd();
    }
    const bool isMoney =
        std::ranges::any_of(places, [](QChar sign) { return sign.category() == QChar::Symbol_Currency; });
    return isMoney || places.count(decimalPlace) > 1 ? QString() : places.trimmed();
}

/// Fills the places from the right. The first place takes all the digits that are left.
QString filledPlaces(QString places, QString digits) {
    qsizetype left = std::ranges::count_if(places, isDigitPlace);
    for (qsizetype at = places.size() - 1; at >= 0; --at) {
        if (isDigitPlace(places.at(at))) {
            const QString taken = --left == 0 ? digits : digits.right(1);
            digits.chop(taken.size());
            places.replace(at, 1, taken.isEmpty() && places.at(at) == paddedPlace ? QStringLiteral("0") : taken);
        }
    }
    return places;
}

} // namespace

DigitMask::DigitMask(const QString& code) {
    constexpr qsizetype longestCode = 64;
    const QString places = code.size() <= longestCode ? placesOf(code) : QString();
    const auto first = std::ranges::find_if(places, isDigitPlace) - places.begin();
    const qsizetype end = std::max(places.lastIndexOf(paddedPlace), places.lastIndexOf(optionalPlace)) + 1;
    if (std::ranges::all_of(places, isDigitPlace) || end == 0) {
        return;
    }
    const qsizetype point = places.left(end).indexOf(decimalPlace);
    m_whole = places.left(point < 0 ? end : point);
    m_suffix = places.sliced(end).replace(decimalPlace, u'.');
    m_decimals = point < 0 ? 0 : places.sliced(point).count(paddedPlace);
    m_takesText = code.section(u';', 0, 0).contains(u'@');
    // "EUR "0 is an amount, but "REQ "000 and "R"0 are codes.
    const QString prefix = places.left(first);
    const bool isPadded = m_whole.count(paddedPlace) > 1 && !std::ranges::all_of(m_whole, isDigitPlace);
    const bool isNamed =
        std::ranges::any_of(prefix, [](QChar sign) { return sign.isLetter(); }) && !prefix.endsWith(u' ');
    m_makesCodes = point < 0 && (isPadded || isNamed);
    if (std::ranges::none_of(m_whole, isDigitPlace)) {
        m_whole.clear();
    }
}

QString DigitMask::shownFor(const QString& value, bool isNumber) const {
    static const QRegularExpression plain(R"(\A\d+(\.\d+)?\z)");
    if (m_whole.isEmpty() || value.isEmpty() || (isNumber ? !value.contains(plain) : !m_takesText)) {
        return {};
    }
    if (!isNumber) {
        return filledPlaces(m_whole, value) + m_suffix;
    }
    const QString decimals = value.section(u'.', 1).leftJustified(m_decimals, u'0');
    return filledPlaces(m_whole, value.section(u'.', 0, 0)) + (decimals.isEmpty() ? QString() : u'.' + decimals) +
           m_suffix;
}

} // namespace lw::io
