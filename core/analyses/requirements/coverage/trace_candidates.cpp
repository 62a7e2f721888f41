#include "core/analyses/requirements/coverage/trace_candidates.h"

#include "core/analyses/requirements/search/link_choice.h"

namespace lw::analyses {
namespace {

using requirements::ItemIndex;
using requirements::Pair;

/// The run has only what the first set's items found, which for an orphan is often nothing. So the item looks itself
/// too.
std::vector<Pair> candidatesOf(const SimilarityRun& run, const CandidateSearch& search,
                               const std::vector<bool>& isOther, const Progress& progress) {
    constexpr int mostFound = 50;
    if (!search.query.isEmpty()) {
        const auto isOutside = [&](ItemIndex, ItemIndex candidate) { return !isOther[position(candidate)]; };
        return run.ranking().neighboursOfText(search.query, {.top = mostFound, .exact = true, .skip = isOutside});
    }
    std::vector<Pair> pairs =
        run.ranking().neighbours({.queries = {search.item}, .candidates = isOther}, {.exact = true}, progress);
    std::ranges::copy_if(run.neighboursOf(search.item), std::back_inserter(pairs),
                         [&](const Pair& pair) { return isOther[position(pair.to)]; });
    return pairs;
}

} // namespace

PairRows::Listing listCandidates(const Coverage& coverage, const SimilarityRun* run, const CandidateSearch& search,
                                 const Progress& progress) {
    const requirements::ItemSet& items = coverage.items();
    const TracedSets& sets = *coverage.sets();
    const bool hasRun = run && run->items().get() == &items;
    PairRows::Listing listing{.items = coverage.review()->items(), .sought = soughtType(sets.settings())};
    QSet<quint32> listed;
    const auto add = [&](ItemIndex other) {
        Pair pair{.from = search.item, .to = other, .score = {qQNaN(), qQNaN()}};
        if (!listed.contains(quint32(other))) {
            listed << quint32(other);
            pair.score = hasRun ? run->scoreOf(endsOf(items, pair)).value_or(pair.score) : pair.score;
            listing.pairs.push_back(pair);
        }
    };
    for (const CoverageState state : {CoverageState::Suspect, CoverageState::Covered, CoverageState::Gap}) {
        for (const Coverage::Trace& trace : coverage.tracesOf(search.item)) {
            if (trace.state == state) {
                add(trace.other);
                listing.unasked << identityOf(trace.decision->ends);
            }
        }
    }
    for (const LinkDecision* dispute : coverage.disputes()) {
        if (const auto& pair = dispute->pair; pair && (pair->first == search.item || pair->second == search.item)) {
            add(pair->first == search.item ? pair->second : pair->first);
        }
    }
    std::vector<bool> isOther(items.size());
    for (const ItemIndex member : sets.members(otherLevel(sets.levels()[position(search.item)]))) {
        isOther[position(member)] = true;
    }
    if (const auto named = items.findLabel(search.query); named && isOther[position(*named)]) {
        add(*named);
    }
    const auto links = std::ssize(listing.pairs);
    for (const Pair& pair : hasRun ? candidatesOf(*run, search, isOther, progress) : std::vector<Pair>()) {
        add(pair.to);
    }
    if (search.wanted) {
        add(*search.wanted);
    }
    if (hasRun && search.query.isEmpty()) {
        std::ranges::stable_sort(listing.pairs | std::views::drop(links), std::greater(),
                                 [](const Pair& pair) { return pair.score.ranking; });
    }
    return listing;
}

} // namespace lw::analyses
