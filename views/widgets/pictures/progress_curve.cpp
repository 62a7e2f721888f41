#include "views/widgets/pictures/progress_curve.h"

#include "views/widgets/parts.h"

#include <qcustomplot.h>

namespace lw::views {

ProgressCurve::ProgressCurve() : Chart(Tr::tr("Progress")) {
    setObjectName("progress");
    setToolTip(Tr::tr("The curve flattens as fewer of the pairs that you review are accepted."));
    plot().addGraph()->setLineStyle(QCPGraph::lsStepLeft);
    plot().xAxis->setLabel(Tr::tr("Reviewed"));
    plot().yAxis->setLabel(Tr::tr("Accepted"));
    for (QCPAxis* axis : {plot().xAxis, plot().yAxis}) {
        const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
        wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        wholeNumbers->setTickCount(3);
        axis->setTicker(wholeNumbers);
    }
    applyPalette();
    hide();
}

void ProgressCurve::setOutcomes(const std::vector<bool>& outcomes) {
    constexpr std::size_t fewestReviews = 10;
    QVector<QCPGraphData> points{{0, 0}};
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        if (outcomes[at]) {
            points.append({double(at + 1), points.last().value + 1});
        }
    }
    points.append({double(outcomes.size()), points.last().value});
    plot().graph()->data()->set(points, true);
    constexpr double headroom = 1.1;
    plot().xAxis->setRange(0, std::max(1.0, points.last().key));
    plot().yAxis->setRange(0, std::max(4.0, points.last().value * headroom));
    setVisible(outcomes.size() >= fewestReviews);
    redraw();
}

void ProgressCurve::applyPalette() {
    Chart::applyPalette();
    plot().graph()->setPen(QPen(markColor(Mark::Accepted), 2));
}

} // namespace lw::views
