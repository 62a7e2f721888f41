#pragma once

#include "views/widgets/export_choice.h"
#include "views/widgets/graph_placement.h"

#include <QGraphicsView>

namespace lw::views {

class EdgeLine;
class NodeCard;

/// Shows a small graph and lets the user point at its edges and draw new ones. It changes nothing itself.
class GraphCanvas : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphCanvas(const QString& name);

    /// Shows the graph. Nodes that were in the previous one keep their places, unless forgetPlaces() was called in
    /// between.
    void setGraph(Graph graph);
    const Graph& graph() const { return m_graph; }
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
    /// Describes the link that the user is drawing.
    struct Sketch {
        quint64 from = 0;
        QLineF line;
    };

    void fitDownTo(double smallest);
    const NodeCard* cardAt(const QPoint& position) const;

    Graph m_graph;
    Placement m_placement;
    std::vector<NodeCard*> m_cards;
    std::vector<EdgeLine*> m_lines;
    std::optional<Sketch> m_sketch;
    bool m_fitting = true;
};

} // namespace lw::views
