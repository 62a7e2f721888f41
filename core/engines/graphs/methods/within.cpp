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
    return {Tr::tr(
        "The full matrix would not fit, so each node keeps only its best candidates, and scores are lower bounds.")};
}

} // namespace lw::graphs
