#include "core/engines/graphs/methods/sweep.h"

#include "core/base/parameter_lists.h"
#include "core/base/tr.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/graphs/perturbation.h"

namespace lw::graphs {
namespace {

/// A copy has the original's attributes under their own names, and ids that mean nothing.
ComparisonSettings settingsForCopy(const Graph& graph, const QVariantMap& settings) {
    ComparisonSettings result = comparisonSettingsOf(settings);
    result.ids = IdUse::Ignore;
    std::erase_if(result.rules, [&](const AttributeRule& rule) {
        return !rule.mappedTo.isEmpty() || std::ranges::none_of(kinds, [&](Kind kind) {
            return rule.kind.value_or(kind) == kind && graph.attribute(kind, rule.name);
        });
    });
    return result;
}

Metrics measureOnCopy(const SharedGraph& graph, double level, quint64 seed, const QVariantMap& settings,
                      const Progress& progress) {
    Perturbation copy = perturb(*graph, level, seed, progress);
    const auto comparison = std::make_shared<const Comparison>(
        BySide<SharedGraph>{graph, std::make_shared<const Graph>(std::move(copy.graph))},
        settingsForCopy(*graph, settings), progress);
    const Matching matching = methodOf(settings).run(comparison, {}, settings, progress);
    return measure(labelLinks(matching, thresholdsOf(settings), {}), Truth::ofNodePairs(*comparison, copy.truth));
}

SweepPoint summarise(double level, const std::vector<Metrics>& runs) {
    SweepPoint point{.level = level};
    const auto count = double(runs.size());
    for (const Figure figure : figures) {
        double sum = 0;
        double squares = 0;
        for (const Metrics& run : runs) {
            sum += figureOf(run, figure);
        }
        for (const Metrics& run : runs) {
            squares += std::pow(figureOf(run, figure) - sum / count, 2);
        }
        point.means.at(std::size_t(figure)) = sum / count;
        point.deviations.at(std::size_t(figure)) = std::sqrt(squares / std::max(1.0, count - 1));
    }
    for (const Metrics& run : runs) {
        point.perfectAcc += run.perfectAcc / count;
    }
    return point;
}

} // namespace

QString keyOf(Figure figure) {
    return std::array{"ACC", "BTLR", "VPR", "strict"}.at(std::size_t(figure));
}

double figureOf(const Metrics& metrics, Figure figure) {
    return std::array{metrics.acc(), metrics.btlr(), metrics.vpr(), metrics.strict()}.at(std::size_t(figure));
}

Parameters sweepParameters() {
    return {{.key = keys::seeds,
             .label = Tr::tr("Copies per level"),
             .help = Tr::tr("How many randomly changed (perturbed) copies of the graph to test at each level."),
             .byDefault = 3,
             .minimum = 1,
             .maximum = 100},
            {.key = keys::levels,
             .label = Tr::tr("Number of levels"),
             .help = Tr::tr("How many levels of perturbation to test, evenly spaced up to the highest level."),
             .byDefault = 6,
             .minimum = 1,
             .maximum = 100},
            {.key = keys::highestLevel,
             .label = Tr::tr("Highest level"),
             .help = Tr::tr("The highest level of perturbation to test. A level is the probability that a node or one "
                            "of its edges is changed."),
             .byDefault = 0.6,
             .minimum = 0.01,
             .maximum = 1}};
}

std::vector<SweepPoint> sweepPerturbation(const SharedGraph& graph, const QVariantMap& settings,
                                          const Progress& progress) {
    const Parameters parameters = sweepParameters();
    const int seeds = settingOf(parameters, keys::seeds, settings).toInt();
    const int levels = settingOf(parameters, keys::levels, settings).toInt();
    const double highest = settingOf(parameters, keys::highestLevel, settings).toDouble();
    progress.begin(Tr::tr("Testing on perturbed copies"), seeds * levels);
    std::vector<SweepPoint> points;
    for (int step = 1; step <= levels; ++step) {
        const double level = std::round(1e6 * highest * step / levels) / 1e6;
        std::vector<Metrics> runs;
        for (int seed = 1; seed <= seeds; ++seed) {
            runs.push_back(measureOnCopy(graph, level, quint64(seed), settings, progress.quiet()));
            progress.advance();
        }
        points.push_back(summarise(level, runs));
    }
    return points;
}

} // namespace lw::graphs
