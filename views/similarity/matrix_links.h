#pragma once

#include "views/requirements/requirements_analysis.h"
#include "views/similarity/score_matrix.h"
#include "views/widgets/pictures/heat_map.h"

namespace lw::views {

/// Keeps the accepted and suspect links on a heat map up to date while it is on screen.
class MatrixLinks : public QObject {
    Q_OBJECT

public:
    MatrixLinks(RequirementsAnalysis& analysis, HeatMap& map);

    /// Call it when the map has been given the matrix, which may be null.
    void setMatrix(std::shared_ptr<const ScoreMatrix> matrix);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void update();

    RequirementsAnalysis& m_analysis;
    HeatMap& m_map;
    std::shared_ptr<const ScoreMatrix> m_matrix;
    JobSlot m_placing;
};

} // namespace lw::views
