#pragma once

#include "core/engines/graphs/changes/changes.h"
#include "core/engines/graphs/explanation.h"
#include "core/engines/graphs/methods/sweep.h"
#include "core/engines/graphs/perturbation.h"
#include "core/engines/graphs/simrank/simrank.h"
#include "core/io/writers/table_writer.h"

namespace lw::graphs {

/// A table made here reads from what it was made of, which must outlive it.

/// kind, original, perturbed, label and score, which is the confidence: the nodes, then the edges. With an explainer,
/// also pinned, evidence and runners_up; the search for those ends when the progress is cancelled.
io::TableView linkTable(const Comparison& comparison, const Links& links, const Explainer* explainer = nullptr,
                        const Progress& progress = Progress());
/// metric and value.
io::TableView metricTable(const Metrics& metrics);
io::TableView sweepTable(const std::vector<SweepPoint>& points);
/// node, similar and score.
io::TableView similarityTable(const Graph& graph, const SimRankScores& scores);

/// Writes the table of metrics to a .csv, .tsv or .xlsx file. Any other file gets lines of a name, a tab and a value,
/// as CS441SimRankForGraphs prints them, with BTLR spelt BLTR.
void writeMetrics(const QString& path, const Metrics& metrics, const Progress& progress);

void writeGraphMl(const QString& path, const Graph& graph, const Progress& progress);

/// One graph with an item for each link. Each has the attributes trace.label, trace.change, trace.score, trace.original
/// and trace.perturbed, its newest values, and under NAME.before those that changed. An added node's id starts with
/// "+".
Graph mergedGraph(const Changes& changes);

/// Writes nodes.shards and edges.shards into the folder, which is made if need be. Throws Error at an id that shard
/// text cannot hold.
void writeShards(const QString& folder, const BySide<SharedGraph>& graphs, const Progress& progress);
/// What shards of these graphs lose, each a sentence for the user.
QStringList shardNotes(const BySide<SharedGraph>& graphs);

/// Writes the copy as GraphML, and its truth as a table of original and perturbed ids.
void writePerturbation(const QString& graphPath, const QString& truthPath, const Graph& original,
                       const Perturbation& copy, const Progress& progress);

/// The main figures in one line.
QString headlineOf(const Metrics& metrics, const Truth& truth);

} // namespace lw::graphs
