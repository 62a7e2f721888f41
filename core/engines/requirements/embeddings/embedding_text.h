#pragma once

#include "core/engines/requirements/item.h"

namespace lw::requirements {

/// Small sentence models take at most 512 tokens, and were trained on fewer. The time also grows with the length.
constexpr qsizetype embeddedLetters = 500;

/// Returns all that a server gets of an item: the start of its name and text, without the passwords of addresses. It
/// is empty if the item has neither.
QString embeddingTextOf(const Item& item);

/// Returns at most so many UTF-16 units from the start of the text, without half a character or a space at the end.
QString startOfText(const QString& text, qsizetype length);

} // namespace lw::requirements
