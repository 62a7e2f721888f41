#include "app/cli/graph_options.h"

#include "app/cli/method_options.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/analyses/trace/trace_run.h"
#include "core/base/error.h"
#include "core/base/parameter_lists.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/import.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/io/output_file.h"

namespace lw::cli {

Parameter fileOption(const QString& key, const QString& help) {
    return {.key = key, .help = help, .byDefault = QString()};
}

Parameters graphMethodOptions() {
    return Parameters{graphs::methodParameter()} + parametersOfAll(graphs::methods());
}

void refuseOtherMethodsOptions(const QVariantMap& given, const QVariantMap& settings) {
    refuseOptionsOfOtherMethods(given, graphMethodOptions(), graphs::runParameters(settings),
                                graphs::methodOf(settings).key);
}

Parameters companionFileOptions() {
    using namespace analyses::traceRoles;
    return {fileOption(originalNodes, Tr::tr("The original graph's node table, beside its edge list or table.")),
            fileOption(perturbedNodes, Tr::tr("The perturbed graph's node table.")),
            fileOption(originalLinks, Tr::tr("A list of links that goes with the earlier export of requirements.")),
            fileOption(perturbedLinks, Tr::tr("A list of links that goes with the later export."))};
}

QList<store::Input> graphPairInputs(const Invocation& invocation, const store::ProjectState& state,
                                    const Parameters& fileOptions) {
    using namespace analyses::traceRoles;
    QList<store::Input> inputs =
        invocation.files.isEmpty()
            ? state.inputs.value(analyses::traceAnalysis)
            : QList<store::Input>{{original, invocation.files[0]}, {perturbed, invocation.files.value(1)}};
    inputs.removeIf([&](const store::Input& input) {
        const bool isGraph = input.role == original || input.role == perturbed;
        return input.role == otherLinks ||
               (!isGraph && std::ranges::count(fileOptions, input.role, &Parameter::key) == 0);
    });
    for (const Parameter& option : fileOptions) {
        if (invocation.settings.contains(option.key)) {
            inputs.prepend({option.key, invocation.settings[option.key].toString()});
        }
    }
    if (analyses::pathOf(inputs, original).isEmpty() || invocation.files.size() > 2) {
        throw Error(Tr::tr("Name the original and the perturbed graph, or a --project that has them."));
    }
    return inputs;
}

QVariantMap graphPairSettings(const Invocation& invocation, const store::ProjectState& state) {
    QVariantMap settings = state.settings.value(analyses::traceAnalysis);
    if (invocation.settings.contains("method") &&
        &graphs::methodOf(invocation.settings) != &graphs::methodOf(settings)) {
        settings.remove(graphs::matchedFromKey);
        settings.remove(graphs::modifiedFromKey);
    }
    settings.insert(invocation.settings);
    settings.insert(invocation.inputSettings);
    return settings;
}

Parameters singleGraphOptions() {
    return {fileOption("nodes", Tr::tr("A table of nodes and their attributes, beside an edge list or table.")),
            graphs::undirectedParameter()};
}

graphs::SharedGraph readSingleGraph(const Invocation& invocation, const QStringList& outputs) {
    if (invocation.files.size() != 1) {
        throw Error(Tr::tr("Name one graph, not %1 files.").arg(invocation.files.size()));
    }
    const graphs::GraphFile file{invocation.files.front(), invocation.settings.value("nodes").toString()};
    for (const QString& output : outputs) {
        io::refuseToOverwrite(output, {file.nodeTable});
    }
    QStringList notes;
    graphs::Graph graph = graphs::readGraph(file, invocation.inputSettings, notes, invocation.progress);
    invocation.note(notes);
    graph.directed = graph.directed && !graphs::comparisonSettingsOf(invocation.settings).undirected;
    return std::make_shared<const graphs::Graph>(std::move(graph));
}

} // namespace lw::cli
