#include "views/printing/typesetting.h"

namespace lw::document::typesetting {

void flow(Pages& pages, const QString& text, const TextStyle& style) {
    for (const TextLine& line : pages.wrap(text, style, pages.width())) {
        pages.need(line.height());
        pages.y = pages.put({line}, 0, pages.y);
    }
}

void head(Pages& pages, const Block& block, double following) {
    const TextLines lines = pages.wrap(block.title, styleOf(105, Tone::Plain, true), pages.width()) +
                            pages.wrap(block.text, styleOf(tableSize, Tone::Faint), pages.width());
    pages.y += lines.isEmpty() ? 0 : gap;
    pages.need(heightOf(lines) + padding + following);
    pages.y = pages.put(lines, 0, pages.y) + (lines.isEmpty() ? 0 : padding);
}

TextLines takeFitting(TextLines& lines, double length) {
    TextLines taken;
    while (!lines.isEmpty() && (length -= lines.first().height()) >= 0) {
        taken << lines.takeFirst();
    }
    return taken;
}

void setBox(Pages& pages, const QString& text, const TextStyle& style, const QColor& ground, const QColor& edge) {
    TextLines lines = pages.wrap(text, style, pages.width() - 2 * gap);
    while (!lines.isEmpty()) {
        pages.need(heightOf(lines.mid(0, 3)) + 3 * padding);
        const TextLines part = takeFitting(lines, pages.room() - 2 * padding);
        const double height = heightOf(part) + 2 * padding;
        pages.fill({0, pages.y, pages.width(), height}, ground);
        pages.fill({0, pages.y, 5 * hairline, height}, edge);
        pages.y = pages.put(part, gap, pages.y + padding) + padding;
    }
}

} // namespace lw::document::typesetting
