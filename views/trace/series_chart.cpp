#include "views/trace/series_chart.h"

#include "views/trace/label_style.h"
#include "views/widgets/parts.h"

#include <qcustomplot.h>

namespace lw::views {
namespace {

constexpr double groupWidth = 0.8;

QColor seriesColor(qsizetype place) {
    const std::array colors{labelColor(graphs::Label::Added),
                            labelColor(graphs::Label::Removed),
                            labelColor(graphs::Label::Modified),
                            markColor(Mark::Accepted),
                            mutedColor(),
                            QColor(0xb06cc4)};
    return colors.at(std::size_t(place) % colors.size());
}

} // namespace

SeriesChart::SeriesChart(const QString& name) : Chart(name) {
    auto* beside = new QCPLayoutGrid;
    plot().plotLayout()->addElement(0, 1, beside);
    plot().plotLayout()->setColumnStretchFactor(1, 0.001);
    beside->setMargins({0, spacing::large, spacing::small, 0});
    beside->addElement(0, 0, plot().legend);
    beside->addElement(1, 0, new QCPLayoutElement(&plot()));
    beside->setRowStretchFactor(0, 0.001);
    plot().legend->setBorderPen(Qt::NoPen);
    plot().legend->setBrush(Qt::NoBrush);
    plot().legend->setIconSize(22, 12);
    plot().legend->setVisible(true);
    applyPalette();
}

void SeriesChart::setData(ChartData data) {
    m_data = std::move(data);
    applyPalette();
}

void SeriesChart::applyPalette() {
    Chart::applyPalette();
    plot().clearPlottables();
    plot().clearItems();
    plot().legend->setFont(plot().xAxis->labelFont());
    plot().legend->setTextColor(QApplication::palette().color(QPalette::Text));
    setUpAxes();
    for (qsizetype place = 0; place < m_data.series.size(); ++place) {
        if (m_data.series[place].isReference) {
            addLine(place, QApplication::palette().color(QPalette::Text));
        } else if (m_data.groups.isEmpty()) {
            addLine(place, seriesColor(place));
        } else {
            addBars(place, seriesColor(place));
        }
    }
    for (const double position : std::as_const(m_data.markers)) {
        auto* marker = new QCPItemStraightLine(&plot());
        marker->point1->setCoords(position, 0);
        marker->point2->setCoords(position, 1);
        marker->setPen(QPen(mutedColor(), 1, Qt::DotLine));
    }
}

void SeriesChart::setUpAxes() {
    QCPAxis& across = *plot().xAxis;
    QCPAxis& up = *plot().yAxis;
    across.setLabel(m_data.across);
    up.setLabel(m_data.up);
    up.grid()->setPen(tint(lineColor(), 0.5));
    up.grid()->setZeroLinePen(Qt::NoPen);
    up.grid()->setVisible(true);
    up.setScaleType(m_data.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (m_data.isLogarithmic) {
        up.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
        up.setRange(2e-5, 1.5);
        const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
        wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        across.setTicker(wholeNumbers);
    } else {
        up.setRange(m_data.groups.isEmpty() ? -0.03 : 0, 1.1);
    }
    if (!m_data.groups.isEmpty()) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        m_data.positions.clear();
        for (const QString& group : std::as_const(m_data.groups)) {
            ticker->addTick(m_data.positions.emplace_back(double(m_data.positions.size())), group);
        }
        across.setTicker(ticker);
        across.setRange(-0.6, double(m_data.groups.size()) - 0.4);
    } else if (!m_data.positions.isEmpty()) {
        across.setRange(-0.02 * m_data.positions.back(), 1.03 * m_data.positions.back());
    }
}

void SeriesChart::addBars(qsizetype place, const QColor& color) {
    constexpr qsizetype mostGroupsWithFigures = 4;
    const ChartData::Series& series = m_data.series[place];
    const double width = groupWidth / double(std::ranges::count(m_data.series, false, &ChartData::Series::isReference));
    auto* bars = new QCPBars(plot().xAxis, plot().yAxis);
    bars->setName(series.name);
    bars->setWidth(width * 0.88);
    bars->setPen(Qt::NoPen);
    bars->setBrush(color);
    for (qsizetype group = 0; group < series.values.size(); ++group) {
        const double position = double(group) - groupWidth / 2 + (double(place) + 0.5) * width;
        const bool isKnown = !std::isnan(series.values[group]);
        if (isKnown) {
            bars->addData(position, series.values[group]);
        }
        if (m_data.groups.size() <= mostGroupsWithFigures) {
            auto* figure = new QCPItemText(&plot());
            figure->position->setCoords(position, isKnown ? series.values[group] : 0);
            figure->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
            figure->setText(isKnown ? scoreText(series.values[group]) : Tr::tr("n/a"));
            figure->setFont(plot().xAxis->labelFont());
            figure->setColor(mutedColor());
        }
    }
}

void SeriesChart::addLine(qsizetype place, const QColor& color) {
    constexpr std::array shapes{QCPScatterStyle::ssDisc, QCPScatterStyle::ssCross, QCPScatterStyle::ssDiamond,
                                QCPScatterStyle::ssSquare};
    const ChartData::Series& series = m_data.series[place];
    QCPGraph* line = plot().addGraph();
    line->setName(series.name);
    line->setData(m_data.positions, series.values, true);
    line->setPen(series.isReference ? QPen(color, 1, Qt::DashLine) : QPen(color, 1.5));
    if (!series.isReference) {
        line->setScatterStyle(QCPScatterStyle(shapes.at(std::size_t(place) % shapes.size()), color, 5));
    }
    if (!series.errors.isEmpty()) {
        auto* bars = new QCPErrorBars(plot().xAxis, plot().yAxis);
        bars->removeFromLegend();
        bars->setDataPlottable(line);
        bars->setData(series.errors);
        bars->setSymbolGap(0);
        bars->setPen(color);
    }
}

} // namespace lw::views
