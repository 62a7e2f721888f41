#include "app/cli/commands.h"
#include "app/cli/graph_options.h"
#include "app/cli/project_change.h"
#include "core/analyses/trace/direction_guess.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/analyses/trace/trace_run.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/formats/joint_output.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/versions/item_changes.h"
#include "core/io/output_file.h"
#include "core/spark/candidate_files.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

namespace lw::cli {
namespace {

namespace roles = analyses::traceRoles;

Parameters traceFileOptions() {
    return Parameters{
               fileOption(roles::truth,
                          Tr::tr("A golden YAML file, a table of links, or two columns of ids. Gives metrics.")),
               fileOption(roles::anchors,
                          Tr::tr("Node pairs that are known, in any form that a truth may have. They are pinned.")),
               fileOption(roles::candidates,
                          Tr::tr("The output of cross, or of that Spark job. The method considers its pairs "
                                 "beside those that it finds itself.")),
               fileOption(roles::otherLinks,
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

QVariantMap traceSettings(const Invocation& invocation, const store::ProjectState& state) {
    QVariantMap settings = graphPairSettings(invocation, state);
    refuseOtherMethodsOptions(invocation.settings, settings);
    if (invocation.settings.contains(roles::candidates) && !graphs::methodOf(settings).usesCandidates) {
        throw Error(Tr::tr("--%1 is not an option of the method %2. Leave it out, or choose another --method.")
                        .arg(roles::candidates, graphs::methodOf(settings).key));
    }
    return settings;
}

/// The outputs that were asked for, by their options' keys.
QHash<QString, QString> traceOutputs(const Invocation& invocation, const QList<store::Input>& inputs) {
    QStringList inputPaths;
    for (const store::Input& input : inputs) {
        inputPaths << spark::filesOfOutput(input.path);
    }
    QHash<QString, QString> outputs;
    QSet<QString> taken;
    for (const Parameter& option : traceOutputOptions()) {
        if (invocation.settings.contains(option.key)) {
            const QString path = outputs[option.key] = invocation.output(option.key);
            for (const QString& file :
                 {path, QDir(path).filePath("nodes.shards"), QDir(path).filePath("edges.shards")}) {
                io::refuseToOverwrite(file, inputPaths);
            }
            taken.insert(QFileInfo(path).absoluteFilePath());
        }
    }
    const bool isScoring = invocation.settings.contains(roles::otherLinks);
    if (taken.size() < outputs.size()) {
        throw Error(Tr::tr("Two outputs name the same file. Give each its own."));
    }
    if ((isScoring || outputs.contains("metrics-out")) && analyses::pathOf(inputs, roles::truth).isEmpty()) {
        throw Error(Tr::tr("Metrics need a truth. Name it with --truth FILE."));
    }
    if (isScoring && outputs.size() > (outputs.contains("metrics-out") ? 1 : 0)) {
        throw Error(
            Tr::tr("--score gives only metrics. Write them with --metrics-out, and leave out the other outputs."));
    }
    if (outputs.isEmpty()) {
        outputs.insert("metrics-out", analyses::pathOf(inputs, roles::truth).isEmpty() ? invocation.output() : "-");
    }
    return outputs;
}

QStringList filesAmong(QHash<QString, QString> outputs) {
    const QString folder = outputs.take("shards");
    QStringList files = outputs.values();
    if (!folder.isEmpty()) {
        files << QDir(folder).filePath("nodes.shards") << QDir(folder).filePath("edges.shards");
    }
    return files;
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

void writeTrace(const Invocation& invocation, const QHash<QString, QString>& outputs, const analyses::TraceRun& run) {
    const analyses::TraceCase& source = *run.source;
    const graphs::Pins pins = analyses::pinsOf(source, run.decisions);
    const graphs::Links links = graphs::labelLinks(run.matching, graphs::thresholdsOf(run.settings), pins);
    if (outputs.contains("shards")) {
        graphs::writeShards(outputs["shards"], source.comparison->graphs(), invocation.progress);
        invocation.note(graphs::shardNotes(source.comparison->graphs()));
    }
    if (outputs.contains("out")) {
        std::optional<graphs::Explainer> explainer;
        if (invocation.settings.value("details").toBool()) {
            explainer.emplace(run.matching, links, pins);
        }
        io::writeTable(outputs["out"], analyses::tableOfLinks(source, links, explainer ? &*explainer : nullptr),
                       invocation.progress);
    }
    if (outputs.contains("graph-out")) {
        graphs::writeGraphMl(outputs["graph-out"], graphs::mergedGraph(*source.comparison, links), invocation.progress);
    }
    invocation.note(run.matching.notes + countLines(source, links));
    if (!run.matching.caution.isEmpty()) {
        invocation.note({run.matching.caution});
    }
    if (source.truth) {
        const graphs::Metrics metrics = graphs::measure(links, *source.truth);
        invocation.note({graphs::headlineOf(metrics, *source.truth)});
        if (outputs.contains("metrics-out")) {
            graphs::writeMetrics(outputs["metrics-out"], metrics, invocation.progress);
        }
    }
}

Status trace(const Invocation& invocation) {
    const store::ProjectState state = invocation.readProject().value_or(store::ProjectState::empty());
    const QList<store::Input> inputs = graphPairInputs(invocation, state, traceFileOptions());
    const QVariantMap settings = traceSettings(invocation, state);
    const QHash<QString, QString> outputs = traceOutputs(invocation, inputs);

    warnOfChangedInputs(invocation, inputs);
    const auto source = std::make_shared<const analyses::TraceCase>(inputs, settings, nullptr, invocation.progress);
    invocation.note(source->notes);
    if (source->comparison->directed() && analyses::seemsUndirected(*source)) {
        invocation.note(
            {Tr::tr("Every edge runs from a lower id to a higher one, as in the file of an undirected graph."),
             Tr::tr("The edges were read as directed. If they are not, add --undirected.")});
    }
    if (source->otherMetrics) {
        graphs::writeMetrics(outputs["metrics-out"], *source->otherMetrics, invocation.progress);
        return Status::Success;
    }
    if (const auto stale = analyses::standingPins(*state.history, *source->comparison).needAnotherLook.size();
        stale > 0) {
        invocation.note({Tr::tr("Decisions left out because their nodes have changed or gone: %1.").arg(stale)});
    }
    graphs::writeJointly(filesAmong(outputs), outputs.value("shards"), [&] {
        writeTrace(invocation, outputs, analyses::TraceRun(source, settings, *state.history, invocation.progress));
    });
    return Status::Success;
}

} // namespace

Command traceCommand() {
    const Parameter details{.key = "details",
                            .help = Tr::tr("Add each link's evidence and runners-up, and whether it is pinned."),
                            .byDefault = false};
    const Parameter ofProject =
        projectOption(Tr::tr("A project whose settings and pins apply. Without files, its graphs are traced."));
    return {.name = "trace",
            .summary =
                Tr::tr("Links two versions of a graph, or two exports of a requirement set, and says what changed."),
            .example = "before.graphml after.graphml --truth truth.csv --out links.csv",
            .files = Command::Files::Optional,
            .options = traceOutputOptions() + Parameters{details, ofProject} + traceFileOptions() +
                       graphMethodOptions() + graphs::comparisonParameters() + graphs::attributeParameters(),
            .inputOptions = analyses::traceReadingOptions(),
            .run = trace};
}

} // namespace lw::cli
