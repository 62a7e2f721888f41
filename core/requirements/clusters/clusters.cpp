#include "core/requirements/clusters/clusters.h"

#include "core/requirements/clusters/connected_clusters.h"

namespace lw::requirements {

const std::vector<ClusteringMethod>& clusteringMethods() {
    static const std::vector<ClusteringMethod> methods{{"max_graph", buildConnectedClusters}};
    return methods;
}

} // namespace lw::requirements
