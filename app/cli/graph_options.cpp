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
    return {
        textOption(originalNodes, Tr::tr("The node table of the old version, if its graph is an edge list or table.")),
        textOption(perturbedNodes, Tr::tr("The node table of the new version.")),
        textOption(originalLinks, Tr::tr("A list of the links in the old version of the requirements.")),
        textOption(perturbedLinks, Tr::tr("A list of the links in the new version of the requirements."))};
}

analyses::TraceRequest traceRequestOf(const Invocation& invocation) {
    using namespace analyses::traceRoles;
    analyses::Overrides overrides = invocation.overridesFor(analyses::traceAnalysis());
    for (qsizetype at = 0; at < invocation.files.size(); ++at) {
        overrides.inputs.append({at == 0 ? original : perturbed, invocation.files[at]});
    }
    analyses::TraceRequest request = analyses::traceAnalysis().resolve(invocation.project(), overrides);
    if (pathOf(request.inputs, original).isEmpty() || invocation.files.size() > 2) {
        throw Error(Tr::tr("Name the old and the new version, or a --project that has them."));
    }
    // Only the window shows the project's links of another tool beside our own.
    if (!invocation.settings.contains(otherLinks)) {
        request.inputs.removeIf([](const store::Input& input) { return input.role == otherLinks; });
    }
    invocation.warnOfChanged(request.inputs);
    return request;
}

Parameters singleGraphOptions() {
    return {textOption("nodes",
                       Tr::tr("A table of the nodes and their attributes, if the graph is an edge list or table.")),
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
