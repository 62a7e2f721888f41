#include "core/analyses/requirements/pair_queue.h"
#include "core/analyses/requirements/set_direction.h"
#include "core/base/tr.h"

namespace lw::analyses {
namespace {

QString headlineOf(const SimilarityRun& run, const ReviewCounts& counts) {
    const qint64 pairs = counts.toReview() + counts.accepted;
    const auto queries = std::ssize(run.scope().queries);
    const auto candidates = std::ranges::count(run.scope().candidates, true);
    const bool isOneSet = queries == candidates && std::size_t(queries) == run.items()->size();
    const QString items =
        isOneSet ? Tr::plural("among %Ln {item|items}", queries)
                 : Tr::plural("from %1 to %Ln {other|others}", candidates).arg(Tr::plural("%Ln {item|items}", queries));
    if (pairs == 0) {
        return (counts.rejected == 0 ? Tr::tr("No pair %1 reaches the threshold.")
                                     : Tr::tr("You have rejected every pair %1 that reaches the threshold."))
            .arg(items);
    }
    const QString found = run.sought().mergesClusters()
                              ? Tr::plural("There {is|are} %Ln similar {pair|pairs} %1", pairs)
                              : Tr::plural("There {is|are} %Ln possible {link|links} %1", pairs);
    return counts.toReview() == 0
               ? Tr::tr("%1; none is left to review.").arg(found.arg(items))
               : Tr::plural("%1; %Ln {is|are} left to review.", counts.toReview()).arg(found.arg(items));
}

/// Returns how many of the items that look for matches are in no pair of the queue, and have no verdict either.
qint64 countUnlisted(const PairQueue& queue) {
    const SimilarityRun& run = *queue.run;
    std::vector<bool> isListed(run.items()->size());
    const auto list = [&](const requirements::Pair& pair) {
        isListed[position(pair.from)] = isListed[position(pair.to)] = true;
    };
    std::ranges::for_each(run.pairsFrom(queue.threshold), list);
    for (const auto& decision : queue.review->decisions()) {
        if (const auto pair = pairIn(*run.items(), decision->ends); pair && decision->standing() != Standing::Open) {
            list(*pair);
        }
    }
    return std::ranges::count_if(run.scope().queries,
                                 [&](requirements::ItemIndex item) { return !isListed[position(item)]; });
}

} // namespace

QStringList PairQueue::limitsOfSearch() const {
    QStringList limits;
    if (const int top = run->search().top; top > 0) {
        limits << Tr::plural("Only each item's best {match is|%Ln matches are} considered.", top);
    }
    if (const qint64 weaker = std::ssize(run->pairs()) - std::ssize(run->pairsFrom(threshold)); weaker > 0) {
        limits << Tr::plural("%Ln {pair scores|pairs score} below the threshold of %L1.", weaker)
                      .arg(threshold, 0, 'f', 2);
    }
    return limits;
}

Answer PairQueue::answerOfQueue() const {
    if (!run) {
        return {};
    }
    if (run->items()->size() < 2) {
        return {.headline = Tr::tr("Nothing was compared, because there is only one item.")};
    }
    Answer answer{.headline = headlineOf(*run, counts()), .warnings = run->notes(), .limits = limitsOfSearch()};
    if (const QString advice = adviceOnDirection(*review, state.settings.value(requirementsName)); !advice.isEmpty()) {
        answer.warnings << advice;
    }
    const auto isSettled = [this](const requirements::Pair& pair) {
        return !review->standingIn(*run->items(), pair, run->sought());
    };
    const bool hasClusters = review->clusters().count() < review->items()->size();
    if (const qint64 settled = hasClusters ? std::ranges::count_if(run->pairsFrom(threshold), isSettled) : 0;
        settled > 0) {
        answer.limits << Tr::plural("%Ln further {pair lies|pairs lie} within one cluster and {needs|need} no review.",
                                    settled);
    }
    if (const qint64 unlisted = countUnlisted(*this); unlisted > 0) {
        answer.limits
            << Tr::plural("%Ln of %L1 items {is|are} in no listed pair.", unlisted).arg(run->scope().queries.size());
    }
    return answer;
}

} // namespace lw::analyses
