#include "views/rules/timeline.h"

#include "core/engines/rules/data/table.h"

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
    : Chart(Tr::tr("Findings over Time")), m_bars(new QCPBars(plot().xAxis, plot().yAxis)),
      m_line(new QCPItemStraightLine(&plot())) {
    setToolTip(Tr::tr("The bars count the listed findings by when they began. Click to select the nearest one."));
    setMinimumHeight(5 * spacing::large);
    plot().setPlottingHint(QCP::phCacheLabels, false);
    plot().axisRect()->setMinimumMargins({spacing::small, spacing::medium, spacing::large, spacing::small});
    const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    wholeNumbers->setTickCount(2);
    plot().yAxis->setTicker(wholeNumbers);
    plot().yAxis->setLabel(Tr::tr("Findings"));
    m_bars->setAntialiased(false);

    applyPalette();

    mark(nullptr);
}

double Timeline::positionOf(const rules::Finding& finding) {
    return positionAt(finding.began.time, finding.began.line);
}

Timeline::Bins Timeline::binsOf(const analyses::FindingRows& rows, const RowOrder& shown) {
    constexpr std::size_t binCount = 60;
    const rules::Data& data = rows.listing()->run->now->data->data;
    if (data.kind == rules::DataKind::Tables) {
        return {};
    }
    // The rows of a table beside a stream have no time, and nor have the findings on them.
    const bool isTimed = data.kind == rules::DataKind::Stream;
    std::vector<double> positions;
    for (const quint32 row : shown) {
        if (rows.entry(row).change != analyses::FindingChange::Removed && (!isTimed || rows.finding(row).began.time)) {
            positions.push_back(positionOf(rows.finding(row)));
        }
    }
    if (positions.empty()) {
        return {};
    }
    QCPRange range(std::ranges::min(positions), std::ranges::max(positions));
    const auto first = std::ranges::find_if(data.records, [&](const auto& record) { return !isTimed || record->time; });
    if (first != data.records.end()) {
        range.expand(positionAt((*first)->time, (*first)->line));
        range.expand(positionAt(data.records.back()->time, data.records.back()->line));
    }
    for (const rules::SharedTable& table : data.sets) {
        if (const std::span<const double> times = table->times(); !times.empty()) {
            range.expand(QCPRange(times.front() / 1000, times.back() / 1000));
        }
    }
    Bins bins{range.lower, std::max(range.size(), 1.0) / binCount, isTimed, std::vector<double>(binCount)};
    for (const double position : positions) {
        ++bins.counts.at(std::min(std::size_t((position - bins.start) / bins.width), binCount - 1));
    }
    return bins;
}

void Timeline::present(const Bins& bins) {
    setVisible(!bins.counts.empty());
    if (bins.counts.empty()) {
        return;
    }
    m_bars->data()->clear();
    for (std::size_t bin = 0; bin < bins.counts.size(); ++bin) {
        if (bins.counts[bin] > 0) {
            m_bars->addData(bins.start + (double(bin) + 0.5) * bins.width, bins.counts[bin]);
        }
    }
    m_bars->setWidth(bins.width);
    const double span = bins.width * double(bins.counts.size());
    plot().xAxis->setLabel(bins.isTimed ? Tr::tr("When they began (UTC)") : Tr::tr("Line at which they began"));
    plot().xAxis->setTicker(tickerFor(bins.isTimed, span));
    plot().xAxis->ticker()->setTickCount(3);
    plot().xAxis->setRange(bins.start, bins.start + span);
    plot().yAxis->setRange(0, 1.1 * std::max(2.0, std::ranges::max(bins.counts)));
    redraw();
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
