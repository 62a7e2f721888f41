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

    /// Nodes that were in the graph before stay where they were, unless forgetPlaces() came in between.
    void setGraph(Graph graph);
    const Graph& graph() const { return m_graph; }
    void forgetPlaces();
    void chooseEdge(std::optional<quint64> identity);
    /// Shows the whole graph, however small that makes it.
    void fit();

    /// Where the node or the middle of the edge with this identity is in the viewport.
    QPoint positionOf(quint64 identity) const;
    ExportChoice exportChoice() const;

signals:
    void edgeClicked(quint64 identity);
    void nodeDoubleClicked(quint64 identity);
    /// The user right-clicked a node, or the edge that edgeClicked() has just named.
    void nodeMenuWanted(quint64 identity, const QPoint& screenPosition);
    void edgeMenuWanted(const QPoint& screenPosition);
    /// The user dragged from one node to another.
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
    /// A link being drawn.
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
