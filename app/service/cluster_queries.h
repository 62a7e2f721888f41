#pragma once

#include "app/service/answers.h"

/// The queries that follow from a clustered model's decisions. `most` limits the proposals for each requirement, and
/// is negative for all.
namespace lw::service {

/// The item's accepted pairs, and then its proposals: the best member of each other cluster that passes the threshold.
std::vector<Dependency> clusterLinksOf(const Model& model, requirements::ItemIndex item, int most);

/// Adds those of every item, each unordered pair once.
void findClusterLinks(const Model& model, int most, Pages& pages, const Progress& progress);

} // namespace lw::service
