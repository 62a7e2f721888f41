#pragma once

#include <QPainter>

/// Painted text that is never cut short: it breaks between words, or within one that is longer than a line.
namespace lw::views {

int wrappedHeight(const QString& text, const QFont& font, int width);
void drawWrapped(QPainter& painter, const QRect& room, const QString& text);

} // namespace lw::views
