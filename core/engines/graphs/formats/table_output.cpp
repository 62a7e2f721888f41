#include "core/base/tr.h"
#include "core/engines/graphs/formats/export.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"

#include <QFileInfo>
#include <QLocale>

namespace lw::graphs {
namespace {

double rounded(double number) {
    return std::round(number * 1e6) / 1e6;
}

QString runnersUpIn(const Comparison& comparison, const Explainer& explainer, Kind kind, const Link& link,
                    const Progress& progress) {
    const Side side = link.original == none ? Side::Original : Side::Perturbed;
    QStringList parts;
    for (const RunnerUp& each :
         kind == Kind::Node ? explainer.everyRunnerUp(link, progress) : std::vector<RunnerUp>()) {
        parts << QStringLiteral("%1 (%2)").arg(comparison.graph(side).id(each.nodes[side]),
                                               QString::number(each.score, 'f', 3));
    }
    return parts.join("; ");
}

/// A name is three look-ups away, each in another large array. So each row starts one of them for a row to come.
/// GCC would drop the call of a function that only prefetches.
[[gnu::always_inline]] inline void prefetchNames(const Comparison& comparison, Kind kind, Side side,
                                                 std::span<const Link> coming) {
    constexpr std::size_t ahead = 2;
    if (coming.size() <= 3 * ahead) {
        return;
    }
    const Graph& graph = comparison.graph(side);
    const auto itemAt = [&](std::size_t at) {
        return side == Side::Original ? coming[at].original : coming[at].perturbed;
    };
    const auto endsOf = [&](Index item) { return kind == Kind::Node ? Edge{item, item} : graph.edges[item]; };
    if (const Index item = itemAt(3 * ahead); item != none && kind == Kind::Edge) {
        __builtin_prefetch(&graph.edges[item]);
        comparison.topology(side).prefetchRank(item);
    }
    if (const Index item = itemAt(2 * ahead); item != none) {
        graph.ids.prefetchPlace(endsOf(item).source);
        graph.ids.prefetchPlace(endsOf(item).target);
    }
    if (const Index item = itemAt(ahead); item != none) {
        __builtin_prefetch(graph.ids[endsOf(item).source].data());
        __builtin_prefetch(graph.ids[endsOf(item).target].data());
    }
}

/// How many true links are left to the method.
qint64 expectedLinks(const Metrics& metrics) {
    qint64 count = 0;
    for (const Kind kind : kinds) {
        for (const LabelScore& score : metrics.byLabel[kind]) {
            count += score.expected;
        }
    }
    return count;
}

qint64 expectedPairs(const Metrics& metrics, Kind kind) {
    return metrics.byLabel[kind].at(std::size_t(Label::Matched)).expected +
           metrics.byLabel[kind].at(std::size_t(Label::Modified)).expected;
}

/// A share of nothing is not 0.
QVariant shareCell(double share, qint64 whole) {
    return whole == 0 ? QVariant(QStringLiteral("n/a")) : QVariant(share);
}

io::TableView tableOfRows(QStringList columns, QList<QVariantList> rows) {
    const qsizetype count = rows.size();
    return {.columns = std::move(columns),
            .rowCount = count,
            .cell = [rows = std::move(rows)](qsizetype row, int column) { return rows[row][column]; }};
}

} // namespace

io::TableView linkTable(const Comparison& comparison, const Links& links, const Explainer* explainer,
                        const Progress& progress) {
    enum Column : quint8 { OfKind, Original, Perturbed, OfLabel, Score, Pinned, Evidence };
    QStringList columns{"kind", "original", "perturbed", "label", "score"};
    if (explainer) {
        columns << "pinned" << "evidence" << "runners_up";
    }
    const auto cell = [&comparison, &links, explainer, progress](qsizetype row, int column) -> QVariant {
        const Kind kind = row < std::ssize(links.nodes) ? Kind::Node : Kind::Edge;
        const auto coming =
            std::span(links[kind]).subspan(std::size_t(row) - (kind == Kind::Node ? 0 : links.nodes.size()));
        const Link& link = coming.front();
        switch (column) {
        case OfKind:
            return keyOf(kind);
        case Original:
            prefetchNames(comparison, kind, Side::Original, coming);
            return nameOf(comparison, kind, Side::Original, link.original);
        case Perturbed:
            prefetchNames(comparison, kind, Side::Perturbed, coming);
            return nameOf(comparison, kind, Side::Perturbed, link.perturbed);
        case OfLabel:
            return keyOf(link.label);
        case Score:
            return rounded(link.confidence());
        case Pinned:
            return link.isDenied ? QStringLiteral("rejected") : QString(link.isPinned ? "yes" : "");
        case Evidence:
            return explainer->summary(kind, link);
        default:
            return runnersUpIn(comparison, *explainer, kind, link, progress);
        }
    };
    return {.columns = columns, .rowCount = std::ssize(links.nodes) + std::ssize(links.edges), .cell = cell};
}

io::TableView metricTable(const Metrics& metrics) {
    QList<QVariantList> rows{{"ATL", metrics.atl},
                             {"CTL", metrics.ctl},
                             {"WTL", metrics.wtl},
                             {"DTL", metrics.dtl},
                             {"GTL", metrics.gtl()},
                             {"BTL", metrics.btl()},
                             {"RTL", metrics.rtl()},
                             {"ACC", shareCell(metrics.acc(), metrics.rtl())},
                             {"BTLR", shareCell(metrics.btlr(), metrics.rtl())},
                             {"VPR", shareCell(metrics.vpr(), metrics.rtl())},
                             {"perfect_ACC", shareCell(metrics.perfectAcc, expectedLinks(metrics))},
                             {"strict", shareCell(metrics.strict(), metrics.rtl())},
                             {"conflicts", metrics.conflicts},
                             {"pinned", metrics.pinned},
                             {"pinned_right", metrics.pinnedRight}};
    for (const Kind kind : kinds) {
        rows << QVariantList{keyOf(kind) + "_accuracy",
                             shareCell(metrics.accuracy[kind], expectedPairs(metrics, kind))};
        for (const Label label : labels) {
            if (const LabelScore& score = metrics.byLabel[kind].at(std::size_t(label)); score.occurs()) {
                const QString name = keyOf(kind) + u'_' + keyOf(label);
                rows << QVariantList{name + "_precision", shareCell(score.precision(), score.given)}
                     << QVariantList{name + "_recall", shareCell(score.recall(), score.expected)}
                     << QVariantList{name + "_f1", score.f1()};
            }
        }
    }
    return tableOfRows({"metric", "value"}, rows);
}

io::TableView sweepTable(const std::vector<SweepPoint>& points) {
    QList<QVariantList> rows;
    for (const SweepPoint& point : points) {
        rows.append(QVariantList{point.level});
        for (std::size_t figure = 0; figure < figures.size(); ++figure) {
            rows.back() << rounded(point.means.at(figure)) << rounded(point.deviations.at(figure));
        }
        rows.back() << rounded(point.perfectAcc);
    }
    return tableOfRows(
        {"level", "ACC", "ACC_sd", "BTLR", "BTLR_sd", "VPR", "VPR_sd", "strict", "strict_sd", "perfect_ACC"}, rows);
}

io::TableView similarityTable(const Graph& graph, const SimRankScores& scores) {
    std::vector<ScoredPair> pairs;
    for (NodeIndex node = 0; node < scores.best.size(); ++node) {
        for (const Candidate& each : scores.best[node]) {
            pairs.push_back({node, each.node, each.score});
        }
    }
    const qsizetype count = std::ssize(pairs);
    return {.columns = {"node", "similar", "score"},
            .rowCount = count,
            .cell = [&graph, pairs = std::move(pairs)](qsizetype row, int column) {
                const ScoredPair& pair = pairs[std::size_t(row)];
                return column == 2 ? QVariant(rounded(pair.score))
                                   : graph.id(column == 0 ? pair.original : pair.perturbed);
            }};
}

void writeMetrics(const QString& path, const Metrics& metrics, const Progress& progress) {
    const io::TableView table = metricTable(metrics);
    if (QStringList{"csv", "tsv", "xlsx"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        io::writeTable(path, table, progress);
        return;
    }
    const QString lines = io::toTabSeparated(table).section(u'\n', 1).replace("BTLR", "BLTR");
    io::writeFile(path, [&](QIODevice& output) { output.write(lines.toUtf8()); });
}

void writePerturbation(const QString& graphPath, const QString& truthPath, const Graph& original,
                       const Perturbation& copy, const Progress& progress) {
    const auto cell = [&](qsizetype row, int column) {
        const ScoredPair& pair = copy.truth[std::size_t(row)];
        if (column == 0) {
            return original.id(pair.original);
        }
        return pair.perturbed == none ? QString() : copy.graph.id(pair.perturbed);
    };
    io::OutputSet().write([&] {
        io::reserveOutput(graphPath);
        io::writeTable(truthPath, {{"original", "perturbed"}, std::ssize(copy.truth), cell}, progress);
        writeGraphMl(graphPath, copy.graph, progress);
    });
}

QString headlineOf(const Metrics& metrics, const Truth& truth) {
    const auto text = [](double share, qint64 whole) {
        return whole == 0 ? Tr::tr("n/a") : QLocale().toString(share, 'f', 3);
    };
    const qint64 all = metrics.rtl();
    QStringList parts{Tr::tr("Strict F1 %1").arg(text(metrics.strict(), all)),
                      Tr::tr("ACC %1 (a perfect answer gets %2)")
                          .arg(text(metrics.acc(), all), text(metrics.perfectAcc, expectedLinks(metrics))),
                      Tr::tr("BTLR %1").arg(text(metrics.btlr(), all)), Tr::tr("VPR %1").arg(text(metrics.vpr(), all)),
                      Tr::tr("node accuracy %1").arg(text(metrics.accuracy.nodes, expectedPairs(metrics, Kind::Node)))};
    if (metrics.pinned > 0) {
        parts << Tr::tr("pinned links correct: %1 of %2").arg(metrics.pinnedRight).arg(metrics.pinned);
    }
    if (truth.isPartial()) {
        parts << Tr::tr("the truth covers only some nodes");
    }
    return parts.join(" · ");
}

} // namespace lw::graphs
