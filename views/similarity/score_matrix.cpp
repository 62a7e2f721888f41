#include "views/similarity/score_matrix.h"

namespace lw::views {
namespace {

/// As many as can be scored between two turns of the wheel.
constexpr qint64 mostScoredCells = 10'000;

std::vector<int> placesIn(const std::vector<requirements::ItemIndex>& axis, std::size_t itemCount) {
    std::vector<int> places(itemCount, -1);
    for (int place = 0; place < std::ssize(axis); ++place) {
        places[position(axis[place])] = place;
    }
    return places;
}

} // namespace

ScoreMatrix::ScoreMatrix(analyses::SharedRun run)
    : m_run(std::move(run)), m_rowOf(placesIn(m_run->rows(), m_run->items()->size())),
      m_columnOf(placesIn(m_run->columns(), m_run->items()->size())) {}

void ScoreMatrix::fill(Tile& tile, const Progress& progress) const {
    const QRect& cells = tile.cells;
    if (qint64(cells.width()) * cells.height() > mostScoredCells) {
        for (const requirements::Pair& pair : m_run->pairs()) {
            for (const QPoint& cell : {placeOf(pair.from, pair.to), placeOf(pair.to, pair.from)}) {
                if (cells.contains(cell)) {
                    tile.add(cell, pair.score.ranking);
                }
            }
        }
        return;
    }
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        progress.checkpoint();
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const auto [first, second] = std::pair(m_run->rows()[row], m_run->columns()[column]);
            tile.add({column, row}, first == second ? 1 : m_run->ranking().score(first, second).ranking);
        }
    }
}

analyses::Ends ScoreMatrix::endsAt(const QPoint& cell) const {
    return analyses::endsOf(*m_run->items(), {.from = m_run->rows()[cell.y()], .to = m_run->columns()[cell.x()]});
}

std::optional<QPoint> ScoreMatrix::cellOf(const analyses::Ends& ends) const {
    if (const auto pair = analyses::pairIn(*m_run->items(), ends)) {
        for (const QPoint& cell : {placeOf(pair->from, pair->to), placeOf(pair->to, pair->from)}) {
            if (cell.x() >= 0 && cell.y() >= 0) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

Matrix::Heading ScoreMatrix::headingOf(requirements::ItemIndex item) const {
    return {.id = m_run->items()->label(item), .title = (*m_run->items())[item].title()};
}

} // namespace lw::views
