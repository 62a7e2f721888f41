#pragma once

#include "core/base/progress.h"

#include <vector>

namespace lw::rf2 {

/// What each pairing of a row with a column is worth. 0 means that the two are not to be paired.
class Weights {
public:
    /// All become 0.
    void reset(std::size_t rows, std::size_t columns) {
        m_rows = rows;
        m_columns = columns;
        m_cells.assign(rows * columns, 0);
    }
    std::size_t rows() const { return m_rows; }
    std::size_t columns() const { return m_columns; }
    qint64& at(std::size_t row, std::size_t column) { return m_cells[row * m_columns + column]; }
    /// 0 outside the matrix.
    qint64 of(std::size_t row, std::size_t column) const {
        return row < m_rows && column < m_columns ? m_cells[row * m_columns + column] : 0;
    }

private:
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
    std::vector<qint64> m_cells;
};

constexpr std::size_t unpaired = std::size_t(-1);

/// Gives each row its column in the one-to-one pairing of the greatest total weight. Of several such pairings it is
/// the one that gives the first row the lowest column, then the second, and so on, with `unpaired` counting as highest.
void assign(const Weights& weights, std::vector<std::size_t>& columnOf, const Progress& progress);

} // namespace lw::rf2
