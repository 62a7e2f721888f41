#include "app/cli/graph_options.h"

#include "app/cli/options.h"
#include "core/base/parameter_lists.h"
#include "core/engines/graphs/methods/methods.h"

namespace lw::cli {

Parameters graphMethodOptions() {
    return Parameters{graphs::methodParameter()} + parametersOfAll(graphs::methods());
}

void refuseOtherMethodsOptions(const QVariantMap& given, const QVariantMap& settings) {
    refuseOptionsOfOtherMethods(given, graphMethodOptions(), graphs::runParameters(settings),
                                graphs::methodOf(settings).key);
}

Parameters companionFileOptions() {
    using namespace analyses::traceRoles;
    return {textOption(originalNodes, Tr::tr("The original graph's node table, beside its edge list or table.")),
            textOption(perturbedNodes, Tr::tr("The perturbed graph's node table.")),
            textOption(originalLinks, Tr::tr("A list of links that goes with the earlier export of requirements.")),
            textOption(perturbedLinks, Tr::tr("A list of links that goes with the later export."))};
}

analyses::TraceRequest traceRequestOf(const Invocation& invocation) {
    using namespace analyses::traceRoles;
    analyses::Overrides overrides = invocation.overridesFor(analyses::traceAnalysis());
    for (qsizetype at = 0; at < invocation.files.size(); ++at) {
        overrides.inputs.append({at == 0 ? original : perturbed, invocation.files[at]});
    }
    analyses::TraceRequest request = analyses::traceAnalysis().resolve(invocation.project(), overrides);
    if (pathOf(request.inputs, original).isEmpty() || invocation.files.size() > 2) {
        throw Error(Tr::tr("Name the original and the perturbed graph, or a --project that has them."));
    }
    // Only the window shows the project's links of another tool beside our own.
    if (!invocation.settings.contains(otherLinks)) {
        request.inputs.removeIf([](const store::Input& input) { return input.role == otherLinks; });
    }
    invocation.warnOfChanged(request.inputs);
    return request;
}

Parameters singleGraphOptions() {
    return {textOption("nodes", Tr::tr("A table of nodes and their attributes, beside an edge list or table.")),
            graphs::undirectedParameter()};
}

graphs::SharedGraph readSingleGraph(const Invocation& invocation) {
    if (invocation.files.size() != 1) {
        throw Error(Tr::tr("Name one graph, not %1 files.").arg(invocation.files.size()));
    }
    const graphs::GraphFile file{invocation.files.front(), invocation.settings.value("nodes").toString()};

    QStringList notes;
    graphs::Graph graph = graphs::readGraph(file, invocation.inputSettings, notes, invocation.progress);
    invocation.note(notes);
    graph.directed = graph.directed && !graphs::comparisonSettingsOf(invocation.settings).undirected;
    return std::make_shared<const graphs::Graph>(std::move(graph));
}

} // namespace lw::cli
