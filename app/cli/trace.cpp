#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "core/analyses/trace/link_rows.h"
#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/versions/item_changes.h"

namespace lw::cli {
namespace {

namespace roles = analyses::traceRoles;

Parameters traceFileOptions() {
    return Parameters{
               textOption(roles::truth,
                          Tr::tr("A golden YAML file, a table of links, or two columns of ids. Gives metrics.")),
               textOption(roles::anchors,
                          Tr::tr("Node pairs that are known, in any form that a truth may have. They are pinned.")),
               textOption(roles::candidates,
                          Tr::tr("The output of cross, or of that Spark job. The method considers its pairs "
                                 "beside those that it finds itself.")),
               textOption(roles::otherLinks,
                          Tr::tr("Another tool's links. They are scored against the truth, and no method runs."))} +
           companionFileOptions();
}

Parameters traceOutputOptions() {
    return {outputOption(Tr::tr("Where to write the links (csv, tsv or xlsx). - is standard output.")),
            outputOption(
                Tr::tr("Where to write the metrics: a table (csv, tsv or xlsx), or else lines of a name and a value."),
                "metrics-out"),
            outputOption(Tr::tr("Where to write the merged, labelled graph as GraphML."), "graph-out"),
            outputOption(Tr::tr("A folder in which to write both graphs as nodes.shards and edges.shards."), "shards")};
}

QStringList countLines(const analyses::TraceCase& source, const graphs::Links& links) {
    QStringList lines;
    for (const graphs::Kind kind : graphs::kinds) {
        if (source.revision && (kind == graphs::Kind::Node || links.edges.empty())) {
            lines << (kind == graphs::Kind::Node ? QStringList{versions::changesInWords(*source.comparison, links)}
                                                 : QStringList());
            continue;
        }
        const graphs::LabelCounts counts = graphs::countLabels(links[kind]);
        lines << Tr::tr("%1: %2 matched, %3 modified, %4 removed, %5 added.")
                     .arg(kind == graphs::Kind::Node ? Tr::tr("Nodes")
                                                     : (source.revision ? Tr::tr("Links") : Tr::tr("Edges")))
                     .arg(counts[0])
                     .arg(counts[1])
                     .arg(counts[2])
                     .arg(counts[3]);
    }
    return lines;
}

/// An output that is not wanted has an empty path.
struct TraceOutputs {
    QString links;
    QString metrics;
    QString graph;
    QString shards;
};

TraceOutputs traceOutputs(const Invocation& invocation, bool hasTruth) {
    TraceOutputs outputs{invocation.optionalOutput("out"), invocation.optionalOutput("metrics-out"),
                         invocation.optionalOutput("graph-out"), invocation.optionalOutput("shards")};
    const bool isScoring = invocation.settings.contains(roles::otherLinks);
    const bool hasOthers = !(outputs.links + outputs.graph + outputs.shards).isEmpty();
    if ((isScoring || !outputs.metrics.isEmpty()) && !hasTruth) {
        throw Error(Tr::tr("Metrics need a truth. Name it with --truth FILE."));
    }
    if (outputs.links.isEmpty() && !invocation.where().isEmpty()) {
        throw Error(Tr::tr("--where filters the links, so it needs --out FILE."));
    }
    if (isScoring && hasOthers) {
        throw Error(
            Tr::tr("--score gives only metrics. Write them with --metrics-out, and leave out the other outputs."));
    }
    if (!hasOthers && outputs.metrics.isEmpty()) {
        outputs.metrics = hasTruth ? "-" : invocation.output();
    }
    return outputs;
}

void writeTrace(const Invocation& invocation, const TraceOutputs& outputs, const analyses::Labelling& traced) {
    const analyses::TraceCase& source = *traced.run()->source;
    const graphs::Matching& matching = traced.run()->matching;
    invocation.note(source.notes);
    if (source.comparison->directed() && seemsUndirected(source)) {
        invocation.note(
            {Tr::tr("Every edge runs from a lower id to a higher one, as in the file of an undirected graph."),
             Tr::tr("The edges were read as directed. If they are not, add --undirected.")});
    }
    if (const std::size_t suspect = traced.suspectPins().size(); suspect > 0) {
        invocation.note({Tr::tr("Decisions left out because their nodes have changed or gone: %1.").arg(suspect)});
    }
    if (!outputs.shards.isEmpty()) {
        graphs::writeShards(outputs.shards, source.comparison->graphs(), invocation.progress);
        invocation.note(graphs::shardNotes(source.comparison->graphs()));
    }
    if (!outputs.links.isEmpty()) {
        const bool hasDetails = invocation.settings.value("details").toBool();
        io::writeTable(outputs.links, linksWhere(invocation.where(), traced, hasDetails, invocation.progress),
                       invocation.progress);
    }
    if (!outputs.graph.isEmpty()) {
        graphs::writeGraphMl(outputs.graph, graphs::mergedGraph(*source.comparison, traced.links()),
                             invocation.progress);
    }
    invocation.note(matching.notes + countLines(source, traced.links()));
    if (!matching.caution.isEmpty()) {
        invocation.note({matching.caution});
    }
    if (traced.metrics()) {
        invocation.note({graphs::headlineOf(*traced.metrics(), *source.truth)});
    }
    if (!outputs.metrics.isEmpty()) {
        graphs::writeMetrics(outputs.metrics, *traced.metrics(), invocation.progress);
    }
}

Status trace(const Invocation& invocation) {
    const analyses::TraceRequest request = traceRequestOf(invocation);
    refuseOtherMethodsOptions(invocation.settings, request.settings);
    if (const graphs::Method& method = graphs::methodOf(request.settings);
        invocation.settings.contains(roles::candidates) && !method.usesCandidates) {
        throw Error(Tr::tr("--%1 is not an option of the method %2. Leave it out, or choose another --method.")
                        .arg(roles::candidates, method.key));
    }
    const TraceOutputs outputs = traceOutputs(invocation, !pathOf(request.inputs, roles::truth).isEmpty());
    invocation.outputs().write([&] {
        if (!outputs.shards.isEmpty()) {
            io::makeOutputFolder(outputs.shards);
        }
        std::ranges::for_each(std::array{outputs.links, outputs.metrics, outputs.graph}, io::reserveOutput);
        if (invocation.settings.contains(roles::otherLinks)) {
            const analyses::TraceCase source(request.inputs, request.settings, nullptr, invocation.progress);
            invocation.note(source.notes);
            graphs::writeMetrics(outputs.metrics, source.otherMetrics.value(), invocation.progress);
        } else {
            writeTrace(invocation, outputs, *analyses::traceAnalysis().run(request, nullptr, invocation.progress));
        }
    });
    return Status::Success;
}

} // namespace

Command traceCommand() {
    const Parameter details =
        switchOption("details", Tr::tr("Add each link's evidence and runners-up, and whether it is pinned."));
    const Parameter ofProject =
        projectOption(Tr::tr("A project whose settings and pins apply. Without files, its graphs are traced."));
    return {.name = "trace",
            .summary =
                Tr::tr("Links two versions of a graph, or two exports of a requirement set, and says what changed."),
            .example = "before.graphml after.graphml --truth truth.csv --out links.csv",
            .files = Command::Files::Optional,
            .options = traceOutputOptions() +
                       Parameters{details, whereOption(Tr::tr("Write to --out only the links that pass this filter.")),
                                  ofProject} +
                       traceFileOptions() + graphMethodOptions() + graphs::comparisonParameters() +
                       graphs::attributeParameters(),
            .inputOptions = analyses::traceReadingOptions(),
            .run = trace};
}

} // namespace lw::cli
