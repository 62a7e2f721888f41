#include "views/similarity/matrix_links.h"

#include <QEvent>

namespace lw::views {

MatrixLinks::MatrixLinks(RequirementsAnalysis& analysis, HeatMap& map)
    : QObject(&map), m_analysis(analysis), m_map(map), m_placing(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    map.installEventFilter(this);
    connect(&analysis, &RequirementsAnalysis::reviewChanged, this, &MatrixLinks::update);
}

void MatrixLinks::setMatrix(std::shared_ptr<const ScoreMatrix> matrix) {
    m_matrix = std::move(matrix);
    update();
}

bool MatrixLinks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        update();
    }
    return false;
}

void MatrixLinks::update() {
    m_placing.cancel();
    if (!m_matrix || !m_map.isVisible()) {
        return;
    }
    const auto place = [matrix = m_matrix, review = m_analysis.review()](const Progress& progress) {
        std::vector<LinkedCell> links;
        for (const auto& decision : review->decisions()) {
            progress.checkpoint();
            if (decision->standingLinks().isEmpty()) {
                continue;
            }
            const auto cell = matrix->cellOf(decision->ends);
            if (!cell) {
                continue;
            }
            links.push_back({*cell, decision->isSuspect});
            // An item that is both a row and a column has each of its links in two cells.
            if (const auto mirrored = matrix->cellOf(decision->ends.swapped()); mirrored && mirrored != cell) {
                links.push_back({*mirrored, decision->isSuspect});
            }
        }
        return links;
    };
    m_placing.start({}, place, [this](std::vector<LinkedCell> links) { m_map.setLinks(std::move(links)); });
}

} // namespace lw::views
