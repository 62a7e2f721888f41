#pragma once

#include "views/widgets/export_choice.h"
#include "views/widgets/pictures/graph_placement.h"

#include <QGraphicsView>

namespace lw::views {

class CardScene;
class NodeCard;

/// Shows a small graph and lets the user move its cards, point at its edges and draw new ones. It changes nothing in
/// the graph itself.
class GraphCanvas : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphCanvas(const QString& name);

    /// Shows the graph. Nodes that were in the previous one keep their places, unless forgetPlaces() was called in
    /// between. The view is fitted anew if the graph outgrows it, unless the user has zoomed or it is to be held.
    void setGraph(Graph graph, bool holdsView = false);
    const Graph& graph() const { return m_graph; }
    /// Lets the next graph be laid out afresh, or as the user arranged an earlier one with the same first node.
    void forgetPlaces();
    void chooseEdge(std::optional<quint64> identity);
    /// Shows the whole graph, however small that makes it.
    void fit();

    /// Returns where the node, or the middle of the edge, with this identity is in the viewport.
    QPoint positionOf(quint64 identity) const;
    ExportChoice exportChoice() const;

signals:
    void edgeClicked(quint64 identity);
    void nodeDoubleClicked(quint64 identity);
    /// These are emitted when the user right-clicks a node, or the edge that edgeClicked() has just named.
    void nodeMenuWanted(quint64 identity, const QPoint& screenPosition);
    void edgeMenuWanted(const QPoint& screenPosition);
    /// Is emitted when the user has dragged from one node to another.
    void linkDrawn(quint64 from, quint64 to);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    /// Describes the drag of a card, which ends in a link on another card and in a move on a free place.
    struct Sketch {
        quint64 from = 0;
        QLineF line;
        std::optional<QPoint> freePlace;
    };

    void present(bool holdsView);
    void fitDownTo(double smallest);
    void widenScene();
    void dragTo(Sketch& sketch, const QPoint& position) const;
    const NodeCard* cardAt(const QPoint& position) const;

    CardScene* m_scene;
    Graph m_graph;
    Placement m_placement;
    /// These are the places in the graphs that the user has arranged, by their first nodes.
    QHash<quint64, Placement> m_arrangements;
    bool m_isArranged = false;
    bool m_isFresh = true;
    QRectF m_bounds;
    std::optional<quint64> m_chosen;
    std::optional<Sketch> m_sketch;
    bool m_fitting = true;
};

} // namespace lw::views
