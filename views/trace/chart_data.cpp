#include "views/trace/chart_data.h"

#include "core/engines/graphs/methods/methods.h"
#include "views/trace/label_style.h"

namespace lw::views {
namespace {

QString figureText(graphs::Figure figure) {
    return std::array{Tr::tr("Accuracy (ACC)"), Tr::tr("Wrong links (BTLR)"), Tr::tr("Precision (VPR)"),
                      Tr::tr("Strict F1")}
        .at(std::size_t(figure));
}

/// A stored run may be of a method that this program does not have.
QString methodTextOf(const store::RunSummary& run) {
    const QString key = run.settings.value(keys::method, graphs::methods().front().key).toString();
    const auto method = std::ranges::find(graphs::methods(), key, &graphs::Method::key);
    return method == graphs::methods().end() ? key : method->label;
}

ChartData chartOfFigures(const QString& across) {
    ChartData data{.across = across, .up = Tr::tr("Share, from 0 to 1")};
    for (const graphs::Figure figure : graphs::figures) {
        data.series.append({.name = figureText(figure)});
    }
    data.series.append({.name = Tr::tr("Best possible accuracy"), .isReference = true});
    return data;
}

void addFigures(ChartData& data, const graphs::Metrics& metrics) {
    const auto share = [&](double value) { return metrics.rtl() > 0 ? value : qQNaN(); };
    for (const graphs::Figure figure : graphs::figures) {
        data.series[qsizetype(figure)].values << share(figureOf(metrics, figure));
    }
    data.series.back().values << share(metrics.perfectAcc);
}

graphs::Links linksOfMethod(const analyses::Labelling& labelling, const MethodResults& results, std::size_t method) {
    return results[method].get() == &labelling.run()->matching
               ? labelling.links()
               : graphs::labelLinks(*results[method],
                                    graphs::thresholdsOf({{keys::method, graphs::methods()[method].key}}),
                                    labelling.pins());
}

} // namespace

MethodResults runEveryMethod(const analyses::SharedTraceRun& run, const Progress& progress) {
    MethodResults results;
    for (const graphs::Method& method : graphs::methods()) {
        if (&method == &graphs::methodOf(run->settings)) {
            results.emplace_back(run, &run->matching);
        } else {
            results.push_back(std::make_shared<const graphs::Matching>(
                method.run(run->source->comparison, guidanceOf(*run->source, run->decisions), {}, progress)));
        }
    }
    return results;
}

ChartData agreementOf(const analyses::Labelling& labelling, const MethodResults& results) {
    ChartData data{.across = Tr::tr("Methods"),
                   .up = Tr::tr("Share of nodes"),
                   .series = {{.name = Tr::tr("Sure rows")}, {.name = Tr::tr("Doubtful rows")}}};
    std::vector<std::vector<graphs::Link>> links;
    links.reserve(results.size());
    for (std::size_t method = 0; method < results.size(); ++method) {
        links.push_back(linksOfMethod(labelling, results, method).nodes);
    }
    const auto addGroup = [&](const QString& name, const auto& agreeOn) {
        std::array<double, 2> rows{};
        std::array<double, 2> agreed{};
        for (graphs::NodeIndex node = 0; node < labelling.comparison().nodeCount(graphs::Side::Original); ++node) {
            const std::size_t series = labelling.isSure(labelling.links().nodes[node]) ? 0 : 1;
            rows.at(series) += 1;
            agreed.at(series) += agreeOn(node) ? 1 : 0;
        }
        data.groups << name;
        for (std::size_t series = 0; series < rows.size(); ++series) {
            data.series[qsizetype(series)].values
                << (rows.at(series) > 0 ? agreed.at(series) / rows.at(series) : qQNaN());
        }
    };
    for (std::size_t one = 0; one < links.size(); ++one) {
        for (std::size_t other = one + 1; other < links.size(); ++other) {
            addGroup(
                joinedAsList({graphs::methods()[one].label, graphs::methods()[other].label}),
                [&](graphs::NodeIndex node) { return links[one][node].perturbed == links[other][node].perturbed; });
        }
    }
    addGroup(Tr::tr("All methods"), [&](graphs::NodeIndex node) {
        return std::ranges::all_of(links,
                                   [&](const auto& each) { return each[node].perturbed == links[0][node].perturbed; });
    });
    return data;
}

const graphs::SweepPoint& pointLike(const analyses::Labelling& labelling,
                                    const std::vector<graphs::SweepPoint>& points) {
    double matched = 0;
    double all = 0;
    for (const graphs::Kind kind : graphs::kinds) {
        matched += double(std::ranges::count(labelling.links()[kind], graphs::Label::Matched, &graphs::Link::label));
        all += double(labelling.links()[kind].size());
    }
    return *std::ranges::min_element(
        points, {}, [&](const graphs::SweepPoint& point) { return std::abs(point.perfectAcc * all - matched); });
}

ChartData metricsByMethod(const analyses::Labelling& labelling, const MethodResults& results) {
    ChartData data = chartOfFigures(Tr::tr("Method"));
    for (std::size_t at = 0; at < results.size(); ++at) {
        data.groups << graphs::methods()[at].label;
        addFigures(data, graphs::measure(linksOfMethod(labelling, results, at), *labelling.truth()));
    }
    if (const auto& other = labelling.run()->source->otherMetrics) {
        data.groups << Tr::tr("Other tool");
        addFigures(data, *other);
    }
    data.series.removeLast();
    return data;
}

ChartData metricsByThreshold(const analyses::Labelling& labelling, const Progress& progress) {
    constexpr int steps = 20;
    ChartData data = chartOfFigures(Tr::tr("Threshold"));
    for (int step = 0; step <= steps; ++step) {
        progress.checkpoint();
        const double threshold = data.positions.emplace_back(double(step) / steps);
        addFigures(data, graphs::measure(
                             graphs::labelLinks(labelling.run()->matching, {threshold, threshold}, labelling.pins()),
                             *labelling.truth()));
    }
    data.markers = {labelling.thresholds().matched, labelling.thresholds().modified};
    return data;
}

ChartData metricsByPerturbation(const std::vector<graphs::SweepPoint>& points) {
    ChartData data = chartOfFigures(Tr::tr("How much the copy was changed (perturbation level)"));
    for (const graphs::SweepPoint& point : points) {
        data.positions << point.level;
        for (std::size_t figure = 0; figure < graphs::figures.size(); ++figure) {
            data.series[qsizetype(figure)].values << point.means.at(figure);
            data.series[qsizetype(figure)].errors << point.deviations.at(figure);
        }
        data.series.back().values << point.perfectAcc;
    }
    return data;
}

ChartData convergenceOf(const graphs::Matching& matching) {
    ChartData data{.across = Tr::tr("Round of SimRank"),
                   .up = Tr::tr("Change in score"),
                   .series = {{.name = Tr::tr("Largest change")}},
                   .isLogarithmic = true};
    for (const double change : matching.convergence) {
        data.positions << double(data.positions.size() + 1);
        data.series.front().values << std::max(change, 1e-9);
    }
    return data;
}

ChartData earlierRuns(const std::vector<store::RunSummary>& runs) {
    constexpr qsizetype mostRuns = 8;
    auto traces =
        filtered<QList<store::RunSummary>>(runs, [](const auto& run) { return run.analysis == analyses::traceName; });
    const QString strict = keyOf(graphs::Figure::Strict);
    const bool hasMetrics = !traces.isEmpty() && traces.back().counts.contains(strict);
    traces.removeIf([&](const store::RunSummary& run) { return hasMetrics && !run.counts.contains(strict); });

    ChartData data{.across = Tr::tr("Run"), .up = hasMetrics ? Tr::tr("Share, from 0 to 1") : Tr::tr("Share of nodes")};
    QStringList keys;
    for (std::size_t at = 0; at < graphs::figures.size(); ++at) {
        // From the last label, so that each gets the colour that it has elsewhere.
        const graphs::Label label = graphs::labels.at(graphs::labels.size() - 1 - at);
        keys << (hasMetrics ? keyOf(graphs::figures.at(at)) : keyOf(label));
        data.series.append({.name = hasMetrics ? figureText(graphs::figures.at(at)) : analyses::labelText(label)});
    }
    for (const store::RunSummary& run : traces.last(std::min(mostRuns, traces.size()))) {
        data.groups << methodTextOf(run) + u'\n' +
                           QLocale().toString(QDateTime::fromMSecsSinceEpoch(run.time).time(), QLocale::ShortFormat);
        double total = 0;
        for (const QString& key : std::as_const(keys)) {
            total += run.counts[key].toDouble();
        }
        for (qsizetype at = 0; at < keys.size(); ++at) {
            data.series[at].values << run.counts[keys[at]].toDouble() / (hasMetrics ? 1 : std::max(total, 1.0));
        }
    }
    return data;
}

ProposalScores proposalScoresOf(const graphs::Matching& matching, const std::vector<bool>& counted) {
    ProposalScores scores;
    for (graphs::NodeIndex node = 0; node < matching.counterparts.size(); ++node) {
        if (const auto [image, score] = matching.counterparts[node];
            image != graphs::none && (counted.empty() || counted[node])) {
            (matching.comparison->equal(graphs::Kind::Node, node, image) ? scores.ofEqual : scores.ofDiffering)
                .push_back(score);
        }
    }
    std::ranges::sort(scores.ofEqual);
    std::ranges::sort(scores.ofDiffering);
    return scores;
}

} // namespace lw::views
