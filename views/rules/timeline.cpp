#include "views/rules/timeline.h"

#include <qcustomplot.h>

namespace lw::views {
namespace {

double positionAt(std::optional<qint64> time, qint64 line) {
    return time ? double(*time) / 1000 : double(line);
}

QSharedPointer<QCPAxisTicker> tickerFor(bool isTimed, double span) {
    if (!isTimed) {
        return QSharedPointer<QCPAxisTicker>::create();
    }
    constexpr double minute = 60;
    constexpr double day = 24 * 60 * minute;
    const auto ticker = QSharedPointer<QCPAxisTickerDateTime>::create();
    ticker->setTimeZone(QTimeZone::utc());
    ticker->setDateTimeFormat(span > 2 * day ? "yyyy-MM-dd" : span > 5 * minute ? "HH:mm" : "HH:mm:ss");
    return ticker;
}

} // namespace

Timeline::Timeline()
    : Chart(Tr::tr("Inconsistencies over Time")), m_bars(new QCPBars(plot().xAxis, plot().yAxis)),
      m_line(new QCPItemStraightLine(&plot())) {
    setToolTip(Tr::tr("When the listed inconsistencies began. Click to select the nearest."));
    setMinimumHeight(5 * spacing::large);
    plot().setPlottingHint(QCP::phCacheLabels, false);
    plot().axisRect()->setMinimumMargins({spacing::small, spacing::medium, spacing::large, spacing::small});
    const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    wholeNumbers->setTickCount(2);
    plot().yAxis->setTicker(wholeNumbers);
    plot().yAxis->setLabel(Tr::tr("Found"));
    m_bars->setAntialiased(false);
    connect(&plot(), &QCustomPlot::mousePress, this,
            [this](QMouseEvent* event) { emit clickedAt(plot().xAxis->pixelToCoord(event->position().x())); });
    applyPalette();
    present(nullptr);
    mark(nullptr);
}

double Timeline::positionOf(const rules::Finding& finding) {
    return positionAt(finding.began.time, finding.began.line);
}

void Timeline::present(const SharedFindingListing& listing) {
    m_bars->data()->clear();
    const rules::Data* data = listing ? &listing->run->now->data->data : nullptr;
    const bool hasAxis = data && !data->records.empty() && data->kind != rules::DataKind::Tables;
    plot().xAxis->setTickLabels(hasAxis);
    plot().yAxis->setTickLabels(hasAxis);
    redraw();
    if (!hasAxis) {
        return;
    }
    QCPRange range(positionAt(data->records.front()->time, data->records.front()->line),
                   positionAt(data->records.back()->time, data->records.back()->line));
    std::vector<double> positions;
    for (const FindingListing::Entry& entry : listing->entries) {
        if (entry.change != FindingChange::Removed) {
            range.expand(positions.emplace_back(positionOf(*entry.inconsistency->finding)));
        }
    }
    constexpr std::size_t binCount = 60;
    const double width = std::max(range.size(), 1.0) / binCount;
    std::array<double, binCount> counts{};
    for (const double position : positions) {
        ++counts.at(std::min(std::size_t((position - range.lower) / width), binCount - 1));
    }
    for (std::size_t bin = 0; bin < binCount; ++bin) {
        if (counts[bin] > 0) {
            m_bars->addData(range.lower + (double(bin) + 0.5) * width, counts[bin]);
        }
    }
    m_bars->setWidth(width);
    plot().xAxis->setTicker(tickerFor(data->kind == rules::DataKind::Stream, range.size()));
    plot().xAxis->ticker()->setTickCount(3);
    plot().xAxis->setRange(range.lower, range.lower + width * binCount);
    plot().yAxis->setRange(0, 1.1 * std::max(2.0, std::ranges::max(counts)));
}

void Timeline::mark(const rules::Finding* finding) {
    m_line->setVisible(finding && finding->began.line > 0);
    if (finding) {
        m_line->point1->setCoords(positionOf(*finding), 0);
        m_line->point2->setCoords(positionOf(*finding), 1);
    }
    redraw();
}

void Timeline::applyPalette() {
    Chart::applyPalette();
    m_bars->setPen(scoreColor(0.55));
    m_bars->setBrush(scoreColor(0.55));
    m_line->setPen(QPen(QApplication::palette().color(QPalette::Text), 1));
}

} // namespace lw::views
