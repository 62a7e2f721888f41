#include "views/trace/confusion_chart.h"

#include "views/trace/label_style.h"
#include "views/widgets/parts.h"

#include <qcustomplot.h>

namespace lw::views {

ConfusionChart::ConfusionChart(const QString& name) : Chart(name) {
    QStringList names = mapped(graphs::labels, analyses::labelText);
    const auto nameTicks = [](QCPAxis& axis, const QStringList& texts) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (qsizetype at = 0; at < texts.size(); ++at) {
            ticker->addTick(double(at), texts[at]);
        }
        axis.setTicker(ticker);
        axis.setRange(-0.5, double(texts.size()) - 0.5);
    };
    nameTicks(*plot().yAxis, names);
    nameTicks(*plot().xAxis,
              names << Tr::tr("Wrong\npartner") << Tr::tr("Precision") << Tr::tr("Recall") << Tr::tr("F1"));
    plot().yAxis->setRangeReversed(true);
    plot().yAxis->setLabel(Tr::tr("True change"));
    applyPalette();
}

QString ConfusionChart::filterAt(const QPointF& point) {
    const auto row = std::size_t(std::clamp(qRound(point.y()), 0, int(graphs::labels.size()) - 1));
    const auto column = std::size_t(std::max(qRound(point.x()), 0));
    QString truly = "true_label=" + keyOf(graphs::labels.at(row));
    if (column == graphs::labels.size()) {
        return truly + " list.truth=wrong (list.label=matched OR list.label=modified)";
    }
    return column > graphs::labels.size()
               ? truly
               : truly + " list.label=" + keyOf(graphs::labels.at(column)) + (column == row ? " list.truth=right" : "");
}

void ConfusionChart::setMetrics(const graphs::Metrics& metrics, graphs::Kind kind) {
    m_metrics = metrics;
    m_kind = kind;
    applyPalette();
}

void ConfusionChart::applyPalette() {
    Chart::applyPalette();
    plot().clearItems();
    plot().xAxis->setLabel(m_kind == graphs::Kind::Node ? Tr::tr("Change found for nodes")
                                                        : Tr::tr("Change found for edges"));
    for (std::size_t row = 0; row < graphs::labels.size(); ++row) {
        const auto& counts = m_metrics.confusion[m_kind].at(row);
        const auto total = double(std::accumulate(counts.begin(), counts.end(), qint64()));
        std::size_t column = 0;
        for (const qint64 count : counts) {
            addCell(row, column++, countText(count), count == 0 ? 0.02 : 0.15 + 0.6 * double(count) / total);
        }
        const graphs::LabelScore& score = m_metrics.byLabel[m_kind].at(row);
        for (const double figure : {score.precision(), score.recall(), score.f1()}) {
            addCell(row, column++, score.occurs() ? QLocale().toString(figure, 'f', 3) : QStringLiteral("–"), 0);
        }
    }
}

void ConfusionChart::addCell(std::size_t row, std::size_t column, const QString& text, double shade) {
    const QPointF middle{double(column), double(row)};
    const QColor ground = shade > 0 ? scoreColor(shade) : QApplication::palette().color(QPalette::Base);
    auto* box = new QCPItemRect(&plot());
    box->topLeft->setCoords(middle - QPointF(0.48, 0.47));
    box->bottomRight->setCoords(middle + QPointF(0.48, 0.47));
    box->setPen(Qt::NoPen);
    box->setBrush(ground);
    auto* label = new QCPItemText(&plot());
    label->position->setCoords(middle);
    label->setText(text);
    label->setFont(font());
    label->setColor(qGray(ground.rgb()) > 135 ? Qt::black : Qt::white);
}

} // namespace lw::views
