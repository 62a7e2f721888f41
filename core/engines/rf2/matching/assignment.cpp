#include "core/engines/rf2/matching/assignment.h"

#include <QVarLengthArray>

#include <algorithm>
#include <limits>

namespace lw::rf2 {
namespace {

/// Gives each row in turn the lowest free column among its heaviest. If every row gets one, no pairing weighs more and
/// none of equal weight comes earlier. This settles nearly every concept.
bool assignFavourites(const Weights& weights, std::vector<std::size_t>& columnOf) {
    QVarLengthArray<bool, 64> taken(qsizetype(weights.columns()));
    std::ranges::fill(taken, false);
    for (std::size_t row = 0; row < weights.rows(); ++row) {
        qint64 heaviest = 0;
        std::size_t choice = unpaired;
        for (std::size_t column = 0; column < weights.columns(); ++column) {
            const qint64 weight = weights.of(row, column);
            if (weight > heaviest || (weight == heaviest && weight > 0 && choice == unpaired)) {
                heaviest = weight;
                choice = taken[qsizetype(column)] ? unpaired : column;
            }
        }
        if (choice != unpaired) {
            taken[qsizetype(choice)] = true;
        } else if (heaviest > 0) {
            return false;
        }
        columnOf[row] = choice;
    }
    return true;
}

/// The Hungarian method on the matrix padded to a square. Invariant: no weight exceeds the bound of its row plus that
/// of its column, and every pair meets that sum. So the heaviest pairings are exactly the complete ones made of such
/// tight pairs, and ties can be settled by moving along them.
class Hungarian {
public:
    explicit Hungarian(const Weights& weights)
        : m_weights(weights), m_size(std::max(weights.rows(), weights.columns())), m_rowBound(m_size),
          m_columnBound(m_size), m_columnOf(m_size, unpaired), m_rowOf(m_size, unpaired) {
        for (std::size_t row = 0; row < m_size; ++row) {
            for (std::size_t column = 0; column < m_size; ++column) {
                m_rowBound[row] = std::max(m_rowBound[row], weights.of(row, column));
            }
        }
    }

    std::size_t size() const { return m_size; }
    std::size_t columnOf(std::size_t row) const {
        return m_weights.of(row, m_columnOf[row]) > 0 ? m_columnOf[row] : unpaired;
    }

    /// Pairs one more row, along the path of least slack to a free column.
    void addRow(std::size_t start) {
        std::vector<qint64> distance(m_size, std::numeric_limits<qint64>::max());
        std::vector<std::size_t> reachedFrom(m_size);
        std::vector<bool> settled(m_size);
        std::size_t nearest = unpaired;
        qint64 reach = 0;
        for (std::size_t row = start; row != unpaired; row = m_rowOf[nearest]) {
            nearest = unpaired;
            const auto rank = [&](std::size_t column) { return std::pair(distance[column], isTaken(column)); };
            for (std::size_t column = 0; column < m_size; ++column) {
                if (settled[column]) {
                    continue;
                }
                if (const qint64 through = reach + slack(row, column); through < distance[column]) {
                    distance[column] = through;
                    reachedFrom[column] = row;
                }
                if (nearest == unpaired || rank(column) < rank(nearest)) {
                    nearest = column;
                }
            }
            settled[nearest] = true;
            reach = distance[nearest];
        }
        m_rowBound[start] -= reach;
        for (std::size_t column = 0; column < m_size; ++column) {
            if (settled[column] && isTaken(column)) {
                m_columnBound[column] += reach - distance[column];
                m_rowBound[m_rowOf[column]] -= reach - distance[column];
            }
        }
        for (std::size_t column = nearest; column != unpaired;) {
            m_rowOf[column] = reachedFrom[column];
            std::swap(column, m_columnOf[m_rowOf[column]]);
        }
    }

    /// Moves the row to the lowest column that it can have while the rows before it keep theirs.
    void preferLowest(std::size_t row) {
        const auto isBetter = [&](std::size_t column) {
            return m_weights.of(row, column) > 0 && slack(row, column) == 0;
        };
        const std::size_t limit = std::min(columnOf(row), m_weights.columns());
        std::size_t wanted = 0;
        while (wanted < limit && (!isBetter(wanted) || !mayMove(m_rowOf[wanted], row))) {
            ++wanted;
        }
        if (wanted == limit) {
            return;
        }
        const std::vector<std::size_t> escape = escapesTo(row);
        while (wanted < limit && (!isBetter(wanted) || escape[m_rowOf[wanted]] == unpaired)) {
            ++wanted;
        }
        if (wanted == limit) {
            return;
        }
        std::size_t mover = row;
        for (std::size_t column = wanted; column != unpaired; column = escape[mover]) {
            m_columnOf[mover] = column;
            std::swap(mover, m_rowOf[column]);
        }
    }

private:
    bool isTaken(std::size_t column) const { return m_rowOf[column] != unpaired; }
    qint64 slack(std::size_t row, std::size_t column) const {
        return m_rowBound[row] + m_columnBound[column] - m_weights.of(row, column);
    }
    /// An earlier row that had to stay unpaired only holds a place, and any other will do for it.
    bool mayMove(std::size_t other, std::size_t row) const {
        return other > row || (other < row && columnOf(other) == unpaired);
    }

    /// For each row that can give way, the column it would move to, in a chain that ends at this row's column.
    std::vector<std::size_t> escapesTo(std::size_t row) const {
        std::vector<std::size_t> escape(m_size, unpaired);
        std::vector<std::size_t> vacant{m_columnOf[row]};
        for (std::size_t next = 0; next < vacant.size(); ++next) {
            for (std::size_t other = 0; other < m_size; ++other) {
                if (escape[other] == unpaired && slack(other, vacant[next]) == 0 && mayMove(other, row)) {
                    escape[other] = vacant[next];
                    vacant.push_back(m_columnOf[other]);
                }
            }
        }
        return escape;
    }

    const Weights& m_weights;
    std::size_t m_size;
    std::vector<qint64> m_rowBound;
    std::vector<qint64> m_columnBound;
    std::vector<std::size_t> m_columnOf;
    std::vector<std::size_t> m_rowOf;
};

} // namespace

void assign(const Weights& weights, std::vector<std::size_t>& columnOf, const Progress& progress) {
    columnOf.assign(weights.rows(), unpaired);
    if (assignFavourites(weights, columnOf)) {
        return;
    }
    Hungarian method(weights);
    for (std::size_t row = 0; row < method.size(); ++row) {
        progress.checkpoint();
        method.addRow(row);
    }
    for (std::size_t row = 0; row < weights.rows(); ++row) {
        progress.checkpoint();
        method.preferLowest(row);
        columnOf[row] = method.columnOf(row);
    }
}

} // namespace lw::rf2
