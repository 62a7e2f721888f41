#pragma once

#include "views/widgets/pictures/graph.h"

#include <QFont>
#include <QGraphicsItem>

namespace lw::views {

/// Draws a node as a card that is centred on its position.
class NodeCard : public QGraphicsItem {
public:
    NodeCard(Graph::Node node, const QFont& font);

    static QSizeF sizeFor(const QFont& font);
    const Graph::Node& node() const { return m_node; }

    QRectF boundingRect() const override { return (m_card | m_undrawnBox).adjusted(-2, -2, 2, 2); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Graph::Node m_node;
    QFont m_font;
    QRectF m_card;
    /// These texts are cut to fit once, since that takes longer than painting them.
    QString m_heading;
    QString m_text;
    QString m_undrawn;
    QRectF m_undrawnBox;
};

/// Draws the head of an edge above all else, so that no label or card hides it.
class ArrowHead : public QGraphicsItem {
public:
    ArrowHead(QPolygonF corners, Mark mark);

    QRectF boundingRect() const override { return m_corners.boundingRect().adjusted(-1, -1, 1, 1); }
    /// The shape is empty, so that a click reaches what lies below.
    QPainterPath shape() const override { return {}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QPolygonF m_corners;
    Mark m_mark;
};

/// Draws an edge from card to card, and bends it if it would pass behind other cards.
class EdgeLine : public QGraphicsItem {
public:
    /// `cards` are those of all the graph's nodes, in the scene's coordinates.
    EdgeLine(Graph::Edge edge, const std::vector<QRectF>& cards, const QFont& font);

    const Graph::Edge& edge() const { return m_edge; }
    /// Returns whether this line is also right for the edge of a later graph, which has these cards.
    bool shows(const Graph::Edge& edge, const std::vector<QRectF>& cards) const;
    QPointF middle() const { return m_labelBox.center(); }
    /// Returns the corners of the arrow's head, or none if the edge has no direction.
    const QPolygonF& head() const { return m_head; }
    void setChosen(bool chosen);

    QRectF boundingRect() const override { return m_bounds; }
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void placeLabel(const std::vector<QRectF>& cards);

    Graph::Edge m_edge;
    QFont m_font;
    QLineF m_ends;
    QPolygonF m_line;
    QPolygonF m_head;
    QString m_label;
    QRectF m_labelBox;
    QRectF m_bounds;
    bool m_chosen = false;
};

} // namespace lw::views
