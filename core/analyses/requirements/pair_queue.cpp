#include "core/analyses/requirements/pair_queue.h"

#include "core/analyses/requirements/coverage/coverage.h"

namespace lw::analyses {

using requirements::Pair;

PairQueue::PairQueue(SharedRun found, SharedReview decided, std::optional<double> lowest, ProjectState project,
                     SharedSets traced)
    : run(std::move(found)), review(std::move(decided)),
      threshold(lowest.value_or(run ? run->suggestedThreshold() : 0)), state(std::move(project)),
      sets(std::move(traced)) {}

std::vector<Pair> PairQueue::openPairs() const {
    if (!run) {
        return {};
    }
    // Only a pair of items that both have a decision can be settled, and those are few beside the queue.
    const bool isCurrent = review->items() == run->items();
    std::vector<bool> judged(run->items()->size(), !isCurrent);
    for (const auto& decision : review->decisions()) {
        if (isCurrent && decision->pair) {
            judged[position(decision->pair->first)] = true;
            judged[position(decision->pair->second)] = true;
        }
    }
    return filtered<std::vector<Pair>>(run->pairsFrom(threshold), [&](const Pair& pair) {
        return !judged[position(pair.from)] || !judged[position(pair.to)] ||
               review->standingIn(*run->items(), pair, run->sought()) == Standing::Open;
    });
}

void PairQueue::forEachDecided(const std::vector<Pair>& open,
                               const std::function<void(const LinkDecision&)>& visit) const {
    QSet<const LinkDecision*> askedAbout;
    const auto leavesItOpen = [&](const auto& decision) {
        return decision->standing() != Standing::Open && !decision->answers(run->sought());
    };
    if (run && std::ranges::any_of(review->decisions(), leavesItOpen)) {
        std::ranges::for_each(open, [&](const Pair& pair) { askedAbout << review->on(*run->items(), pair); });
    }
    for (const auto& decision : review->decisions()) {
        if (decision->pair && decision->standing() != Standing::Open && !askedAbout.contains(decision.get())) {
            visit(*decision);
        }
    }
}

std::vector<Pair> PairQueue::pairs(const std::function<bool(Standing)>& passes, const Progress& progress) const {
    const std::vector<Pair> open = openPairs();
    std::vector<Pair> listed = passes(Standing::Open) ? open : std::vector<Pair>();
    const auto queued = std::ssize(listed);
    forEachDecided(open, [&](const LinkDecision& decision) {
        progress.checkpoint();
        if (auto pair = run && passes(decision.standing()) ? pairIn(*run->items(), decision.ends) : std::nullopt) {
            if (run->runsBackwards(*pair)) {
                std::swap(pair->from, pair->to);
            }
            pair->score = run->score(pair->from, pair->to);
            listed.push_back(*pair);
        }
    });
    if (std::ssize(listed) > queued) {
        std::ranges::stable_sort(listed, std::greater(), [](const Pair& pair) { return pair.score.ranking; });
    }
    return listed;
}

PairRows::Listing PairQueue::listing(std::vector<Pair> pairs) const {
    PairRows::Listing listed{.items = run->items(), .pairs = std::move(pairs), .sought = run->sought()};
    for (const Pair& pair : listed.pairs) {
        const auto group = run->copies().groupOf(pair);
        if (group && review->standingIn(*run->items(), pair, run->sought()) == Standing::Open) {
            listed.groupSizes.insert(requirements::pairKey(pair.from, pair.to),
                                     std::ssize(run->copies().members(*group)));
        }
    }
    return listed;
}

ReviewCounts PairQueue::counts() const {
    const std::vector<Pair> open = openPairs();
    ReviewCounts counts{.open = std::ssize(open)};
    forEachDecided(open, [&](const LinkDecision& decision) { counts.add(decision.standing()); });
    return counts;
}

QList<Export> PairQueue::exports() const {
    return requirementsExports(this) + coverageExports(sets, review, state.path);
}

QString contradictionsIn(const Review& review) {
    const qsizetype count = std::ranges::count_if(review.decisions(), [&](const auto& decision) {
        const auto& pair = decision->pair;
        return pair && pair->verdict == Verdict::Rejected &&
               review.clusters().clusterOf(pair->first) == review.clusters().clusterOf(pair->second) &&
               std::ranges::any_of(decision->detail.links, [](const Link& link) { return link.type.mergesClusters(); });
    });
    return count == 0 ? QString()
                      : Tr::plural("%Ln rejected {pair is|pairs are} still in one cluster, because other accepted "
                                   "links connect the items.",
                                   count);
}

} // namespace lw::analyses
