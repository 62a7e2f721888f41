#include "views/printing/typesetting.h"

namespace lw::document::typesetting {
namespace {

void setLegend(Pages& pages, const Row& series) {
    if (series.size() < 2) {
        return;
    }
    constexpr double side = 65;
    double x = 0;
    for (const Cell& each : series) {
        const TextLine line = pages.wrap(each.text + u' ', styleOf(smallSize, Tone::Faint), pages.width()).first();
        pages.fill({x, pages.y + (line.height() - side) / 2, side, side}, QColor(fillOf(each.tone)), 10);
        pages.put({line}, x + side + 30, pages.y);
        x += side + line.width() + 2 * gap;
    }
    pages.y += 150;
}

} // namespace

void setFigures(Pages& pages, const Row& figures) {
    const double step = (pages.width() + padding) / double(std::max<qsizetype>(figures.size(), 1));
    const double inner = step - 3 * padding - 20;
    Cells cells;
    double height = 0;
    for (const Cell& figure : figures) {
        const int size = std::min(150, int(1.4 * inner / double(std::max<qsizetype>(figure.text.size(), 1))));
        cells << pages.wrap(figure.text, styleOf(size, figure.tone, true), inner) +
                     pages.wrap(figure.detail, styleOf(smallSize, Tone::Faint), inner + 20);
        height = std::max(height, heightOf(cells.last()) + 2 * padding + 20);
    }
    pages.need(height);
    for (qsizetype at = 0; at < cells.size(); ++at) {
        pages.fill({double(at) * step, pages.y, step - padding, height}, pale, 35);
        pages.put(cells[at], double(at) * step + padding + 15, pages.y + padding);
    }
    pages.y += height;
}

void setBars(Pages& pages, const Block& chart) {
    constexpr double thickness = 95;
    Cells labels;
    double left = 0;
    for (const Bar& bar : chart.bars) {
        labels << pages.wrap(bar.label, styleOf(tableSize), 0.38 * pages.width()).mid(0, 3);
        for (const TextLine& line : std::as_const(labels.last())) {
            left = std::max(left, line.width() + gap);
        }
    }
    head(pages, chart, std::min(150 + double(chart.bars.size()) * (thickness + padding), pages.height() / 2));
    setLegend(pages, chart.series);
    const double unit = (pages.width() - left - 6 * gap) / double(chart.longestBar());
    for (qsizetype at = 0; at < chart.bars.size(); ++at) {
        const Bar& bar = chart.bars[at];
        const double height = std::max(heightOf(labels[at]), thickness) + 35;
        pages.need(height);
        pages.put(labels[at], 0, pages.y);
        double x = left;
        for (qsizetype series = 0; series < bar.counts.size(); ++series) {
            const double length =
                bar.counts[series] == 0 ? 0 : std::max(unit * double(bar.counts[series]), 2 * hairline);
            pages.fill({x, pages.y, length, thickness}, QColor(fillOf(chart.series.value(series).tone)));
            x += length;
        }
        pages.put(pages.wrap(QString::number(bar.total()), styleOf(tableSize), pages.width()), x + padding, pages.y);
        pages.y += height;
    }
}

void setHistogram(Pages& pages, const Block& chart) {
    constexpr double tallest = 950;
    constexpr double labelHeight = 110;
    head(pages, chart, 150 + tallest + 2 * labelHeight + padding);
    setLegend(pages, chart.series);
    const double base = pages.y + labelHeight + tallest;
    const double step = pages.width() / double(std::max<qsizetype>(chart.bars.size(), 1));
    const QColor axis(inkOf(Tone::Faint));
    double x = 0;
    for (const Bar& bar : chart.bars) {
        double top = base;
        for (qsizetype series = 0; series < bar.counts.size(); ++series) {
            const double share = double(bar.counts[series]) / double(chart.longestBar());
            const double length = share > 0 ? std::max(share * tallest, 2 * hairline) : 0;
            top -= length;
            pages.fill({x + 8, top, step - 16, length}, QColor(fillOf(chart.series.value(series).tone)));
        }
        if (bar.total() > 0) {
            pages.put(pages.wrap(QString::number(bar.total()), aligned(styleOf(smallSize), Qt::AlignHCenter), 3 * step),
                      x - step, top - labelHeight + 10);
        }
        if (!bar.label.isEmpty()) {
            pages.fill({x, base, hairline, labelHeight}, axis);
            pages.put(pages.wrap(bar.label, styleOf(smallSize, Tone::Faint), pages.width()), x + 22, base + 25);
        }
        x += step;
    }
    pages.fill({0, base, pages.width(), hairline}, axis);
    pages.y = base + labelHeight;
}

} // namespace lw::document::typesetting
