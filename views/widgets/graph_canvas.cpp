#include "views/widgets/graph_canvas.h"

#include "views/widgets/graph_items.h"

#include <QMouseEvent>

#include <cmath>

namespace lw::views {
namespace {

/// A graph that does not fit at this scale is shown around its chosen edge.
constexpr double smallestLegible = 0.7;

} // namespace

GraphCanvas::GraphCanvas(const QString& name) {
    setAccessibleName(name);
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void GraphCanvas::setGraph(Graph graph) {
    m_graph = std::move(graph);
    m_placement = placeNodes(m_graph, m_placement);
    m_cards.clear();
    m_lines.clear();
    scene()->clear();

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    const QSizeF card = NodeCard::sizeFor(small);
    const QSizeF cell(card.width() * 1.45, card.height() * 1.8);
    std::vector<QRectF> areas;
    for (const Graph::Node& node : m_graph.nodes) {
        const QPoint place = m_placement.value(node.identity);
        NodeCard* item = m_cards.emplace_back(new NodeCard(node, small));
        item->setPos(place.x() * cell.width() / 2, place.y() * cell.height());
        scene()->addItem(item);
        areas.push_back(item->sceneCard());
    }
    for (const Graph::Edge& edge : m_graph.edges) {
        scene()->addItem(m_lines.emplace_back(new EdgeLine(edge, areas, small)));
    }
    setSceneRect(
        scene()->itemsBoundingRect().adjusted(-spacing::medium, -spacing::medium, spacing::medium, spacing::medium));
    if (m_fitting) {
        fitDownTo(smallestLegible);
    }
}

void GraphCanvas::forgetPlaces() {
    m_placement.clear();
    m_fitting = true;
}

void GraphCanvas::chooseEdge(std::optional<quint64> identity) {
    for (EdgeLine* line : m_lines) {
        const bool chosen = line->edge().identity == identity;
        line->setChosen(chosen);
        if (chosen) {
            ensureVisible(line);
        }
    }
}

void GraphCanvas::fit() {
    fitDownTo(0);
}

void GraphCanvas::fitDownTo(double smallest) {
    constexpr double largest = 1.15;
    m_fitting = true;
    const QSizeF room = viewport()->size();
    const double factor = std::min({largest, room.width() / sceneRect().width(), room.height() / sceneRect().height()});
    if (factor > 0) {
        setTransform(QTransform::fromScale(std::max(factor, smallest), std::max(factor, smallest)));
    }
}

QPoint GraphCanvas::positionOf(quint64 identity) const {
    const auto card = std::ranges::find(m_cards, identity, [](const NodeCard* item) { return item->node().identity; });
    if (card != m_cards.end()) {
        return mapFromScene((*card)->pos());
    }
    const auto line = std::ranges::find(m_lines, identity, [](const EdgeLine* item) { return item->edge().identity; });
    return line == m_lines.end() ? QPoint(-1, -1) : mapFromScene((*line)->middle());
}

ExportChoice GraphCanvas::exportChoice() const {
    return pictureChoice(accessibleName(), accessibleName().toLower().replace(u' ', u'-'), this,
                         [this](QPaintDevice& device) {
                             QPainter painter(&device);
                             painter.setRenderHints(renderHints());
                             painter.fillRect(rect(), palette().base());
                             QRectF target({}, sceneRect().size().scaled(size(), Qt::KeepAspectRatio));
                             target.moveCenter(QRectF(rect()).center());
                             scene()->render(&painter, target, sceneRect());
                         });
}

const NodeCard* GraphCanvas::cardAt(const QPoint& position) const {
    return dynamic_cast<const NodeCard*>(itemAt(position));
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
        const NodeCard* card = cardAt(event->pos());
        m_sketch->line.setP2(card ? card->pos() : mapToScene(event->pos()));
        viewport()->update();
    }
    QGraphicsView::mouseMoveEvent(event);
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if (const auto sketch = std::exchange(m_sketch, std::nullopt)) {
        viewport()->update();
        if (const NodeCard* card = cardAt(event->pos()); card && card->node().identity != sketch->from) {
            emit linkDrawn(sketch->from, card->node().identity);
        }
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
    scale(factor, factor);
}

void GraphCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_fitting) {
        fitDownTo(smallestLegible);
    }
}

void GraphCanvas::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (m_sketch && !m_sketch->line.isNull()) {
        painter->setPen(QPen(palette().highlight(), 2.5, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(m_sketch->line);
    }
}

} // namespace lw::views
