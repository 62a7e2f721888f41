#pragma once

#include "views/widgets/pictures/graph_placement.h"

#include <QGraphicsScene>

namespace lw::views {

class ArrowHead;
class EdgeLine;
class NodeCard;

/// Holds the cards and lines of a graph on a grid. Of a later graph it makes anew only what differs.
class CardScene : public QGraphicsScene {
public:
    explicit CardScene(QObject* parent);

    /// Every node must have a place.
    void present(const Graph& graph, const Placement& placement, const QFont& font);
    /// Each of these returns null if nothing has the identity.
    const NodeCard* card(quint64 identity) const { return m_cards.value(identity); }
    const EdgeLine* line(quint64 identity) const { return m_lines.value(identity).line; }
    void choose(std::optional<quint64> edge);

    /// Returns the area of a card at this place of the grid.
    QRectF areaAt(const QPoint& place) const;
    QPoint placeNearest(const QPointF& point) const;

private:
    struct Arrow {
        EdgeLine* line = nullptr;
        ArrowHead* head = nullptr;
    };

    void presentEdges(const Graph& graph, const std::vector<QRectF>& areas, const std::vector<QRectF>& newAreas);
    QSizeF gridStep() const;

    QFont m_font;
    QSizeF m_card;
    /// The scene owns these items.
    QHash<quint64, NodeCard*> m_cards;
    QHash<quint64, Arrow> m_lines;
};

} // namespace lw::views
