#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "core/base/tr.h"
#include "core/graphs/formats/export.h"
#include "core/graphs/formats/import.h"
#include "core/graphs/simrank/within.h"

namespace lw::cli {
namespace {

Parameter similarNodesOption() {
    return {.key = "top",
            .help = Tr::tr("How many similar nodes to list for each."),
            .byDefault = 10,
            .minimum = 1,
            .maximum = 10'000};
}

Status listSimRank(const Invocation& invocation) {
    const QString out = invocation.output();
    const graphs::SharedGraph graph = readSingleGraph(invocation, {out});
    const graphs::SimRankSettings settings = graphs::withinSettingsOf(invocation.settings);
    invocation.note(graphs::withinNotes(*graph, settings));
    const graphs::SimRankScores scores =
        graphs::simRankWithin(*graph, graph->directed, settings,
                              similarNodesOption().valueIn(invocation.settings).toULongLong(), invocation.progress);
    io::writeTable(out, graphs::similarityTable(*graph, scores), invocation.progress);
    return Status::Success;
}

} // namespace

Command simRankCommand() {
    return {.name = "simrank",
            .summary = Tr::tr("Lists the nodes of one graph that are most like each node, by SimRank."),
            .example = "citations.edges --top 5 --decay 0.6 --out similar.csv",
            .options =
                Parameters{outputOption(Tr::tr("Where to write the pairs (csv, tsv or xlsx). - is standard output.")),
                           similarNodesOption()} +
                graphs::withinParameters() + singleGraphOptions(),
            .inputOptions = graphs::readingOptions(),
            .run = listSimRank};
}

} // namespace lw::cli
