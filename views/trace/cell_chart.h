#pragma once

#include "views/widgets/pictures/chart.h"

namespace lw::views {

/// A table of shaded cells. A point in it is the column and the row, which count from 0 at the top left.
class CellChart : public Chart {
    Q_OBJECT

public:
    struct Cell {
        QString text;
        /// From 0 to 1.
        double shade = 0;
    };

    struct Data {
        QString across;
        QString down;
        QStringList columns;
        QStringList rows;
        /// Row by row.
        QList<Cell> cells;
        /// Is set for columns whose names are too long to stand side by side.
        bool slantsColumns = false;
    };

    explicit CellChart(const QString& name);

    void setData(Data data);
    const Data& data() const { return m_data; }

protected:
    void applyPalette() final;

private:
    void addCell(const QPointF& middle, const Cell& cell);

    Data m_data;
};

} // namespace lw::views
