#pragma once

#include <QString>

#include <string_view>

namespace lw::rf2 {

/// A release date, as the number that YYYYMMDD spells.
enum class Date : quint32 { None = 0 };

/// None unless the text is YYYYMMDD and the calendar has that day.
Date parseDate(std::string_view text);
/// What exactly keeps the text from being a date.
QString faultAsDate(const QString& text);
/// The date that a user typed for the named setting, or None for an empty text. Throws Error.
Date dateSetting(const QString& name, const QString& text);
/// Empty for None.
QString toText(Date date);

} // namespace lw::rf2
