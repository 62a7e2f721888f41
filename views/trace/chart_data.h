#pragma once

#include "core/analyses/trace/labelling.h"
#include "core/engines/graphs/methods/sweep.h"
#include "views/trace/series_chart.h"

namespace lw::views {

/// Each method's proposals for the run's case, in the order of graphs::methods(). The run's own are not made again.
using MethodResults = std::vector<graphs::SharedMatching>;
MethodResults runEveryMethod(const analyses::SharedTraceRun& run, const Progress& progress);

/// Returns how often each two methods, and all of them, agree on an old node: among the labelling's sure rows, and the
/// others.
ChartData agreementOf(const analyses::Labelling& labelling, const MethodResults& results);

/// These two need a truth. Other methods than the labelling's have their default thresholds.
ChartData metricsByMethod(const analyses::Labelling& labelling, const MethodResults& results);
ChartData metricsByThreshold(const analyses::Labelling& labelling, const Progress& progress);

ChartData metricsByPerturbation(const std::vector<graphs::SweepPoint>& points);
/// Returns the point whose copies have kept most nearly as many of their nodes and edges as the labelling's new
/// version.
const graphs::SweepPoint& pointLike(const analyses::Labelling& labelling,
                                    const std::vector<graphs::SweepPoint>& points);
ChartData convergenceOf(const graphs::Matching& matching);
/// The latest traces: their metrics if the last had a truth, and otherwise the share of each label among the nodes.
ChartData earlierRuns(const std::vector<store::RunSummary>& runs);

/// For equal pairs and for differing ones, the scores that the method gave, in rising order.
struct ProposalScores {
    std::vector<float> ofEqual;
    std::vector<float> ofDiffering;
};

/// Only the old version's nodes that are flagged count, or all if there are no flags.
ProposalScores proposalScoresOf(const graphs::Matching& matching, const std::vector<bool>& counted);

} // namespace lw::views
