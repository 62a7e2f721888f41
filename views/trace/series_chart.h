#pragma once

#include "views/widgets/pictures/chart.h"

namespace lw::views {

/// What a SeriesChart shows.
struct ChartData {
    struct Series {
        QString name;
        /// NaN is a share of nothing, which gets no bar and leaves a gap in a line.
        QList<double> values;
        /// How far each error bar reaches either way. May be empty.
        QList<double> errors;
        /// Drawn as a dashed line, to hold the others against.
        bool isReference = false;
    };

    QString across;
    QString up;
    /// Names for groups of bars. Without any, the series are lines over `positions`.
    QStringList groups;
    QList<double> positions;
    QList<Series> series;
    /// Upright lines.
    QList<double> markers;
    /// For values that shrink from one whole position to the next. Otherwise they run from 0 to 1.
    bool isLogarithmic = false;
};

/// Lines with error bars, or groups of bars, with a legend.
class SeriesChart : public Chart {
    Q_OBJECT

public:
    explicit SeriesChart(const QString& name);

    void setData(ChartData data);
    const ChartData& data() const { return m_data; }

protected:
    void applyPalette() final;

private:
    void setUpAxes();
    void addBars(qsizetype place, const QColor& color);
    void addLine(qsizetype place, const QColor& color);

    ChartData m_data;
};

} // namespace lw::views
