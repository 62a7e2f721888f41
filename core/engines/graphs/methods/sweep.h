#pragma once

#include "core/base/parameter.h"
#include "core/engines/graphs/metrics.h"

namespace lw::graphs {

/// The four figures that the charts follow.
enum class Figure : quint8 { Acc, Btlr, Vpr, Strict };
inline constexpr std::array figures{Figure::Acc, Figure::Btlr, Figure::Vpr, Figure::Strict};
/// "ACC", "BTLR", "VPR" or "strict".
QString keyOf(Figure figure);
double figureOf(const Metrics& metrics, Figure figure);

struct SweepPoint {
    double level = 0;
    /// Over the seeds, for each figure.
    std::array<double, figures.size()> means{};
    std::array<double, figures.size()> deviations{};
    double perfectAcc = 0;
};

/// "seeds", "levels" and "highest-level".
Parameters sweepParameters();

/// Perturbs the graph at evenly spaced levels, with several seeds each, and measures the method that the settings name.
std::vector<SweepPoint> sweepPerturbation(const SharedGraph& graph, const QVariantMap& settings,
                                          const Progress& progress);

} // namespace lw::graphs
