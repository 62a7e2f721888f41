#include "views/trace/cell_chart.h"

#include "views/widgets/parts.h"

#include <qcustomplot.h>

namespace lw::views {
namespace {

void nameTicks(QCPAxis& axis, const QString& label, const QStringList& texts) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype at = 0; at < texts.size(); ++at) {
        ticker->addTick(double(at), texts[at]);
    }
    axis.setTicker(ticker);
    axis.setRange(-0.5, double(std::max<qsizetype>(texts.size(), 1)) - 0.5);
    axis.setLabel(label);
}

} // namespace

CellChart::CellChart(const QString& name) : Chart(name) {
    plot().yAxis->setRangeReversed(true);
    applyPalette();
}

void CellChart::setData(Data data) {
    m_data = std::move(data);
    applyPalette();
}

void CellChart::applyPalette() {
    Chart::applyPalette();
    plot().clearItems();
    nameTicks(*plot().xAxis, m_data.across, m_data.columns);
    nameTicks(*plot().yAxis, m_data.down, m_data.rows);
    plot().xAxis->setTickLabelRotation(m_data.slantsColumns ? -20 : 0);
    for (qsizetype at = 0; at < m_data.cells.size(); ++at) {
        const auto [row, column] = std::lldiv(at, m_data.columns.size());
        addCell({double(column), double(row)}, m_data.cells[at]);
    }
}

void CellChart::addCell(const QPointF& middle, const Cell& cell) {
    const QColor ground = cell.shade > 0 ? scoreColor(cell.shade) : QApplication::palette().color(QPalette::Base);
    auto* box = new QCPItemRect(&plot());
    box->topLeft->setCoords(middle - QPointF(0.48, 0.47));
    box->bottomRight->setCoords(middle + QPointF(0.48, 0.47));
    box->setPen(Qt::NoPen);
    box->setBrush(ground);
    auto* label = new QCPItemText(&plot());
    label->position->setCoords(middle);
    label->setText(cell.text);
    label->setFont(font());
    label->setColor(qGray(ground.rgb()) > 135 ? Qt::black : Qt::white);
}

} // namespace lw::views
