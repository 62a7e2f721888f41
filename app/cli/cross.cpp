#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "core/base/tr.h"
#include "core/blocks/cross_job.h"
#include "core/blocks/graph_records.h"
#include "core/graphs/methods.h"
#include "core/io/output_file.h"
#include "core/project/graphs/pin_decisions.h"
#include "core/project/graphs/trace_run.h"

// `cross` scores here what `graph-records` hands to Spark, so the two read their graphs alike.

namespace lw::cli {
namespace {

Parameters graphPairOptions() {
    using namespace project::traceRoles;
    return Parameters{
               projectOption(Tr::tr("A project whose settings apply. Without files, its graphs are read.")),
               fileOption(originalNodes, Tr::tr("The original graph's node table, beside its edge list or table.")),
               fileOption(perturbedNodes, Tr::tr("The perturbed graph's node table.")),
               fileOption(originalLinks, Tr::tr("A list of links that goes with the earlier export of requirements.")),
               fileOption(perturbedLinks, Tr::tr("A list of links that goes with the later export."))} +
           graphs::comparisonParameters() + graphs::attributeParameters();
}

graphs::SharedComparison readGraphPair(const Invocation& invocation, const QString& out) {
    using namespace project::traceRoles;
    const project::ProjectState state = invocation.readProject().value_or(project::ProjectState::empty());
    QVariantMap settings = state.settings.value(project::traceAnalysis);
    settings.insert(invocation.settings);
    settings.insert(invocation.inputSettings);
    const QList<project::Input> named =
        invocation.files.isEmpty()
            ? state.inputs.value(project::traceAnalysis)
            : QList<project::Input>{{original, invocation.files[0]}, {perturbed, invocation.files.value(1)}};
    QList<project::Input> inputs;
    for (const QLatin1String role :
         {original, perturbed, originalNodes, perturbedNodes, originalLinks, perturbedLinks}) {
        inputs.append({role, invocation.settings.value(role, project::pathOf(named, role)).toString()});
        io::refuseToOverwrite(out, {inputs.last().path});
    }
    if (inputs.first().path.isEmpty() || invocation.files.size() > 2) {
        throw Error(Tr::tr("Name the original and the perturbed graph, or a --project that has them."));
    }
    const project::TraceCase source(inputs, settings, nullptr, invocation.progress);
    invocation.note(source.notes);
    return source.comparison;
}

Status cross(const Invocation& invocation) {
    const QString out = invocation.output();
    blocks::writeCrossProduct(out, *readGraphPair(invocation, out), invocation.settings, invocation.progress);
    return Status::Success;
}

Status graphRecords(const Invocation& invocation) {
    const QString out = invocation.output();
    blocks::writeGraphRecords(out, *readGraphPair(invocation, out), invocation.progress);
    return Status::Success;
}

} // namespace

Command crossCommand() {
    const Parameter out = outputOption(Tr::tr("Where to write the candidates, as JSON Lines. - is standard output."));
    return {.name = "cross",
            .summary = Tr::tr("Scores every node and edge against all of the other graph's, and keeps the best."),
            .example = "before.graphml after.graphml --top 5 --out candidates.jsonl",
            .files = Command::Files::Optional,
            .options = Parameters{out, blocks::crossTopParameter()} + graphPairOptions(),
            .inputOptions = project::traceReadingOptions(),
            .run = cross};
}

Command graphRecordsCommand() {
    const Parameter out = outputOption(Tr::tr("Where to write the records, as JSON Lines. - is standard output."));
    return {.name = "graph-records",
            .summary = Tr::tr("Writes two graphs of any format as the records of the Spark job cross."),
            .example = "before.graphml after.graphml --out records.jsonl",
            .files = Command::Files::Optional,
            .options = Parameters{out} + graphPairOptions(),
            .inputOptions = project::traceReadingOptions(),
            .run = graphRecords};
}

} // namespace lw::cli
