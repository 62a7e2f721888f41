#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "core/base/tr.h"
#include "core/graphs/formats/export.h"
#include "core/graphs/formats/import.h"
#include "core/graphs/methods.h"

namespace lw::cli {
namespace {

/// Within one graph, the default is SimRank as Jeh and Widom define it.
constexpr auto papersDirection = "in";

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
    QVariantMap settings{{"direction", papersDirection}};
    settings.insert(invocation.settings);
    const graphs::SimRankScores scores =
        graphs::simRankWithin(*graph, graph->directed, graphs::simRankSettingsOf(settings),
                              similarNodesOption().valueIn(invocation.settings).toULongLong(), invocation.progress);
    if (scores.isPruned) {
        invocation.note({Tr::tr("The full matrix would not fit, so each node kept only its best candidates.")});
    }
    io::writeTable(out, graphs::similarityTable(*graph, scores), invocation.progress);
    return Status::Success;
}

} // namespace

Command simRankCommand() {
    Parameters settings = graphs::simRankParameters();
    std::ranges::find(settings, "direction", &Parameter::key)->byDefault = papersDirection;
    return {.name = "simrank",
            .summary = Tr::tr("Lists the nodes of one graph that are most like each node, by SimRank."),
            .example = "citations.edges --top 5 --decay 0.6 --out similar.csv",
            .options =
                Parameters{outputOption(Tr::tr("Where to write the pairs (csv, tsv or xlsx). - is standard output.")),
                           similarNodesOption()} +
                settings + singleGraphOptions(),
            .inputOptions = graphs::readingOptions(),
            .run = listSimRank};
}

} // namespace lw::cli
