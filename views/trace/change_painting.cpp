#include "views/trace/change_painting.h"

#include "views/trace/label_style.h"
#include "views/widgets/parts.h"

#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace lw::views {
namespace {

/// Returns a curve between two discs. Each change bends by another amount, so that no tie hides another.
QPainterPath curveOf(const ChangeScene& scene, const graphs::FoldedGraph::Tie& tie) {
    const ChangeScene::Spot& from = scene.spots[tie.from];
    const ChangeScene::Spot& to = scene.spots[tie.to];
    constexpr std::array bends{0.02, 0.06, 0.0, 0.0, -0.07, -0.12, 0.13};
    const QPointF along = to.centre - from.centre;
    const QPointF control =
        from.centre + along / 2 + QPointF(along.y(), -along.x()) * bends.at(std::size_t(tie.change));
    const auto rimOf = [&](const ChangeScene::Spot& spot) {
        QLineF ray(spot.centre, control);
        ray.setLength(std::min(ray.length(), spot.radius + 2));
        return ray.p2();
    };
    QPainterPath curve(rimOf(from));
    curve.quadTo(control, rimOf(to));
    return curve;
}

void paintTie(QPainter& painter, const ChangeScene& scene, const graphs::FoldedGraph::Tie& tie, qint64 largestMove) {
    const bool isMove = tie.change == graphs::Change::Moved;
    const bool isContext = tie.change == graphs::Change::Unchanged;
    const double width = isMove ? 1.2 + 4 * std::sqrt(double(tie.count) / double(largestMove)) : (isContext ? 0 : 1.2);
    const QColor color = tint(changeColor(tie.change), isContext ? 0.3 : 0.65);
    const QPainterPath curve = curveOf(scene, tie);
    const QPointF tip = curve.currentPosition();
    QLineF shaft(tip, curve.elementAt(2));
    shaft.setLength(1);
    const QPointF back = shaft.p2() - tip;
    const bool hasHead = (isMove || scene.labelling->comparison().directed()) && !back.isNull();
    const double head = 5.5 + 1.3 * width;
    QPainterPath line = curve;
    if (hasHead) {
        const QPointF across(-back.y(), back.x());
        line.setElementPositionAt(3, tip.x() + back.x() * head * 0.8, tip.y() + back.y() * head * 0.8);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawConvexPolygon(
            QPolygonF({tip, tip + (back + across * 0.45) * head, tip + (back - across * 0.45) * head}));
    }
    painter.strokePath(
        line, QPen(color, width, tie.change == graphs::Change::Removed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
}

/// Writes a text with its middle at the point, on a ground that keeps lines from running through it.
QRectF writeAt(QPainter& painter, const QPointF& middle, const QString& text, const QColor& color, QColor ground) {
    QRectF box({}, painter.fontMetrics().size(Qt::TextSingleLine, text));
    box.moveCenter(middle);
    ground.setAlphaF(ground.alphaF() * 0.8F);
    painter.fillRect(box.adjusted(-1, 2, 1, -1), ground);
    painter.setPen(color);
    painter.drawText(box, Qt::TextSingleLine | Qt::TextDontClip, text);
    return box;
}

/// Writes each tie's count where it covers nothing, or not at all.
void paintCounts(QPainter& painter, const ChangeScene& scene, const ChangeFocus& focus, const QPalette& palette) {
    auto taken = mapped(scene.spots, &ChangeScene::Spot::box);
    for (const graphs::FoldedGraph::Tie& tie : scene.folded.ties) {
        const bool isWanted = focus.pointedAt == graphs::none
                                  ? tie.change == graphs::Change::Moved
                                  : scene.folded.level != graphs::FoldedGraph::Level::Nodes &&
                                        (tie.from == focus.pointedAt || tie.to == focus.pointedAt);
        QRectF box({}, painter.fontMetrics().size(Qt::TextSingleLine, countText(tie.count)));
        for (const double share : {0.6, 0.5, 0.7, 0.4, 0.8, 0.3}) {
            box.moveCenter(curveOf(scene, tie).pointAtPercent(share));
            if (isWanted && std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
                taken << writeAt(painter, box.center(), countText(tie.count), changeColor(tie.change),
                                 palette.color(QPalette::Base));
                break;
            }
        }
    }
}

/// A group is a ring with a sector for each change, around the number of its subjects.
void paintGroup(QPainter& painter, const graphs::FoldedGraph::Unit& unit, const ChangeScene::Spot& spot,
                const QPalette& palette) {
    const double thickness = 1.5 + spot.radius / 6;
    const double middle = spot.radius - thickness / 2;
    const QRectF ring(spot.centre - QPointF(middle, middle), QSizeF(2 * middle, 2 * middle));
    painter.setBrush(palette.base());
    painter.setPen(unit.subjects.empty() ? QPen(changeColor(graphs::Change::Unchanged), 1.5) : QPen(Qt::NoPen));
    painter.drawEllipse(ring);
    if (unit.subjects.empty()) {
        return;
    }
    constexpr double turn = 360 * 16;
    double start = turn / 4;
    for (const graphs::Change change : graphs::allChanges) {
        const double span = -turn * double(unit.counts.at(std::size_t(change))) / double(unit.subjects.size());
        painter.setPen(QPen(changeColor(change), thickness, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(ring, int(start), int(start + span) - int(start));
        start += span;
    }
    writeAt(painter, spot.centre, countText(std::ssize(unit.subjects)), palette.color(QPalette::Text), Qt::transparent);
}

void paintUnit(QPainter& painter, const ChangeScene& scene, graphs::Index number, const QPalette& palette) {
    const graphs::FoldedGraph::Unit& unit = scene.folded.units[number];
    const ChangeScene::Spot& spot = scene.spots[number];
    const bool isContext = unit.subjects.empty() && unit.departures == 0;
    if (unit.row == graphs::none) {
        paintGroup(painter, unit, spot, palette);
    } else {
        paintChangeShape(painter, spot.change, spot.centre, spot.radius * (isContext ? 0.65 : 1));
    }
    const double line = scene.canvas.lineHeight;
    const QPointF below = spot.centre + QPointF(0, spot.radius + line / 2 + 1);
    if (!spot.detail.isEmpty()) {
        writeAt(painter, below + QPointF(0, 0.85 * line), spot.detail, mutedColor(), palette.color(QPalette::Base));
    }
    writeAt(painter, below, spot.caption, isContext ? mutedColor() : palette.color(QPalette::Text),
            palette.color(QPalette::Base));
}

void paintChangeLegend(QPainter& painter, const ChangeScene& scene) {
    const double line = scene.canvas.lineHeight;
    QPointF at(line * 0.75, scene.canvas.size.height() + 0.6 * line);
    for (const graphs::Change change : graphs::allChanges) {
        const auto isIn = [&](const graphs::FoldedGraph::Unit& unit) {
            return unit.counts.at(std::size_t(change)) > 0;
        };
        const bool isOfNode = scene.folded.level == graphs::FoldedGraph::Level::Nodes &&
                              std::ranges::count(scene.spots, change, &ChangeScene::Spot::change) > 0;
        if (isOfNode || std::ranges::any_of(scene.folded.units, isIn) ||
            std::ranges::count(scene.folded.ties, change, &graphs::FoldedGraph::Tie::change) > 0) {
            const QString word = changeInPicture(scene, change);
            paintChangeShape(painter, change, at, 0.28 * line);
            painter.setPen(mutedColor());
            painter.drawText(at + QPointF(line * 0.6, painter.fontMetrics().capHeight() / 2.0), word);
            at.rx() += painter.fontMetrics().horizontalAdvance(word) + 1.7 * line;
        }
    }
}

} // namespace

void paintChanges(QPainter& painter, const ChangeScene& scene, const ChangeFocus& focus, const QPalette& palette) {
    painter.setRenderHint(QPainter::Antialiasing);
    // The most important are drawn last, and so on top.
    for (const graphs::FoldedGraph::Tie& tie : scene.folded.ties | std::views::reverse) {
        const bool isFaded =
            focus.pointedAt != graphs::none && tie.from != focus.pointedAt && tie.to != focus.pointedAt;
        painter.setOpacity(isFaded ? 0.15 : 1);
        paintTie(painter, scene, tie, scene.folded.ties.front().count);
    }
    painter.setOpacity(1);
    paintCounts(painter, scene, focus, palette);
    for (graphs::Index unit = 0; unit < scene.spots.size(); ++unit) {
        paintUnit(painter, scene, unit, palette);
    }
    if (focus.chosen != graphs::none) {
        const ChangeScene::Spot& spot = scene.spots[focus.chosen];
        painter.setPen(QPen(palette.color(QPalette::Text), 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(spot.centre, spot.radius + 3, spot.radius + 3);
    }
    paintChangeLegend(painter, scene);
}

} // namespace lw::views
