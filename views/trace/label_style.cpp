#include "views/trace/label_style.h"

#include "core/engines/versions/item_changes.h"

#include <QPainter>

namespace lw::views {

QColor labelColor(graphs::Label label) {
    switch (label) {
    case graphs::Label::Modified:
        return isDark() ? 0xf0c24b : 0xd99a00;
    case graphs::Label::Removed:
        return markColor(Mark::Rejected);
    case graphs::Label::Added:
        return isDark() ? 0x6cb6f5 : 0x0f6fc0;
    default:
        return tint(mutedColor(), 0.8);
    }
}

void paintLabelShape(QPainter& painter, graphs::Label label, const QPointF& centre, double radius) {
    const QPointF right(radius * 1.25, 0);
    const QPointF down(0, radius * 1.25);
    const bool isFilled = label == graphs::Label::Matched || label == graphs::Label::Modified;
    painter.setPen(isFilled ? QPen(Qt::NoPen) : QPen(labelColor(label), radius * 0.75, Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(labelColor(label));
    if (label == graphs::Label::Matched) {
        painter.drawEllipse(centre, radius * 0.8, radius * 0.8);
    } else if (label == graphs::Label::Modified) {
        painter.drawConvexPolygon(QPolygonF({centre - down, centre + right, centre + down, centre - right}));
    } else {
        const bool isCross = label == graphs::Label::Removed;
        for (const QPointF& arm : {isCross ? (right + down) * 0.75 : right, isCross ? (right - down) * 0.75 : down}) {
            painter.drawLine(centre - arm, centre + arm);
        }
    }
}

} // namespace lw::views
