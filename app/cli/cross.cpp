#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/spark/cross_job.h"
#include "core/spark/graph_records.h"

// `cross` scores here what `graph-records` hands to Spark, so the two read their graphs alike.

namespace lw::cli {
namespace {

Parameters graphPairOptions() {
    return Parameters{projectOption(Tr::tr("A project whose settings apply. Without files, its graphs are read."))} +
           companionFileOptions() + graphs::comparisonParameters() + graphs::attributeParameters();
}

graphs::SharedComparison readGraphPair(const Invocation& invocation) {
    using namespace analyses::traceRoles;
    analyses::TraceRequest request = traceRequestOf(invocation);
    // Only the graphs are needed.
    request.inputs.removeIf([](const store::Input& input) {
        return QStringList{truth, anchors, candidates, otherLinks}.contains(input.role);
    });
    const analyses::TraceCase source(request.inputs, request.settings, nullptr, invocation.progress);
    invocation.note(source.notes);
    return source.comparison;
}

Status cross(const Invocation& invocation) {
    const QString out = invocation.output();
    spark::writeCrossProduct(out, *readGraphPair(invocation), invocation.settings, invocation.progress);
    invocation.result(Tr::tr("Scored the two graphs against each other, and wrote the best candidates to %1.")
                          .arg(nameOfOutput(out)));
    return Status::Success;
}

Status graphRecords(const Invocation& invocation) {
    const QString out = invocation.output();
    spark::writeGraphRecords(out, *readGraphPair(invocation), invocation.progress);
    invocation.result(Tr::tr("Wrote the nodes and edges of both graphs to %1.").arg(nameOfOutput(out)));
    return Status::Success;
}

} // namespace

Command crossCommand() {
    const Parameter out = outputOption(Tr::tr("Where to write the candidates, as JSON Lines. - is standard output."));
    return {.name = "cross",
            .summary = Tr::tr("Scores every node and edge against all those of the other graph, and keeps the best."),
            .example = "before.graphml after.graphml --top 5 --out candidates.jsonl",
            .files = Command::Files::Optional,
            .options = Parameters{out, spark::crossTopParameter()} + graphPairOptions(),
            .inputOptions = analyses::traceReadingOptions(),
            .run = cross};
}

Command graphRecordsCommand() {
    const Parameter out = outputOption(Tr::tr("Where to write the records, as JSON Lines. - is standard output."));
    return {.name = "graph-records",
            .summary = Tr::tr("Writes two graphs of any format as the records of the Spark job cross."),
            .example = "before.graphml after.graphml --out records.jsonl",
            .files = Command::Files::Optional,
            .options = Parameters{out} + graphPairOptions(),
            .inputOptions = analyses::traceReadingOptions(),
            .run = graphRecords};
}

} // namespace lw::cli
