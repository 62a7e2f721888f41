#pragma once

#include "views/trace/graph_scene.h"
#include "views/widgets/export_choice.h"

#include <QWidget>

namespace lw::views {

/// The same part of both graphs side by side in one layout, with a colour and a shape for each label. They zoom and pan
/// together.
class GraphPairView : public QWidget {
    Q_OBJECT

public:
    explicit GraphPairView(const QString& name);

    void setScene(GraphScene scene);
    const GraphScene& scene() const { return m_scene; }
    /// Rings the nodes of these links.
    void setChosen(std::vector<graphs::Link> links);
    void fit();

    QPointF positionOf(graphs::Side side, const QPointF& place) const;
    ExportChoice exportChoice() const;

signals:
    void nodeClicked(lw::graphs::Side side, lw::graphs::NodeIndex node);
    /// The node that nodeClicked() has just named got a right click.
    void menuWanted(const QPoint& screenPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF frameOf(graphs::Side side) const;
    graphs::Side sideAt(const QPointF& position) const;
    const GraphScene::Node* nodeAt(const QPointF& position) const;
    bool isChosen(graphs::Side side, const GraphScene::Node& node) const;
    double nodeRadius() const;
    void paint(QPainter& painter) const;
    void paintEdges(QPainter& painter, graphs::Side side) const;
    void paintNodes(QPainter& painter, graphs::Side side) const;
    void paintNames(QPainter& painter, graphs::Side side) const;

    GraphScene m_scene;
    std::vector<graphs::Link> m_chosen;
    double m_zoom = 1;
    QPointF m_shift;
    QPointF m_pressedAt;
    QPointF m_shiftWhenPressed;
};

} // namespace lw::views
