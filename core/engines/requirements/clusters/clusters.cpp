#include "core/engines/requirements/clusters/clusters.h"

#include "core/base/tr.h"
#include "core/engines/requirements/clusters/connected_clusters.h"

namespace lw::requirements {

const std::vector<ClusteringMethod>& clusteringMethods() {
    static const std::vector<ClusteringMethod> methods{{"max_graph", buildConnectedClusters}};
    return methods;
}

Parameter clusteringParameter() {
    Parameter parameter{
        .key = "clustering", .label = Tr::tr("Clustering"), .byDefault = clusteringMethods().front().key};
    for (const ClusteringMethod& method : clusteringMethods()) {
        parameter.choices.append({.key = method.key, .label = method.key});
    }
    return parameter;
}

const ClusteringMethod& clusteringMethod(const QVariantMap& settings) {
    const auto& methods = clusteringMethods();
    const auto named =
        std::ranges::find(methods, settings.value(clusteringParameter().key).toString(), &ClusteringMethod::key);
    return named == methods.end() ? methods.front() : *named;
}

} // namespace lw::requirements
