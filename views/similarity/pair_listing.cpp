#include "views/similarity/pair_listing.h"

namespace lw::views {
namespace {

bool belongsIn(Listed which, const analyses::LinkDecision& decision) {
    if (which == Listed::AnotherLook) {
        return decision.needsAnotherLook;
    }
    return decision.verdict() == (which == Listed::Accepted ? Verdict::Accepted : Verdict::Rejected);
}

} // namespace

PairRows::Listing listPairs(Listed which, const analyses::SimilarityRun& run, const analyses::Review& review,
                            double threshold, const Progress& progress) {
    PairRows::Listing listing{.items = run.items()};
    if (which == Listed::Pairs || which == Listed::ToReview) {
        listing.sought = run.sought();
        std::ranges::copy_if(run.pairsFrom(threshold), std::back_inserter(listing.pairs), [&](const auto& pair) {
            return which == Listed::Pairs || review.awaitsVerdict(*run.items(), pair, run.sought());
        });
    } else {
        listing.shape = PairRows::Shape::Decisions;
    }
    if (which == Listed::Pairs) {
        return listing;
    }
    const auto queued = std::ssize(listing.pairs);
    for (const auto& decision : review.decisions()) {
        progress.checkpoint();
        const bool belongs = which == Listed::ToReview ? decision->needsAnotherLook && decision->answers(run.sought())
                                                       : belongsIn(which, *decision);
        if (auto pair = decision->pair && belongs ? analyses::pairIn(*run.items(), decision->ends) : std::nullopt) {
            if (run.runsBackwards(*pair)) {
                std::swap(pair->from, pair->to);
            }
            pair->score = run.ranking().score(pair->from, pair->to);
            listing.pairs.push_back(*pair);
        }
    }
    if (std::ssize(listing.pairs) == queued) {
        return listing;
    }
    std::ranges::stable_sort(listing.pairs, std::greater(), [](const auto& pair) { return pair.score.ranking; });
    return listing;
}

PairRows::Listing listMatches(const QString& query, const analyses::SimilarityRun& run, const Progress& progress) {
    const requirements::Search search{.top = 200, .exact = true};
    if (const auto item = run.items()->findLabel(query)) {
        requirements::Scope scope = requirements::Scope::everything(*run.items());
        scope.queries = {*item};
        return {
            .items = run.items(), .pairs = run.ranking().neighbours(scope, search, progress), .sought = run.sought()};
    }
    return {.shape = PairRows::Shape::TextMatches,
            .items = run.items(),
            .pairs = run.ranking().neighboursOfText(query, search),
            .typedText = query};
}

} // namespace lw::views
