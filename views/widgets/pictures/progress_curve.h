#pragma once

#include "views/widgets/pictures/chart.h"

namespace lw::views {

/// Shows how many results were accepted against how many were reviewed. The curve flattens when little is left to find.
class ProgressCurve : public Chart {
    Q_OBJECT

public:
    ProgressCurve();

    /// Takes, for each review in order, whether it accepted. The chart is hidden while there are too few for a curve.
    void setOutcomes(const std::vector<bool>& outcomes);

protected:
    void applyPalette() final;
};

} // namespace lw::views
