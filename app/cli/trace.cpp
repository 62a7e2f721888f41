#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "core/analyses/trace/change_words.h"
#include "core/analyses/trace/link_tables.h"
#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/versions/item_changes.h"

namespace lw::cli {
namespace {

namespace roles = analyses::traceRoles;

Parameters traceFileOptions() {
    return Parameters{
               textOption(roles::truth, Tr::tr("The true links, for measuring the result: a golden YAML file, a table "
                                               "of links, or two columns of ids.")),
               textOption(roles::anchors, Tr::tr("Pairs of nodes that are known to match, in any format that --truth "
                                                 "takes. They are always kept.")),
               textOption(roles::candidates,
                          Tr::tr("The output of cross, or of that Spark job. The method considers its pairs "
                                 "beside those that it finds itself.")),
               textOption(roles::otherLinks,
                          Tr::tr("Another tool's links. They are scored against --truth, and no method is run."))} +
           companionFileOptions();
}

Parameters traceOutputOptions() {
    return {outputOption(Tr::tr("Where to write the links (csv, tsv or xlsx). - is standard output.")),
            outputOption(
                Tr::tr("Where to write the metrics: a table (csv, tsv or xlsx), or else lines of a name and a value."),
                "metrics-out"),
            outputOption(Tr::tr("Where to write the counts of the changes, of each move and of each edited attribute "
                                "(csv, tsv or xlsx)."),
                         "summary-out"),
            outputOption(Tr::tr("Where to write the merged, labelled graph as GraphML."), "graph-out"),
            outputOption(Tr::tr("A folder in which to write both graphs as nodes.shards and edges.shards."), "shards")};
}

/// Returns a sentence on what became of the edges, if there are any.
QStringList edgeCounts(const analyses::Labelling& traced) {
    if (traced.links().edges.empty()) {
        return {};
    }
    const auto [matched, modified, removed, added] = graphs::countLabels(traced.links().edges);
    const QString sentence = traced.revision()
                                 ? Tr::tr("Links: %L1 unchanged, %L2 modified, %L3 removed and %L4 added.")
                                 : Tr::tr("Edges: %L1 unchanged, %L2 modified, %L3 removed and %L4 added.");
    return {sentence.arg(matched).arg(modified).arg(removed).arg(added)};
}

/// An output that is not wanted has an empty path.
struct TraceOutputs {
    QString links;
    QString metrics;
    QString graph;
    QString shards;
    QString summary;
};

TraceOutputs traceOutputs(const Invocation& invocation, bool hasTruth) {
    TraceOutputs outputs{invocation.optionalOutput("out"), invocation.optionalOutput("metrics-out"),
                         invocation.optionalOutput("graph-out"), invocation.optionalOutput("shards"),
                         invocation.optionalOutput("summary-out")};
    const bool isScoring = invocation.settings.contains(roles::otherLinks);
    const bool isGate = invocation.settings.value("fail-on-findings").toBool();
    const bool hasOthers = isGate || !(outputs.links + outputs.graph + outputs.shards + outputs.summary).isEmpty();
    if ((isScoring || !outputs.metrics.isEmpty()) && !hasTruth) {
        throw Error(Tr::tr("Metrics need the true links. Name their file with --truth FILE."));
    }
    if (outputs.links.isEmpty() && !isGate && !invocation.where().isEmpty()) {
        throw Error(Tr::tr("--where filters the links, so it needs --out FILE or --fail-on-findings."));
    }
    if (isScoring && hasOthers) {
        throw Error(Tr::tr("--score gives only metrics. Write them with --metrics-out, and leave out the other outputs "
                           "and --fail-on-findings."));
    }
    if (!hasOthers && outputs.metrics.isEmpty()) {
        outputs.metrics = hasTruth ? "-" : invocation.output();
    }
    return outputs;
}

void writeTrace(const Invocation& invocation, const TraceOutputs& outputs, const analyses::Labelling& traced) {
    const analyses::TraceCase& source = *traced.run()->source;
    if (source.comparison->directed() && seemsUndirected(source)) {
        invocation.note(
            {Tr::tr("Every edge runs from a lower id to a higher one, as in the file of an undirected graph."),
             Tr::tr("The edges were read as directed. If they are not, add --undirected.")});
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
        graphs::writeGraphMl(outputs.graph, graphs::mergedGraph(traced.changes()), invocation.progress);
    }
    if (!outputs.summary.isEmpty()) {
        io::writeTable(outputs.summary, analyses::summaryTable(traced.changes().summary()), invocation.progress);
    }
    invocation.note(traced.run()->matching.notes);
    invocation.detail(edgeCounts(traced));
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
    analyses::Answer answer;
    QStringList scores;
    bool hasFindings = false;
    invocation.outputs().write([&] {
        if (!outputs.shards.isEmpty()) {
            io::makeOutputFolder(outputs.shards);
        }
        std::ranges::for_each(std::array{outputs.links, outputs.metrics, outputs.graph, outputs.summary},
                              io::reserveOutput);
        if (invocation.settings.contains(roles::otherLinks)) {
            const analyses::TraceCase source(request.inputs, request.settings, nullptr, invocation.progress);
            invocation.note(source.notes);
            graphs::writeMetrics(outputs.metrics, source.otherMetrics.value(), invocation.progress);
            answer.headline = Tr::tr("The other tool's links were scored against the true links.");
            scores << graphs::headlineOf(*source.otherMetrics, *source.truth);
        } else {
            const auto traced = analyses::traceAnalysis().run(request, nullptr, invocation.progress);
            writeTrace(invocation, outputs, *traced);
            answer = traced->answer();
            hasFindings = invocation.settings.value("fail-on-findings").toBool() &&
                          hasChangesWhere(invocation.where(), *traced, invocation.progress);
            if (traced->metrics()) {
                scores << graphs::headlineOf(*traced->metrics(), *traced->truth());
            }
        }
    });
    invocation.detailWritten({outputs.links, outputs.metrics, outputs.graph, outputs.shards, outputs.summary});
    invocation.result(answer, scores);
    return hasFindings ? Status::Findings : Status::Success;
}

} // namespace

Command traceCommand() {
    const Parameter details =
        switchOption("details", Tr::tr("Add columns for each link's evidence, its next best candidates, whether it was "
                                       "fixed in advance, its amount of change and its move."));
    const Parameter gate = switchOption(
        "fail-on-findings", Tr::tr("End with status 2 if a node or edge has changed, or only one version has an "
                                   "attribute. With --where, only the nodes and edges that pass the filter count."));
    const Parameter ofProject =
        projectOption(Tr::tr("Use this project's settings and decisions. Without files, trace its graphs."));
    return {
        .name = "trace",
        .summary = Tr::tr("Links two versions of a graph, or two exports of a requirement set, and says what changed."),
        .example = "before.graphml after.graphml --truth truth.csv --out links.csv",
        .files = Command::Files::Optional,
        .options =
            traceOutputOptions() +
            Parameters{
                details, gate,
                whereOption(Tr::tr("Keep only the links that pass this filter, for --out and --fail-on-findings.")),
                ofProject} +
            traceFileOptions() + graphMethodOptions() + graphs::comparisonParameters() + graphs::attributeParameters(),
        .inputOptions = analyses::traceReadingOptions(),
        .run = trace};
}

} // namespace lw::cli
