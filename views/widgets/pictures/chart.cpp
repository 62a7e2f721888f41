#include "views/widgets/pictures/chart.h"

#include "views/widgets/parts.h"

#include <qcustomplot.h>

namespace lw::views {

Chart::Chart(const QString& name) : m_plot(new QCustomPlot) {
    setAccessibleName(name);
    m_plot->setAccessibleName(name);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setLocale(QLocale());
    // QCustomPlot cannot paint into no room at all, and complains.
    m_plot->setMinimumSize(spacing::large, spacing::large);
    setLayout(columnOf({m_plot}));
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton && m_plot->axisRect()->rect().contains(event->pos())) {
            emit clicked({m_plot->xAxis->pixelToCoord(event->position().x()),
                          m_plot->yAxis->pixelToCoord(event->position().y())});
        }
    });
}

ExportChoice Chart::exportChoice() const {
    return pictureChoice(accessibleName(), accessibleName().toLower().replace(u' ', u'-'), this,
                         [this](QPaintDevice& device) {
                             QCPPainter painter(&device);
                             painter.setMode(QCPPainter::pmVectorized, device.devType() != QInternal::Image);
                             painter.setMode(QCPPainter::pmNonCosmetic);
                             m_plot->toPainter(&painter, width(), height());
                         });
}

void Chart::redraw() {
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::applyPalette() {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    m_plot->setBackground(QApplication::palette().base());
    for (QCPAxisRect* area : m_plot->axisRects()) {
        for (QCPAxis* axis : area->axes()) {
            axis->setBasePen(lineColor());
            axis->setTickPen(lineColor());
            axis->setSubTicks(false);
            axis->setTickLength(0, spacing::small);
            axis->setTickLabelPadding(spacing::small / 2);
            axis->setLabelPadding(spacing::small / 2);
            axis->setTickLabelColor(mutedColor());
            axis->setTickLabelFont(small);
            axis->setLabelColor(mutedColor());
            axis->setLabelFont(small);
            axis->grid()->setVisible(false);
        }
    }
    redraw();
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
    }
}

} // namespace lw::views
