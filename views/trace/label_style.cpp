#include "views/trace/label_style.h"

#include "core/engines/versions/item_changes.h"

#include <QPainter>

namespace lw::views {
namespace {

graphs::Label labelLike(graphs::Change change) {
    using enum graphs::Label;
    return std::array{Matched, Matched, Matched, Matched, Modified, Removed, Added}.at(std::size_t(change));
}

} // namespace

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

QColor changeColor(graphs::Change change) {
    switch (change) {
    case graphs::Change::Moved:
        return isDark() ? 0xc79bf2 : 0x8a4fc4;
    case graphs::Change::Renamed:
        return isDark() ? 0x7fd18b : 0x2e7d32;
    case graphs::Change::Rewired:
        return isDark() ? 0x4fd6d0 : 0x14a8a8;
    default:
        return labelColor(labelLike(change));
    }
}

void paintChangeShape(QPainter& painter, graphs::Change change, const QPointF& centre, double radius) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(changeColor(change));
    if (change == graphs::Change::Moved) {
        painter.drawConvexPolygon(QPolygonF({centre + QPointF(1.2, 0) * radius, centre + QPointF(-0.9, 1.1) * radius,
                                             centre + QPointF(-0.9, -1.1) * radius}));
    } else if (change == graphs::Change::Renamed) {
        painter.drawRect(QRectF(centre - QPointF(0.9, 0.9) * radius, QSizeF(1.8, 1.8) * radius));
    } else if (change == graphs::Change::Rewired) {
        painter.setPen(QPen(changeColor(change), radius * 0.55));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
    } else {
        paintLabelShape(painter, labelLike(change), centre, radius);
    }
}

} // namespace lw::views
