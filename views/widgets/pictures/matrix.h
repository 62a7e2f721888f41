#pragma once

#include "core/base/progress.h"

#include <QRect>

#include <cmath>
#include <vector>

namespace lw::views {

/// Holds a part of a matrix at the resolution of the screen. In points and rectangles, x is the column and y the row.
struct Tile {
    struct Bin {
        /// The score is NaN if no cell of the bin has one.
        float score = std::numeric_limits<float>::quiet_NaN();
        /// This is the cell that has the score.
        QPoint cell;
    };

    /// Makes an empty tile that covers the cells with at most so many bins.
    Tile(const QRect& covered, const QSize& mostBins)
        : cells(covered), binSize((covered.width() + mostBins.width() - 1) / mostBins.width(),
                                  (covered.height() + mostBins.height() - 1) / mostBins.height()),
          binCount((covered.width() + binSize.width() - 1) / binSize.width(),
                   (covered.height() + binSize.height() - 1) / binSize.height()),
          bins(std::size_t(binCount.width()) * binCount.height()) {}

    /// Returns the index of the cell's bin. The cell must be among the tile's.
    std::size_t binOf(const QPoint& cell) const {
        return std::size_t((cell.y() - cells.top()) / binSize.height()) * binCount.width() +
               (cell.x() - cells.left()) / binSize.width();
    }

    /// Adds a cell's score. A bin keeps the best score of its cells.
    void add(const QPoint& cell, double score) {
        if (Bin& bin = bins[binOf(cell)]; std::isnan(bin.score) || score > bin.score) {
            bin = {.score = float(score), .cell = cell};
        }
    }

    QRect cells;
    QSize binSize;
    QSize binCount;
    std::vector<Bin> bins;
};

/// Marks a cell whose row and column are linked.
struct LinkedCell {
    QPoint cell;
    bool isSuspect = false;
};

/// Gives the scores of rows against columns, which are far too many to hold. It is immutable, so any thread may read
/// it.
class Matrix {
public:
    struct Heading {
        QString id;
        QString title;
    };

    virtual ~Matrix() = default;

    virtual QSize size() const = 0;
    /// These return the labels of the axes, which say what the rows and the columns are.
    virtual QString rowsTitle() const = 0;
    virtual QString columnsTitle() const = 0;
    /// Returns the score at which the colours end.
    virtual double highestScore() const = 0;
    virtual Heading rowHeading(int row) const = 0;
    virtual Heading columnHeading(int column) const = 0;
    virtual void fill(Tile& tile, const Progress& progress) const = 0;
};

} // namespace lw::views
