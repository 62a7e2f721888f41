#include "views/trace/graph_pair_view.h"

#include "views/trace/label_style.h"
#include "views/widgets/parts.h"

#include <QPainter>
#include <QToolTip>

namespace lw::views {
namespace {

/// With less room than this around each node, in pixels, arrowheads and the names of unchanged nodes are left out.
constexpr double roomForDetail = 3.5;

/// A requirement's shape says whether its content has changed; its id is beside it.
QString legendText(graphs::Label label, bool ofRequirements) {
    if (ofRequirements && label == graphs::Label::Matched) {
        return Tr::tr("Same content");
    }
    return ofRequirements && label == graphs::Label::Modified ? Tr::tr("Reworded or edited")
                                                              : analyses::labelText(label);
}

void paintArrowhead(QPainter& painter, const QLineF& line, double nodeRadius) {
    if (line.length() > 3 * nodeRadius) {
        const QPointF along = (line.p2() - line.p1()) / line.length();
        const QPointF across(-along.y(), along.x());
        const QPointF tip = line.p2() - along * (nodeRadius + 2);
        painter.drawConvexPolygon(QPolygonF({tip, tip - along * 6 + across * 2.2, tip - along * 6 - across * 2.2}));
    }
}

} // namespace

GraphPairView::GraphPairView(const QString& name) {
    setAccessibleName(name);
    setMinimumHeight(6 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setFont(small);
}

void GraphPairView::setScene(GraphScene scene) {
    m_scene = std::move(scene);
    update();
}

void GraphPairView::setChosen(std::vector<graphs::Link> links) {
    m_chosen = std::move(links);
    update();
}

void GraphPairView::fit() {
    m_zoom = 1;
    m_shift = {};
    update();
}

QRectF GraphPairView::frameOf(graphs::Side side) const {
    const double half = width() / 2.0;
    return {side == graphs::Side::Original ? 0 : half, 0, half, double(height())};
}

QPointF GraphPairView::positionOf(graphs::Side side, const QPointF& place) const {
    const double line = fontMetrics().height();
    const QRectF area = frameOf(side).adjusted(1.5 * line, 1.7 * line, -1.5 * line, -1.5 * line);
    return area.center() + m_shift +
           QPointF((place.x() - 0.5) * area.width(), (place.y() - 0.5) * area.height()) * m_zoom;
}

graphs::Side GraphPairView::sideAt(const QPointF& position) const {
    return position.x() < width() / 2.0 ? graphs::Side::Original : graphs::Side::Perturbed;
}

const GraphScene::Node* GraphPairView::nodeAt(const QPointF& position) const {
    const graphs::Side side = sideAt(position);
    const auto distance = [&](const GraphScene::Node& node) {
        return QLineF(positionOf(side, node.place), position).length();
    };
    const auto nearest = std::ranges::min_element(m_scene.nodes[side], {}, distance);
    return nearest != m_scene.nodes[side].end() && distance(*nearest) < nodeRadius() + spacing::small ? &*nearest
                                                                                                      : nullptr;
}

bool GraphPairView::isChosen(graphs::Side side, const GraphScene::Node& node) const {
    return std::ranges::any_of(m_chosen, [&](const graphs::Link& link) { return link.item(side) == node.node; });
}

double GraphPairView::nodeRadius() const {
    const QRectF frame = frameOf(graphs::Side::Original);
    const auto count = double(std::max(m_scene.nodes.original.size(), m_scene.nodes.perturbed.size()) + 1);
    return std::clamp(m_zoom * std::sqrt(frame.width() * frame.height() / count) / 7, 2.2, 5.0);
}

ExportChoice GraphPairView::exportChoice() const {
    return pictureChoice(accessibleName(), accessibleName().toLower().replace(u' ', u'-'), this,
                         [this](QPaintDevice& device) {
                             QPainter painter(&device);
                             paint(painter);
                         });
}

void GraphPairView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter);
}

void GraphPairView::paint(QPainter& painter) const {
    painter.fillRect(rect(), palette().base());
    painter.setFont(font());
    painter.setPen(lineColor());
    painter.drawLine(frameOf(graphs::Side::Original).topRight(), frameOf(graphs::Side::Original).bottomRight());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const graphs::Side side : graphs::sides) {
        painter.setClipRect(frameOf(side));
        paintEdges(painter, side);
        paintNodes(painter, side);
        paintNames(painter, side);
        painter.setPen(mutedColor());
        painter.drawText(frameOf(side).adjusted(spacing::small, 2, 0, 0), analyses::sideNames()[side]);
    }
}

void GraphPairView::paintEdges(QPainter& painter, graphs::Side side) const {
    const double radius = nodeRadius();
    const bool isDetailed = radius >= roomForDetail && double(m_scene.edges[side].size()) < 400 * m_zoom;
    std::optional<graphs::Label> current;
    for (const GraphScene::Edge& edge : m_scene.edges[side]) {
        if (std::exchange(current, edge.label) != edge.label) {
            const bool isMatched = edge.label == graphs::Label::Matched;
            const QColor color = tint(labelColor(edge.label), isMatched ? 0.2 + 0.07 * radius : 0.4 + 0.12 * radius);
            // Lines of one pixel are drawn many times quicker than wider ones.
            painter.setPen(QPen(color, 0));
            painter.setBrush(color);
        }
        const QLineF line(positionOf(side, edge.from), positionOf(side, edge.to));
        if (edge.from == edge.to) {
            painter.drawArc(QRectF(line.p1() - QPointF(0, 2.5 * radius), QSizeF(2.5, 2.5) * radius), 0, 360 * 16);
            continue;
        }
        painter.drawLine(line);
        if (isDetailed && m_scene.directed && frameOf(side).contains(line.p2())) {
            paintArrowhead(painter, line, radius);
        }
    }
}

void GraphPairView::paintNodes(QPainter& painter, graphs::Side side) const {
    const double radius = nodeRadius();
    for (const GraphScene::Node& node : m_scene.nodes[side]) {
        paintLabelShape(painter, node.label, positionOf(side, node.place), radius);
    }
    painter.setPen(QPen(palette().color(QPalette::Text), 1.5));
    painter.setBrush(Qt::NoBrush);
    for (const GraphScene::Node& node : m_scene.nodes[side]) {
        if (isChosen(side, node)) {
            painter.drawEllipse(positionOf(side, node.place), radius + 4, radius + 4);
        }
    }
}

/// The chosen nodes first, then the changed ones, then the rest; a name that would cover another is left out.
void GraphPairView::paintNames(QPainter& painter, graphs::Side side) const {
    const double radius = nodeRadius();
    const QRectF frame = frameOf(side);
    QList<QRectF> taken;
    for (const bool chosen : {true, false}) {
        for (const GraphScene::Node& node : m_scene.nodes[side] | std::views::reverse) {
            const QPointF centre = positionOf(side, node.place);
            if (isChosen(side, node) != chosen || (!chosen && radius < roomForDetail) || !frame.contains(centre)) {
                continue;
            }
            const QString name = fontMetrics().elidedText(node.name.left(100), Qt::ElideMiddle, int(frame.width() / 2));
            QRectF box({}, fontMetrics().size(Qt::TextSingleLine, name));
            const double gap = radius + (chosen ? 5 : 1);
            const bool fitsBelow = centre.y() + gap + box.height() <= frame.bottom();
            box.moveTop(fitsBelow ? centre.y() + gap : centre.y() - gap - box.height());
            box.moveLeft(
                std::max(frame.left() + 2, std::min(centre.x() - box.width() / 2, frame.right() - box.width() - 2)));
            if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
                taken << box;
                QColor ground = palette().color(QPalette::Base);
                ground.setAlphaF(chosen ? 0.9F : 0.55F);
                painter.fillRect(box.adjusted(0, 2, 0, -2), ground);
                painter.setPen(chosen || node.label != graphs::Label::Matched ? palette().color(QPalette::Text)
                                                                              : mutedColor());
                painter.drawText(box, Qt::TextSingleLine | Qt::TextDontClip, name);
            }
        }
    }
}

bool GraphPairView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const GraphScene::Node* node = nodeAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        asToolTip(node ? Tr::tr("%1: %2").arg(legendText(node->label, m_scene.ofRequirements), node->name)
                       : Tr::tr("Click a node to select it. Scroll to zoom, drag to move, double-click to fit.")),
        this);
    return true;
}

void GraphPairView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position();
    m_shiftWhenPressed = m_shift;
}

void GraphPairView::mouseMoveEvent(QMouseEvent* event) {
    if (m_zoom > 1 && event->buttons().testFlag(Qt::LeftButton)) {
        m_shift = m_shiftWhenPressed + event->position() - m_pressedAt;
        update();
    }
}

void GraphPairView::mouseReleaseEvent(QMouseEvent* event) {
    const bool isClick = (event->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance();
    if (const GraphScene::Node* node = nodeAt(event->position()); node && isClick) {
        emit nodeClicked(sideAt(event->position()), node->node);
        if (event->button() == Qt::RightButton) {
            emit menuWanted(event->globalPosition().toPoint());
        }
    }
}

void GraphPairView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
}

void GraphPairView::wheelEvent(QWheelEvent* event) {
    constexpr double closest = 30;
    const double zoom = std::clamp(m_zoom * std::pow(1.002, event->angleDelta().y()), 1.0, closest);
    const QPointF fromMiddle = event->position() - positionOf(sideAt(event->position()), {0.5, 0.5});
    m_shift = zoom > 1 ? m_shift + fromMiddle * (1 - zoom / m_zoom) : QPointF();
    m_zoom = zoom;
    update();
}

} // namespace lw::views
