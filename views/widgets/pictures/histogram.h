#pragma once

#include "views/widgets/pictures/chart.h"

class QCPBars;
class QCPItemStraightLine;
class QCPItemText;

namespace lw::views {

/// Shows how scores from 0 to 1 are spread, with a threshold that the mouse or the arrow keys move.
class Histogram : public Chart {
    Q_OBJECT

public:
    /// The scores fall into this many bins, and the threshold moves by one bin at a time.
    static constexpr int binCount = 100;

    /// `counted` labels the vertical axis with what has the scores, such as "Pairs".
    Histogram(const QString& name, const QString& counted);

    /// Fills the bars from a function that returns how many scores reach a given one.
    void setScores(const std::function<qint64(double)>& countFrom);
    void setThreshold(double threshold);

signals:
    void thresholdMoved(double threshold);
    /// Is emitted when the user clicks, without dragging, on the bars at this score, which is not below the threshold.
    void scoreClicked(double score);

protected:
    void applyPalette() final;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveThreshold(double to);
    void fillBars();
    void connectMouse();

    std::vector<qint64> m_counts;
    double m_threshold = 0;
    QPointF m_pressedAt;
    bool m_isDragging = false;
    QCPBars* m_below;
    QCPBars* m_above;
    QCPItemStraightLine* m_line;
    QCPItemText* m_label;
};

} // namespace lw::views
