#include "core/analyses/requirements/queue_listing.h"

#include <unordered_set>

namespace lw::analyses {

using requirements::Pair;

PairRows::Listing listQueue(const PairQueue& queue, const std::function<bool(Standing)>& passes,
                            const Progress& progress) {
    if (!passes(Standing::Open)) {
        return {
            .shape = PairRows::Shape::Decisions, .items = queue.run->items(), .pairs = queue.pairs(passes, progress)};
    }
    PairRows::Listing listing = queue.listing(queue.pairs(passes, progress));
    for (const auto& decision : queue.review->decisions()) {
        if (decision->standing() != Standing::Open && !decision->answers(queue.run->sought())) {
            listing.unasked << identityOf(decision->ends);
        }
    }
    if (!listing.unasked.isEmpty()) {
        for (const Pair& pair : queue.pairs([](Standing standing) { return standing == Standing::Open; }, progress)) {
            listing.unasked.remove(identityOf(endsOf(*listing.items, pair)));
        }
    }
    return listing;
}

PairRows::Listing listGroups(const PairQueue& queue) {
    PairRows::Listing listing = queue.listing(queue.pairsOfGroups());
    for (std::size_t group = 0; group < listing.pairs.size(); ++group) {
        const Pair& pair = listing.pairs[group];
        listing.groupSizes.insert(pairKey(pair.from, pair.to), std::ssize(queue.run->copies().members(group)));
        if (queue.run->proposer().isRecurring(pair.from) &&
            verdictOf(queue.review->on(*listing.items, pair)) == Verdict::Undecided) {
            listing.recurring << pairKey(pair.from, pair.to);
        }
    }
    return listing;
}

PairRows::Listing listMatches(const QString& query, const SimilarityRun& run, const Progress& progress) {
    const requirements::Search search{.top = 200, .exact = true};
    if (const auto item = run.items()->findLabel(query)) {
        requirements::Scope scope = requirements::Scope::everything(*run.items());
        scope.queries = {*item};
        return {.items = run.items(),
                .pairs = run.rescored(run.ranking().neighbours(scope, search, progress)),
                .sought = run.sought()};
    }
    return {.shape = PairRows::Shape::TextMatches,
            .items = run.items(),
            .pairs = run.ranking().neighboursOfText(query, search),
            .typedText = query};
}

PairRows::Listing withRowsKept(const PairRows& shown, qsizetype cursor, PairRows::Listing next,
                               const SimilarityRun& run) {
    // A group that is still open keeps its one row, though another pair may stand for it by now.
    const auto keyOf = [&](const Pair& pair, bool isOpenGroup) {
        return isOpenGroup ? requirements::pairKey(run.copies().leaderOf(pair.from), run.copies().leaderOf(pair.from))
                           : requirements::pairKey(pair.from, pair.to);
    };
    std::vector<Pair> pairs;
    std::unordered_set<requirements::PairKey> kept;
    for (qsizetype row = 0; row <= cursor; ++row) {
        const Pair& pair = pairs.emplace_back(shown.at(row));
        kept.insert(keyOf(pair, false));
        if (const qint64 size = shown.groupSizeAt(row); size > 0) {
            kept.insert(keyOf(pair, shown.mark(row) == Mark::Open));
            next.groupSizes.insert(keyOf(pair, false), size);
        }
    }
    // The rows that may be on screen get their present scores.
    constexpr qsizetype mostRescored = 100;
    for (Pair& pair : std::span(pairs).last(std::size_t(std::min(cursor + 1, mostRescored)))) {
        pair.score = run.score(pair.from, pair.to);
    }
    std::ranges::copy_if(next.pairs, std::back_inserter(pairs), [&](const Pair& pair) {
        return !kept.contains(keyOf(pair, false)) &&
               !kept.contains(keyOf(pair, next.groupSizes.contains(keyOf(pair, false))));
    });
    next.pairs = std::move(pairs);
    return next;
}

std::vector<requirements::ItemIndex> openGroupAt(const PairRows& rows, qsizetype row, const SimilarityRun* run,
                                                 const Review& review) {
    if (!run || rows.groupSizeAt(row) == 0 ||
        rows.listing().recurring.contains(pairKey(rows.at(row).from, rows.at(row).to)) ||
        rows.listing().items != run->items() || review.items() != run->items() ||
        review.standingIn(*run->items(), rows.at(row), run->sought()) != Standing::Open) {
        return {};
    }
    const auto group = run->copies().groupOf(rows.at(row));
    const requirements::Clusters& clusters = review.clusters();
    const auto isApart = [&](requirements::ItemIndex member, requirements::ItemIndex end) {
        return clusters.clusterOf(member) != clusters.clusterOf(end) && clusters.isSettled(member, end);
    };
    return filtered<std::vector<requirements::ItemIndex>>(
        group ? run->copies().members(*group) : std::span<const requirements::ItemIndex>(),
        [&](requirements::ItemIndex member) {
            return !isApart(member, rows.at(row).from) && !isApart(member, rows.at(row).to);
        });
}

} // namespace lw::analyses
