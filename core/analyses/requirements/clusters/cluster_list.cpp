#include "core/analyses/requirements/clusters/cluster_list.h"

#include "core/analyses/requirements/clusters/neighbourhood.h"
#include "core/analyses/requirements/review/keepers.h"

#include <limits>

namespace lw::analyses {
namespace {

constexpr std::size_t unlisted = std::numeric_limits<std::size_t>::max();

std::vector<bool> judgedItems(const Review& review) {
    std::vector<bool> isJudged(review.items()->size());
    for (const auto& decision : review.decisions()) {
        if (const auto& pair = decision->pair) {
            isJudged[position(pair->first)] = true;
            isJudged[position(pair->second)] = true;
        }
    }
    return isJudged;
}

/// Counts for each cluster the different clusters that the joins, which have the lower one first, lead to.
void countJoins(std::vector<ClusterEntry>& entries, std::span<const std::pair<quint32, quint32>> joins) {
    const Grouped<quint32> higher(entries.size(), [&](const auto& add) {
        for (const auto& [first, second] : joins) {
            add(first, second);
        }
    });
    std::vector<std::size_t> lastJoined(entries.size(), unlisted);
    for (std::size_t first = 0; first < entries.size(); ++first) {
        for (const quint32 second : higher[first]) {
            if (std::exchange(lastJoined[second], first) != first) {
                ++entries[first].candidates;
                ++entries[second].candidates;
            }
        }
    }
}

void countCandidates(std::vector<ClusterEntry>& entries, const Review& review, const SimilarityRun& run,
                     double threshold, const Progress& progress) {
    const bool stale = run.items() != review.items();
    // Only a pair of items that both have a decision can be decided or settled, and those are few.
    const std::vector<bool> isJudged = judgedItems(review);
    std::vector<std::pair<quint32, quint32>> joins;
    for (const requirements::Pair& found : run.pairsFrom(threshold)) {
        progress.checkpoint();
        const auto pair = stale ? pairIn(*review.items(), endsOf(*run.items(), found)) : found;
        if (!pair || (isJudged[position(pair->from)] && isJudged[position(pair->to)] &&
                      !isProposable(review, *pair, run.sought()))) {
            continue;
        }
        const auto first = quint32(review.clusters().clusterOf(pair->from));
        const auto second = quint32(review.clusters().clusterOf(pair->to));
        joins.emplace_back(std::min(first, second), std::max(first, second));
        for (const quint32 cluster : {first, second}) {
            entries[cluster].bestScore = std::max(entries[cluster].bestScore, found.score.ranking);
        }
    }
    countJoins(entries, joins);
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
    const Keepers keepers(*review);
    std::vector<ClusterEntry> entries(review->clusters().count());
    for (std::size_t at = 0; at < entries.size(); ++at) {
        const auto cluster = requirements::ClusterIndex(at);
        entries[at] = {
            .cluster = cluster, .size = std::ssize(review->clusters().members(cluster)), .kept = keepers.of(cluster)};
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
