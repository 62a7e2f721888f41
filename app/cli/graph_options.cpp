#include "app/cli/graph_options.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/graphs/formats/import.h"
#include "core/graphs/methods.h"
#include "core/io/output_file.h"

namespace lw::cli {

Parameter fileOption(const QString& key, const QString& help) {
    return {.key = key, .help = help, .byDefault = QString()};
}

Parameters graphMethodOptions() {
    Parameters options{graphs::methodParameter()};
    for (const graphs::Method& method : graphs::methods()) {
        options += method.parameters;
    }
    return options;
}

void refuseOtherMethodsOptions(const QVariantMap& given, const QVariantMap& settings) {
    const Parameters used = graphs::runParameters(settings);
    for (const Parameter& option : graphMethodOptions()) {
        if (given.contains(option.key) && std::ranges::count(used, option.key, &Parameter::key) == 0) {
            throw Error(Tr::tr("--%1 is not an option of the method %2. Leave it out, or choose another --method.")
                            .arg(option.key, graphs::methodOf(settings).key));
        }
    }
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
