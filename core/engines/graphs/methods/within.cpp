#include "core/engines/graphs/methods/within.h"

#include "core/base/tr.h"
#include "core/engines/graphs/methods/methods.h"

namespace lw::graphs {

Parameters withinParameters() {
    Parameters parameters = simRankParameters();
    std::ranges::find(parameters, keys::direction, &Parameter::key)->byDefault = "in";
    return parameters;
}

SimRankSettings withinSettingsOf(const QVariantMap& settings) {
    QVariantMap complete;
    for (const Parameter& parameter : withinParameters()) {
        complete.insert(parameter.key, parameter.valueIn(settings));
    }
    return simRankSettingsOf(complete);
}

QStringList withinNotes(const Graph& graph, const SimRankSettings& settings) {
    if (qint64(graph.ids.size()) * graph.ids.size() <= settings.densePairs) {
        return {};
    }
    return {Tr::tr("The graph is too large to score every pair of nodes, so only each node's best candidates were "
                   "kept. The true scores may be higher.")};
}

} // namespace lw::graphs
