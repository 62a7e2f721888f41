#include "views/similarity/score_matrix.h"

#include "core/analyses/requirements/search/item_rows.h"
#include "core/base/tr.h"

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

ScoreMatrix::ScoreMatrix(analyses::SharedRun run, std::optional<std::vector<requirements::Pair>> passing)
    : m_run(std::move(run)), m_passing(std::move(passing)), m_rows(m_run->rows()), m_columns(m_run->columns()),
      m_openings(analyses::openingsOfTitles(*m_run->items())) {
    if (m_passing) {
        std::vector<bool> isInPair(m_run->items()->size());
        for (const requirements::Pair& pair : *m_passing) {
            isInPair[position(pair.from)] = isInPair[position(pair.to)] = true;
        }
        for (std::vector<requirements::ItemIndex>* axis : {&m_rows, &m_columns}) {
            std::erase_if(*axis, [&](requirements::ItemIndex item) { return !isInPair[position(item)]; });
        }
    }
    m_rowOf = placesIn(m_rows, m_run->items()->size());
    m_columnOf = placesIn(m_columns, m_run->items()->size());
}

QString ScoreMatrix::rowsTitle() const {
    return m_rows == m_columns ? columnsTitle() : Tr::plural("%Ln {item|items} of the first set", std::ssize(m_rows));
}

QString ScoreMatrix::columnsTitle() const {
    return m_rows == m_columns ? Tr::plural("%Ln {item|items}", std::ssize(m_columns))
                               : Tr::plural("%Ln {item|items} of the second set", std::ssize(m_columns));
}

double ScoreMatrix::highestScore() const {
    return pairs().empty() ? 1 : std::clamp(std::ceil(10 * pairs().front().score.ranking) / 10, 0.1, 1.0);
}

void ScoreMatrix::fill(Tile& tile, const Progress& progress) const {
    const QRect& cells = tile.cells;
    if (m_passing || qint64(cells.width()) * cells.height() > mostScoredCells) {
        for (const requirements::Pair& pair : pairs()) {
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
            const auto [first, second] = std::pair(m_rows[row], m_columns[column]);
            tile.add({column, row}, first == second ? 1 : m_run->score(first, second).ranking);
        }
    }
}

analyses::Ends ScoreMatrix::endsAt(const QPoint& cell) const {
    return analyses::endsOf(*m_run->items(), {.from = m_rows[cell.y()], .to = m_columns[cell.x()]});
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
    const QString title = (*m_run->items())[item].title();
    const qsizetype opening = m_openings.lengthIn(title);
    return {.id = m_run->items()->label(item), .title = opening == 0 ? title : u'…' + title.sliced(opening)};
}

} // namespace lw::views
