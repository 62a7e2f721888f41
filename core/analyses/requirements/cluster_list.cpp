#include "core/analyses/requirements/cluster_list.h"

#include <limits>

namespace lw::analyses {
namespace {

constexpr std::size_t unlisted = std::numeric_limits<std::size_t>::max();

void countCandidates(std::vector<ClusterEntry>& entries, const Review& review, const SimilarityRun& run,
                     double threshold, const Progress& progress) {
    const bool stale = run.items() != review.items();
    std::vector<std::pair<std::size_t, std::size_t>> joins;
    for (const requirements::Pair& found : run.pairsFrom(threshold)) {
        progress.checkpoint();
        const auto pair = stale ? pairIn(*review.items(), endsOf(*run.items(), found)) : found;
        if (!pair || verdictOf(review.on(pair->from, pair->to)) != Verdict::Undecided) {
            continue;
        }
        const auto first = std::size_t(review.clusters().clusterOf(pair->from));
        const auto second = std::size_t(review.clusters().clusterOf(pair->to));
        if (first != second) {
            joins.emplace_back(std::min(first, second), std::max(first, second));
            for (const std::size_t cluster : {first, second}) {
                entries[cluster].bestScore = std::max(entries[cluster].bestScore, found.score.ranking);
            }
        }
    }

    std::ranges::sort(joins);
    joins.erase(std::unique(joins.begin(), joins.end()), joins.end());
    for (const auto& [first, second] : joins) {
        ++entries[first].candidates;
        ++entries[second].candidates;
    }
}

void countDecisions(std::vector<ClusterEntry>& entries, const Review& review) {
    for (const auto& decision : review.decisions()) {
        if (!decision->pair || decision->verdict() == Verdict::Undecided) {
            continue;
        }

        const auto first = std::size_t(review.clusters().clusterOf(decision->pair->first));
        const auto second = std::size_t(review.clusters().clusterOf(decision->pair->second));
        entries[first].decided.add(decision->standing());
        if (second != first) {
            entries[second].decided.add(decision->standing());
        }
    }
}

/// For each cluster, the first row of the earlier list that held one of its members.
std::vector<std::size_t> earlierRows(const Review& review, const ClusterList* earlier) {
    std::vector<std::size_t> rows(review.clusters().count(), unlisted);
    if (earlier && earlier->review->items() == review.items()) {
        for (std::size_t row = earlier->entries.size(); row-- > 0;) {
            for (const auto member : earlier->review->clusters().members(earlier->entries[row].cluster)) {
                rows[std::size_t(review.clusters().clusterOf(member))] = row;
            }
        }
    }
    return rows;
}

} // namespace

ClusterList listClusters(const SharedReview& review, const SimilarityRun* run, double threshold,
                         const ClusterList* earlier, const Progress& progress,
                         const std::optional<requirements::ItemKey>& wanted) {
    std::vector<ClusterEntry> entries(review->clusters().count());
    for (std::size_t at = 0; at < entries.size(); ++at) {
        const auto cluster = requirements::ClusterIndex(at);
        entries[at] = {.cluster = cluster, .size = std::ssize(review->clusters().members(cluster))};
    }
    if (run) {
        countCandidates(entries, *review, *run, threshold, progress);
    }
    countDecisions(entries, *review);
    const auto wantedItem = wanted ? review->items()->find(*wanted) : std::nullopt;
    const std::vector<std::size_t> rows = earlierRows(*review, earlier);

    std::erase_if(entries, [&](const ClusterEntry& entry) {
        const bool isWanted = wantedItem && review->clusters().clusterOf(*wantedItem) == entry.cluster;
        return entry.candidates == 0 && entry.decided == ReviewCounts() && !isWanted &&
               rows[std::size_t(entry.cluster)] == unlisted;
    });
    std::ranges::sort(entries, {}, [&](const ClusterEntry& entry) {
        return std::tuple(rows[std::size_t(entry.cluster)], -entry.size, -entry.bestScore, entry.cluster);
    });
    return {.review = review, .entries = std::move(entries)};
}

} // namespace lw::analyses
