#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "core/engines/graphs/formats/export.h"

namespace lw::cli {
namespace {

Parameter levelOption() {
    return {.key = "level", .help = Tr::tr("The probability that a node is changed."), .byDefault = 0.3, .maximum = 1};
}

Parameter seedOption() {
    return {
        .key = "seed", .help = Tr::tr("The same seed gives the same copy."), .byDefault = 1, .maximum = 1'000'000'000};
}

Status perturbGraph(const Invocation& invocation) {
    const QString out = invocation.output();
    const QString truthOut = invocation.output("truth-out");

    const graphs::SharedGraph graph = readSingleGraph(invocation);
    const graphs::Perturbation copy =
        graphs::perturb(*graph, levelOption().valueIn(invocation.settings).toDouble(),
                        seedOption().valueIn(invocation.settings).toULongLong(), invocation.progress);
    graphs::writePerturbation(out, truthOut, *graph, copy, invocation.progress);
    invocation.result(Tr::tr("Wrote a perturbed copy of the graph to %1, and its true links to %2.")
                          .arg(nameOfOutput(out), nameOfOutput(truthOut)));
    return Status::Success;
}

} // namespace

Command perturbCommand() {
    return {.name = "perturb",
            .summary = Tr::tr("Makes a randomly changed copy of a graph with new ids, and a file of the true links."),
            .example = "modules.graphml --level 0.3 --seed 7 --out copy.graphml --truth-out truth.csv",
            .options = Parameters{outputOption(Tr::tr("Where to write the copy, as GraphML.")),
                                  outputOption(Tr::tr("Where to write which node became which (csv, tsv or xlsx)."),
                                               "truth-out"),
                                  levelOption(), seedOption()} +
                       singleGraphOptions(),
            .inputOptions = graphs::readingOptions(),
            .run = perturbGraph};
}

} // namespace lw::cli
