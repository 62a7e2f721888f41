#pragma once

#include <QStringView>

#include <optional>

/// The words in dates, in the languages that trackers and spreadsheets commonly write. They come from Qt's locale data.
namespace lw::io {

/// Returns the number of the month that the word names, 0 for a word that says nothing about the date, or else none.
std::optional<int> monthOfWord(QStringView word);

enum class HalfOfDay : quint8 { Morning, Afternoon };

/// Takes "PM", "a. m." or the like off the start of the text, if it is there.
std::optional<HalfOfDay> takeHalfOfDay(QStringView& text);

} // namespace lw::io
