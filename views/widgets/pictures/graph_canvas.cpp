#include "views/widgets/pictures/graph_canvas.h"

#include "views/widgets/pictures/card_scene.h"
#include "views/widgets/pictures/graph_items.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace lw::views {
namespace {

/// A graph that does not fit at this scale is shown around its chosen edge.
constexpr double smallestLegible = 0.7;

} // namespace

GraphCanvas::GraphCanvas(const QString& name) : m_scene(new CardScene(this)) {
    setAccessibleName(name);
    setScene(m_scene);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void GraphCanvas::setGraph(Graph graph, bool holdsView) {
    if (!m_isFresh && graph == m_graph) {
        return;
    }
    m_graph = std::move(graph);
    if (m_isFresh && !m_graph.nodes.empty()) {
        m_placement = m_arrangements.value(m_graph.nodes.front().identity);
        m_isArranged = !m_placement.isEmpty();
    }
    m_placement = placeNodes(m_graph, m_placement);
    present(holdsView);
}

void GraphCanvas::present(bool holdsView) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    m_scene->present(m_graph, m_placement, small);
    m_scene->choose(m_chosen);
    if (m_isArranged && !m_graph.nodes.empty()) {
        m_arrangements.insert(m_graph.nodes.front().identity, m_placement);
    }
    const QRectF before =
        std::exchange(m_bounds, m_scene->itemsBoundingRect().adjusted(-spacing::medium, -spacing::medium,
                                                                      spacing::medium, spacing::medium));
    const bool isHidden = !mapToScene(viewport()->rect()).boundingRect().contains(m_scene->itemsBoundingRect());
    if (std::exchange(m_isFresh, m_graph.nodes.empty()) ||
        (isHidden && m_fitting && !holdsView && m_bounds != before)) {
        fitDownTo(smallestLegible);
        m_chosen.reset();
    } else if (isHidden && !sceneRect().contains(m_bounds)) {
        widenScene();
    }
}

/// Lets the user pan to all of the graph, and leaves what is on screen where it is.
void GraphCanvas::widenScene() {
    const QPoint before = mapFromScene(QPointF());
    const QRectF shown = mapToScene(viewport()->rect().marginsAdded({2, 2, 2, 2})).boundingRect();
    setSceneRect(sceneRect() | m_bounds | shown);
    const QPoint shift = mapFromScene(QPointF()) - before;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + shift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + shift.y());
}

void GraphCanvas::forgetPlaces() {
    m_isFresh = true;
}

void GraphCanvas::chooseEdge(std::optional<quint64> identity) {
    const EdgeLine* line = identity ? m_scene->line(*identity) : nullptr;
    const auto chosen = line ? identity : std::nullopt;
    m_scene->choose(chosen);
    if (std::exchange(m_chosen, chosen) != chosen && line) {
        ensureVisible(line, 0, 0);
    }
}

void GraphCanvas::fit() {
    fitDownTo(0);
}

void GraphCanvas::fitDownTo(double smallest) {
    constexpr double largest = 1.15;
    m_fitting = true;
    setSceneRect(m_bounds);
    const QSizeF room = viewport()->size();
    const double factor = std::min({largest, room.width() / sceneRect().width(), room.height() / sceneRect().height()});
    if (factor > 0) {
        setTransform(QTransform::fromScale(std::max(factor, smallest), std::max(factor, smallest)));
    }
}

QPoint GraphCanvas::positionOf(quint64 identity) const {
    if (const NodeCard* card = m_scene->card(identity)) {
        return mapFromScene(card->pos());
    }
    const EdgeLine* line = m_scene->line(identity);
    return line ? mapFromScene(line->middle()) : QPoint(-1, -1);
}

ExportChoice GraphCanvas::exportChoice() const {
    return pictureChoice(accessibleName(), accessibleName().toLower().replace(u' ', u'-'), this,
                         [this](QPaintDevice& device) {
                             QPainter painter(&device);
                             painter.setRenderHints(renderHints());
                             painter.fillRect(rect(), palette().base());
                             QRectF target({}, m_bounds.size().scaled(size(), Qt::KeepAspectRatio));
                             target.moveCenter(QRectF(rect()).center());
                             scene()->render(&painter, target, m_bounds);
                         });
}

const NodeCard* GraphCanvas::cardAt(const QPoint& position) const {
    return dynamic_cast<const NodeCard*>(itemAt(position));
}

void GraphCanvas::dragTo(Sketch& sketch, const QPoint& position) const {
    const NodeCard* card = cardAt(position);
    const QPoint place = m_scene->placeNearest(mapToScene(position));
    const bool isFree = !card && viewport()->rect().contains(position) && !m_placement.values().contains(place);
    sketch.line.setP2(card ? card->pos() : mapToScene(position));
    sketch.freePlace = isFree ? std::optional(place) : std::nullopt;
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const NodeCard* card = cardAt(event->pos())) {
        m_sketch = {.from = card->node().identity, .line = {card->pos(), card->pos()}};
    } else if (const auto* line = dynamic_cast<const EdgeLine*>(itemAt(event->pos()))) {
        emit edgeClicked(line->edge().identity);
    } else {
        QGraphicsView::mousePressEvent(event);
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_sketch) {
        dragTo(*m_sketch, event->pos());
        viewport()->update();
    }
    QGraphicsView::mouseMoveEvent(event);
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    std::optional<Sketch> sketch = std::exchange(m_sketch, std::nullopt);
    viewport()->update();
    // A card that has gone during the drag is neither linked nor moved.
    if (!sketch || !m_scene->card(sketch->from)) {
        return;
    }
    dragTo(*sketch, event->pos());
    if (const NodeCard* card = cardAt(event->pos()); card && card->node().identity != sketch->from) {
        emit linkDrawn(sketch->from, card->node().identity);
    } else if (const auto place = sketch->freePlace) {
        m_placement.insert(sketch->from, *place);
        m_isArranged = true;
        present(true);
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const NodeCard* card = cardAt(event->pos())) {
        emit nodeDoubleClicked(card->node().identity);
    }
}

void GraphCanvas::contextMenuEvent(QContextMenuEvent* event) {
    if (const NodeCard* card = cardAt(event->pos())) {
        emit nodeMenuWanted(card->node().identity, event->globalPos());
    } else if (const auto* line = dynamic_cast<const EdgeLine*>(itemAt(event->pos()))) {
        emit edgeClicked(line->edge().identity);
        emit edgeMenuWanted(event->globalPos());
    }
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    const double wanted =
        transform().m11() * std::pow(1.2, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep));
    const double factor = std::clamp(wanted, 0.1, 3.0) / transform().m11();
    m_fitting = false;
    setSceneRect(sceneRect() | m_bounds);
    scale(factor, factor);
}

void GraphCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_fitting) {
        fitDownTo(smallestLegible);
    }
}

void GraphCanvas::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (!m_sketch || m_sketch->line.isNull()) {
        return;
    }
    const auto place = m_sketch->freePlace;
    painter->setPen(QPen(palette().highlight(), place ? 1.2 : 2.5, place ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(m_sketch->line);
    if (place) {
        painter->drawRoundedRect(m_scene->areaAt(*place), spacing::small, spacing::small);
    }
}

} // namespace lw::views
