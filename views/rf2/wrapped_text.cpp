#include "views/rf2/wrapped_text.h"

#include <QTextLayout>

namespace lw::views {
namespace {

/// Gives the height.
int breakIntoLines(QTextLayout& layout, int width) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    const int lineHeight = QFontMetrics(layout.font()).height();
    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width, lineHeight));
        line.setPosition({0, qreal(height)});
        height += lineHeight;
    }
    layout.endLayout();
    return height;
}

} // namespace

int wrappedHeight(const QString& text, const QFont& font, int width) {
    QTextLayout layout(text, font);
    return breakIntoLines(layout, width);
}

void drawWrapped(QPainter& painter, const QRect& room, const QString& text) {
    QTextLayout layout(text, painter.font());
    breakIntoLines(layout, room.width());
    layout.draw(&painter, room.topLeft());
}

} // namespace lw::views
