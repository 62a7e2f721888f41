#pragma once

#include "views/jobs/job_slot.h"
#include "views/widgets/pictures/chart.h"
#include "views/widgets/pictures/matrix.h"

class QCPAxis;
class QCPColorMap;
class QCPColorScale;

namespace lw::views {

/// Shows a matrix that zooms from the whole down to labelled cells. It asks the matrix, in the background, for the part
/// that is in view.
class HeatMap : public Chart {
    Q_OBJECT

public:
    HeatMap(Jobs& jobs, const QString& name);

    /// Shows the matrix, or nothing if it is null.
    void setMatrix(std::shared_ptr<const Matrix> matrix);
    /// Outlines a cell, and brings it into view if the map is zoomed in.
    void setMarkedCell(std::optional<QPoint> cell);
    /// Draws a ring for each link, or a triangle if it is suspect, until another matrix is set.
    void setLinks(std::vector<LinkedCell> links);
    const std::vector<LinkedCell>& links() const { return m_links; }
    void showAll();
    void zoomToMarkedCell();

    /// Returns whether the cells in view are large enough to have their headings.
    bool isLabelled() const { return m_labelled; }
    /// Returns where the middle of a cell is in this widget.
    QPoint positionOf(const QPoint& cell) const;

signals:
    /// Is emitted with the clicked cell or, when the map is zoomed out, with the best cell under the pointer.
    void cellChosen(const QPoint& cell);
    /// Is emitted after cellChosen() if the click was a right click.
    void menuWanted(const QPoint& screenPosition);

protected:
    void applyPalette() final;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Overlay;

    void connectMouse();
    QRectF view() const;
    void setView(QRectF wanted);
    void zoom(double factor, const QPointF& about);
    QSizeF labelledSize() const;
    QRect cellsInView() const;
    void labelAxes();
    void requestTile();
    void showTile(Tile tile);
    QPointF coordinatesAt(const QPointF& position) const;
    const Tile::Bin* binAt(const QPointF& position) const;

    std::shared_ptr<const Matrix> m_matrix;
    std::optional<Tile> m_tile;
    std::optional<QPoint> m_marked;
    std::vector<LinkedCell> m_links;
    bool m_labelled = false;
    QCPColorMap* m_map;
    QCPColorScale* m_scale;
    QPointF m_pressedAt;
    QRectF m_viewWhenPressed;
    JobSlot m_filling;
};

} // namespace lw::views
