#pragma once

#include "core/analyses/requirements/search/similarity_run.h"

namespace lw::analyses {

/// Describes a cluster as the list shows it.
struct ClusterEntry {
    requirements::ClusterIndex cluster{};
    qsizetype size = 0;
    requirements::ItemIndex kept{};
    /// These are the number of other clusters that a pair of the run would join it with, and the best such pair's
    /// score.
    qsizetype candidates = 0;
    double bestScore = 0;
    /// Counts the decided pairs that have an end in the cluster.
    ReviewCounts decided;
};

/// Lists the clusters of a review that are worth opening: those of several items, and single items with a proposal or a
/// decision.
struct ClusterList {
    SharedReview review;
    std::vector<ClusterEntry> entries;
};

/// Lists the clusters by size and then by best score. Given an earlier list, it keeps that list's rows and order as far
/// as merges and splits allow, so that nothing moves while the analyst works down it. The run may be null or out of
/// date. The cluster of the wanted item is always listed.
ClusterList listClusters(const SharedReview& review, const SimilarityRun* run, double threshold,
                         const ClusterList* earlier, const Progress& progress,
                         const std::optional<requirements::ItemKey>& wanted = {});

} // namespace lw::analyses
