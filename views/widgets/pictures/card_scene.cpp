#include "views/widgets/pictures/card_scene.h"

#include "views/widgets/pictures/graph_items.h"

namespace lw::views {

CardScene::CardScene(QObject* parent) : QGraphicsScene(parent) {
    setItemIndexMethod(NoIndex);
}

void CardScene::present(const Graph& graph, const Placement& placement, const QFont& font) {
    if (m_card.isEmpty() || font != m_font) {
        m_cards.clear();
        m_lines.clear();
        clear();
        m_font = font;
        m_card = NodeCard::sizeFor(font);
    }
    QHash<quint64, NodeCard*> earlier = std::exchange(m_cards, {});
    std::vector<QRectF> areas;
    std::vector<QRectF> newAreas;
    for (const Graph::Node& node : graph.nodes) {
        const QRectF area = areas.emplace_back(areaAt(placement.value(node.identity)));
        NodeCard* item = earlier.value(node.identity);
        if (!item || item->pos() != area.center()) {
            newAreas.push_back(area);
        }
        if (item && item->node() == node) {
            earlier.remove(node.identity);
        } else {
            item = new NodeCard(node, font);
            addItem(item);
        }
        item->setPos(area.center());
        m_cards.insert(node.identity, item);
    }
    qDeleteAll(earlier);
    presentEdges(graph, areas, newAreas);
}

void CardScene::presentEdges(const Graph& graph, const std::vector<QRectF>& areas,
                             const std::vector<QRectF>& newAreas) {
    QHash<quint64, Arrow> earlier = std::exchange(m_lines, {});
    for (const Graph::Edge& edge : graph.edges) {
        Arrow arrow = earlier.value(edge.identity);
        const auto isInItsWay = [&](const QRectF& area) { return area.intersects(arrow.line->boundingRect()); };
        if (arrow.line && arrow.line->shows(edge, areas) && std::ranges::none_of(newAreas, isInItsWay)) {
            earlier.remove(edge.identity);
        } else {
            arrow = {.line = new EdgeLine(edge, areas, m_font)};
            addItem(arrow.line);
            if (!arrow.line->head().isEmpty()) {
                arrow.head = new ArrowHead(arrow.line->head(), edge.mark);
                addItem(arrow.head);
            }
        }
        m_lines.insert(edge.identity, arrow);
    }
    for (const Arrow& gone : std::as_const(earlier)) {
        delete gone.line;
        delete gone.head;
    }
}

void CardScene::choose(std::optional<quint64> edge) {
    for (const Arrow& arrow : std::as_const(m_lines)) {
        arrow.line->setChosen(arrow.line->edge().identity == edge);
    }
}

QSizeF CardScene::gridStep() const {
    return {m_card.width() * 1.45 / 2, m_card.height() * 1.8};
}

QRectF CardScene::areaAt(const QPoint& place) const {
    QRectF area({}, m_card);
    area.moveCenter({place.x() * gridStep().width(), place.y() * gridStep().height()});
    return area;
}

QPoint CardScene::placeNearest(const QPointF& point) const {
    const int row = qRound(point.y() / gridStep().height());
    return {row + 2 * qRound((point.x() / gridStep().width() - row) / 2), row};
}

} // namespace lw::views
