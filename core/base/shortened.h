#pragma once

#include <QString>

namespace lw {

/// Returns at most so many UTF-16 units from the start of the text, without cutting a character in two.
inline QString startOf(const QString& text, qsizetype length) {
    return text.left(length < text.size() && text[length].isLowSurrogate() ? length - 1 : length);
}

/// Returns the text or, if it is longer than this, its start and an ellipsis.
inline QString shortened(const QString& text, qsizetype longest) {
    return text.size() > longest ? startOf(text, longest).trimmed() + u'…' : text;
}

} // namespace lw
