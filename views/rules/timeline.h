#pragma once

#include "views/rules/finding_listing.h"
#include "views/widgets/cell_text.h"
#include "views/widgets/pictures/chart.h"

class QCPBars;
class QCPItemStraightLine;

namespace lw::views {

/// How many of the listed findings began in each stretch of the data: by time, or by line where there is none.
class Timeline : public Chart {
    Q_OBJECT

public:
    Timeline();

    /// How many findings began in each of some equal stretches.
    struct Bins {
        double start = 0;
        double width = 1;
        bool isTimed = false;
        /// It is empty if there is nothing to draw.
        std::vector<double> counts;
    };

    /// Counts those rows of the list. It looks at each, so it belongs in the background.
    static Bins binsOf(const analyses::FindingRows& rows, const RowOrder& shown);
    void present(const Bins& bins);
    /// Draws a line where the finding began. It may be null.
    void mark(const rules::Finding* finding);

    /// Where a finding lies on the axis.
    static double positionOf(const rules::Finding& finding);

protected:
    void applyPalette() final;

private:
    QCPBars* m_bars;
    QCPItemStraightLine* m_line;
};

} // namespace lw::views
