#pragma once

#include "core/document/document.h"
#include "views/printing/pages.h"

/// Sets a document's blocks on pages. A chart stays whole, a title stays with what it heads, and a table repeats its
/// header.
namespace lw::document::typesetting {

constexpr int smallSize = 72;
constexpr int tableSize = 80;
constexpr int bodySize = 88;
constexpr double padding = 45;
constexpr double gap = 90;
constexpr double hairline = 5;
constexpr QRgb pale = 0xf4f6f9;
constexpr QRgb ruleColor = 0xdde2e8;

using Cells = QList<TextLines>;

inline TextStyle styleOf(int size, Tone tone = Tone::Plain, bool isBold = false) {
    return {.size = size, .color = QColor(inkOf(tone)), .isBold = isBold};
}

inline TextStyle aligned(TextStyle style, Qt::Alignment alignment) {
    style.alignment = alignment;
    return style;
}

void flow(Pages& pages, const QString& text, const TextStyle& style);
/// The block's title and text, with room for so much of what follows.
void head(Pages& pages, const Block& block, double following);
void setBox(Pages& pages, const QString& text, const TextStyle& style, const QColor& ground, const QColor& edge);
/// Takes from the start as many lines as the length has room for.
TextLines takeFitting(TextLines& lines, double length);

void setFigures(Pages& pages, const Row& figures);
void setBars(Pages& pages, const Block& chart);
void setHistogram(Pages& pages, const Block& chart);

void setTable(Pages& pages, const Block& table, const Progress& progress);

} // namespace lw::document::typesetting
