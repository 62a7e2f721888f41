#pragma once

#include "views/widgets/graph.h"

#include <QFont>
#include <QGraphicsItem>

namespace lw::views {

/// Draws a node as a card that is centred on its position.
class NodeCard : public QGraphicsItem {
public:
    NodeCard(Graph::Node node, const QFont& font);

    static QSizeF sizeFor(const QFont& font);
    const Graph::Node& node() const { return m_node; }
    QRectF sceneCard() const { return m_card.translated(pos()); }

    QRectF boundingRect() const override { return m_card.adjusted(-2, -2, 2, 2); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Graph::Node m_node;
    QFont m_font;
    QRectF m_card;
};

/// Draws an edge from card to card, and bends it if it would pass behind other cards.
class EdgeLine : public QGraphicsItem {
public:
    /// `cards` are those of all the graph's nodes, in the scene's coordinates.
    EdgeLine(Graph::Edge edge, const std::vector<QRectF>& cards, const QFont& font);

    const Graph::Edge& edge() const { return m_edge; }
    QPointF middle() const { return m_labelBox.center(); }
    void setChosen(bool chosen);

    QRectF boundingRect() const override { return m_bounds; }
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Graph::Edge m_edge;
    QFont m_font;
    QPolygonF m_line;
    QRectF m_labelBox;
    QRectF m_bounds;
    bool m_chosen = false;
};

} // namespace lw::views
