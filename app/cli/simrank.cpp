#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/methods/within.h"

namespace lw::cli {
namespace {

Parameter similarNodesOption() {
    return {.key = keys::top,
            .help = Tr::tr("How many similar nodes to list for each node."),
            .byDefault = 10,
            .minimum = 1,
            .maximum = 10'000};
}

Status listSimRank(const Invocation& invocation) {
    const QString out = invocation.output();
    const graphs::SharedGraph graph = readSingleGraph(invocation);
    const graphs::SimRankSettings settings = graphs::withinSettingsOf(invocation.settings);
    invocation.note(graphs::withinNotes(*graph, settings));
    const graphs::SimRankScores scores =
        graphs::simRankWithin(*graph, graph->directed, settings,
                              similarNodesOption().valueIn(invocation.settings).toULongLong(), invocation.progress);
    const io::TableView table = graphs::similarityTable(*graph, scores);
    io::writeTable(out, table, invocation.progress);
    if (table.rowCount == 0 && graph->directed && settings.direction != graphs::SimRankSettings::Direction::Both) {
        invocation.note({Tr::tr("No two nodes are similar by edges in this direction. Try --direction both.")});
    }
    invocation.result(
        Tr::plural("Wrote %Ln {pair|pairs} of similar nodes to %1.", table.rowCount).arg(nameOfOutput(out)));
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
