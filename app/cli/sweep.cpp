#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/methods/methods.h"

namespace lw::cli {
namespace {

Status sweep(const Invocation& invocation) {
    const QString out = invocation.output();
    refuseOtherMethodsOptions(invocation.settings, invocation.settings);
    const graphs::SharedGraph graph = readSingleGraph(invocation);
    // Finds a rule that names no attribute, which the sweep would pass over.
    const graphs::Comparison check({graph, graph}, graphs::comparisonSettingsOf(invocation.settings),
                                   invocation.progress);
    const io::TableView table =
        graphs::sweepTable(graphs::sweepPerturbation(graph, invocation.settings, invocation.progress));
    io::writeTable(out, table, invocation.progress);
    invocation.result(
        Tr::plural("Measured the method on perturbed copies of the graph, and wrote %Ln {row|rows} to %1.",
                   table.rowCount)
            .arg(nameOfOutput(out)));
    return Status::Success;
}

} // namespace

Command sweepCommand() {
    return {.name = "sweep",
            .summary = Tr::tr("Measures a tracing method on perturbed copies of a graph."),
            .example = "modules.graphml --method simrank --seeds 5 --out sweep.csv",
            .options = Parameters{outputOption(Tr::tr("Where to write the means and standard deviations for each level "
                                                      "of perturbation (csv, tsv or xlsx)."))} +
                       graphs::sweepParameters() + singleGraphOptions() + graphMethodOptions() +
                       graphs::attributeParameters(),
            .inputOptions = graphs::readingOptions(),
            .run = sweep};
}

} // namespace lw::cli
