#include "views/widgets/pictures/histogram.h"

#include "views/widgets/parts.h"

#include <qcustomplot.h>

namespace lw::views {
namespace {

/// Below 1, so that a single score makes a bar on the logarithmic axis.
constexpr double barFloor = 0.5;

} // namespace

Histogram::Histogram(const QString& name, const QString& counted)
    : Chart(name), m_counts(binCount), m_below(new QCPBars(plot().xAxis, plot().yAxis)),
      m_above(new QCPBars(plot().xAxis, plot().yAxis)), m_line(new QCPItemStraightLine(&plot())),
      m_label(new QCPItemText(&plot())) {
    setFocusPolicy(Qt::TabFocus);
    setToolTip(Tr::tr("Drag to move the threshold. Click a bar to select a row with that score."));
    plot().setCursor(Qt::SizeHorCursor);

    plot().xAxis->setLabel(Tr::tr("Score"));
    plot().xAxis->ticker()->setTickCount(4);
    plot().yAxis->setLabel(counted);
    plot().yAxis->setScaleType(QCPAxis::stLogarithmic);
    plot().yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    plot().yAxis->setNumberFormat("f");
    plot().yAxis->setNumberPrecision(0);
    for (QCPBars* bars : {m_below, m_above}) {
        bars->setWidth(1.0 / binCount);
        bars->setBaseValue(barFloor);
        bars->setAntialiased(false);
    }
    m_label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
    m_label->setClipToAxisRect(false);
    m_label->setPadding({spacing::small, 0, spacing::small, 0});

    connectMouse();
    applyPalette();
    fillBars();
}

void Histogram::connectMouse() {
    const auto scoreAt = [this](const QMouseEvent* event) { return plot().xAxis->pixelToCoord(event->position().x()); };
    connect(&plot(), &QCustomPlot::mousePress, this, [this](QMouseEvent* event) {
        m_pressedAt = event->position();
        m_isDragging = false;
    });
    connect(&plot(), &QCustomPlot::mouseMove, this, [this, scoreAt](QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton) &&
            (m_isDragging || (event->position() - m_pressedAt).manhattanLength() > spacing::small)) {
            m_isDragging = true;
            moveThreshold(std::min(scoreAt(event), plot().xAxis->range().upper));
        }
    });
    connect(&plot(), &QCustomPlot::mouseRelease, this, [this, scoreAt](QMouseEvent* event) {
        if (!m_isDragging && event->button() == Qt::LeftButton) {
            // The rows below the threshold are not listed until it is lowered.
            scoreAt(event) < m_threshold ? moveThreshold(scoreAt(event)) : emit scoreClicked(scoreAt(event));
        }
    });
}

void Histogram::setScores(const std::function<qint64(double)>& countFrom) {
    qint64 higher = 0;
    for (int bin = binCount - 1; bin >= 0; --bin) {
        m_counts[bin] = countFrom(double(bin) / binCount) - higher;
        higher += m_counts[bin];
    }
    fillBars();
}

void Histogram::setThreshold(double threshold) {
    m_threshold = threshold;
    fillBars();
}

void Histogram::moveThreshold(double to) {
    const double threshold = std::round(std::clamp(to, 0.0, 1.0) * binCount) / binCount;
    if (threshold != m_threshold) {
        setThreshold(threshold);
        emit thresholdMoved(threshold);
    }
}

void Histogram::fillBars() {
    m_below->data()->clear();
    m_above->data()->clear();
    double highest = std::max(m_threshold, 0.2);
    for (int bin = 0; bin < binCount; ++bin) {
        if (const double middle = (bin + 0.5) / binCount; m_counts[bin] > 0) {
            (middle < m_threshold ? m_below : m_above)->addData(middle, double(m_counts[bin]));
            highest = std::max(highest, middle);
        }
    }
    plot().xAxis->setRange(0, std::min(std::ceil(highest * 10 - 1e-9) / 10, 1.0));
    plot().yAxis->setRange(barFloor, 3 * std::max(10.0, double(std::ranges::max(m_counts))));
    m_line->point1->setCoords(m_threshold, 1);
    m_line->point2->setCoords(m_threshold, 2);
    m_label->position->setCoords(m_threshold, 0);
    m_label->setPositionAlignment(Qt::AlignTop |
                                  (m_threshold < plot().xAxis->range().center() ? Qt::AlignLeft : Qt::AlignRight));
    m_label->setText(Tr::tr("Threshold %1").arg(scoreText(m_threshold)));
    redraw();
}

void Histogram::applyPalette() {
    Chart::applyPalette();
    const QColor text = QApplication::palette().color(QPalette::Text);
    for (const auto& [bars, color] : {std::pair(m_below, lineColor()), std::pair(m_above, scoreColor(0.55))}) {
        bars->setPen(color);
        bars->setBrush(color);
    }
    m_line->setPen(QPen(text, 1.5));
    m_label->setColor(text);
    m_label->setFont(plot().xAxis->labelFont());
}

void Histogram::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        moveThreshold(m_threshold + (event->key() == Qt::Key_Left ? -1.0 : 1.0) / binCount);
    } else {
        Chart::keyPressEvent(event);
    }
}

} // namespace lw::views
