#pragma once

#include "views/rules/inconsistency_rows.h"
#include "views/widgets/chart.h"

class QCPBars;
class QCPItemStraightLine;

namespace lw::views {

/// How many of the listed inconsistencies began in each stretch of the data: by time, or by line where there is none.
class Timeline : public Chart {
    Q_OBJECT

public:
    Timeline();

    /// The listing may be null.
    void present(const SharedFindingListing& listing);
    /// Draws a line where the finding began. It may be null.
    void mark(const rules::Finding* finding);

    /// Where a finding lies on the axis.
    static double positionOf(const rules::Finding& finding);

signals:
    void clickedAt(double position);

protected:
    void applyPalette() final;

private:
    QCPBars* m_bars;
    QCPItemStraightLine* m_line;
};

} // namespace lw::views
