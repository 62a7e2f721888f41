#include "views/trace/cell_chart.h"
#include "views/trace/label_style.h"
#include "views/trace/pages.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

/// A page that holds links against the true ones.
template <typename Base>
class TruthPage : public Base {
public:
    bool isOffered(const analyses::TraceCase& source) const final { return source.truth.has_value(); }

protected:
    using Base::Base;

    virtual void drawMetrics(const Charted& charted, const graphs::Metrics& metrics) = 0;

    /// Makes the page's chart, in which a click lists the wrong links.
    SeriesChart* arrangeChart(const QString& name) {
        auto* chart = new SeriesChart(name);
        chart->setToolTip(metricsHelp());
        QObject::connect(chart, &Chart::clicked, this, [this] { emit this->rowsWanted("list.truth=wrong"); });
        this->arrange(chart);
        return chart;
    }

private:
    void draw(const Charted& charted) final {
        if (const auto& metrics = charted.labelling->metrics(); metrics && metrics->rtl() > 0) {
            drawMetrics(charted, *metrics);
        } else {
            this->say(false, Tr::tr("There is nothing to measure, because every link that the true links cover is "
                                    "already accepted."));
        }
    }
};

class MethodsPage : public TruthPage<ComparingPage> {
public:
    MethodsPage(TraceAnalysis& analysis, const SharedMethods& methods)
        : TruthPage(analysis, methods, Tr::tr("Methods"), Follows::Nothing),
          m_chart(arrangeChart(Tr::tr("Metrics by Method"))) {}

private:
    void drawMetrics(const Charted& charted, const graphs::Metrics& metrics) override {
        const MethodResults* results = methodResults(charted);
        if (!results) {
            return;
        }
        say(true,
            (charted.labelling->revision()
                 ? Tr::tr("The best possible accuracy (ACC) is %1. Every method starts from the pairs whose wording is "
                          "equal and unique.")
                 : Tr::tr("The best possible accuracy (ACC) is %1. The other methods ran with their default settings."))
                .arg(scoreText(metrics.perfectAcc)));
        drawing().start(
            {},
            [labelling = charted.labelling, all = *results](const Progress&) {
                return metricsByMethod(*labelling, all);
            },
            [this](ChartData data) { m_chart->setData(std::move(data)); });
    }

    SeriesChart* m_chart;
};

class ThresholdsPage : public TruthPage<ChartPage> {
public:
    explicit ThresholdsPage(TraceAnalysis& analysis)
        : TruthPage(analysis, Tr::tr("Thresholds")), m_chart(arrangeChart(Tr::tr("Metrics by Threshold"))) {}

private:
    void drawMetrics(const Charted& charted, const graphs::Metrics& /*metrics*/) override {
        say(true, Tr::tr("Both thresholds are set to each value in turn; the dotted lines show yours. Click to list "
                         "the wrong links."));
        drawing().start(
            {},
            [labelling = charted.labelling](const Progress& progress) {
                return metricsByThreshold(*labelling, progress);
            },
            [this](ChartData data) { m_chart->setData(std::move(data)); });
    }

    SeriesChart* m_chart;
};

/// Returns the filter that lists the links of the cell at this point.
QString filterOfConfusionAt(const QPointF& point) {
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

/// True labels against given ones, with each label's precision, recall and F1 beside its row.
CellChart::Data confusionOf(const graphs::Metrics& metrics, graphs::Kind kind) {
    CellChart::Data data{.across = kind == graphs::Kind::Node ? Tr::tr("Change found for nodes")
                                                              : Tr::tr("Change found for edges"),
                         .down = Tr::tr("True change"),
                         .rows = mapped(graphs::labels, analyses::labelText)};
    data.columns << data.rows << Tr::tr("Wrong\npartner") << Tr::tr("Precision") << Tr::tr("Recall") << Tr::tr("F1");
    for (std::size_t row = 0; row < graphs::labels.size(); ++row) {
        const auto& counts = metrics.confusion[kind].at(row);
        const auto total = double(std::accumulate(counts.begin(), counts.end(), qint64()));
        for (const qint64 count : counts) {
            data.cells.append({countText(count), count == 0 ? 0.02 : 0.15 + 0.6 * double(count) / total});
        }
        const graphs::LabelScore& score = metrics.byLabel[kind].at(row);
        for (const double figure : {score.precision(), score.recall(), score.f1()}) {
            data.cells.append({score.occurs() ? QLocale().toString(figure, 'f', 3) : QStringLiteral("–")});
        }
    }
    return data;
}

class ConfusionPage : public TruthPage<ChartPage> {
public:
    explicit ConfusionPage(TraceAnalysis& analysis)
        : TruthPage(analysis, Tr::tr("Confusion"), Follows::Kind), m_chart(new CellChart(Tr::tr("Confusion Matrix"))) {
        arrange(m_chart);
        connect(m_chart, &Chart::clicked, this,
                [this](const QPointF& point) { emit rowsWanted(filterOfConfusionAt(point)); });
    }

private:
    void drawMetrics(const Charted& charted, const graphs::Metrics& metrics) override {
        m_chart->setData(confusionOf(metrics, charted.kind));
        say(true,
            Tr::tr("Click a cell to list its links. Of all links (RTL %7), the good ones (GTL %5) are rightly matched "
                   "(ATL %1) or rightly not matched (DTL %4). The bad ones (BTL %6) are wrongly matched (WTL %3) or "
                   "wrongly not matched (CTL %2).")
                .arg(countText(metrics.atl), countText(metrics.ctl), countText(metrics.wtl), countText(metrics.dtl),
                     countText(metrics.gtl()), countText(metrics.btl()), countText(metrics.rtl())));
    }

    CellChart* m_chart;
};

} // namespace

ChartPage* methodsPage(TraceAnalysis& analysis, const SharedMethods& methods) {
    return new MethodsPage(analysis, methods);
}

ChartPage* thresholdsPage(TraceAnalysis& analysis) {
    return new ThresholdsPage(analysis);
}

ChartPage* confusionPage(TraceAnalysis& analysis) {
    return new ConfusionPage(analysis);
}

} // namespace lw::views
