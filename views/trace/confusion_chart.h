#pragma once

#include "core/engines/graphs/metrics.h"
#include "views/widgets/chart.h"

namespace lw::views {

/// True labels against given ones, with each label's precision, recall and F1 beside its row.
class ConfusionChart : public Chart {
    Q_OBJECT

public:
    explicit ConfusionChart(const QString& name);

    void setMetrics(const graphs::Metrics& metrics, graphs::Kind kind);

    /// Returns the filter that lists the links of the cell at this point.
    static QString filterAt(const QPointF& point);

protected:
    void applyPalette() final;

private:
    /// The shade is from 0 to 1.
    void addCell(std::size_t row, std::size_t column, const QString& text, double shade);

    graphs::Metrics m_metrics;
    graphs::Kind m_kind = graphs::Kind::Node;
};

} // namespace lw::views
