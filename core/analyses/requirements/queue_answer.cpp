#include "core/analyses/requirements/pair_queue.h"
#include "core/analyses/requirements/review/set_direction.h"
#include "core/base/tr.h"

namespace lw::analyses {
namespace {

QString headlineOf(const SimilarityRun& run, const ReviewCounts& counts) {
    const qint64 pairs = counts.toReview() + counts.accepted;
    const auto queries = std::ssize(run.scope().queries);
    const auto candidates = std::ranges::count(run.scope().candidates, true);
    const bool isOneSet =
        queries == candidates && std::ranges::all_of(run.scope().queries, [&](requirements::ItemIndex query) {
            return run.scope().candidates[position(query)];
        });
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
    for (const requirements::ItemIndex item : run.scope().queries) {
        if (run.copies().groupOf(item) || run.proposer().isRecurring(item)) {
            isListed[position(item)] = true;
        }
    }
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
    QStringList limits = run->leftOut();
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
    if (const QString reason = run->whyNothingIsCompared(); !reason.isEmpty()) {
        return {.headline = reason};
    }
    Answer answer{.headline = headlineOf(*run, counts()), .warnings = run->notes(), .limits = limitsOfSearch()};
    if (const QString advice = adviceOnDirection(*review, state.settings.value(requirementsName)); !advice.isEmpty()) {
        answer.warnings << advice;
    }
    answer.limits << noteOnRecurringWork(run->proposer());
    qint64 copies = 0;
    for (std::size_t group = 0; group < run->copies().count(); ++group) {
        copies += std::ssize(run->copies().members(group));
    }
    if (copies > 0) {
        answer.limits
            << Tr::plural(
                   "%L1 nearly identical items form %Ln {group|groups} of copies, and one pair stands for each group.",
                   qint64(run->copies().count()))
                   .arg(copies);
    }
    if (const qint64 unlisted = countUnlisted(*this); unlisted > 0) {
        answer.limits
            << Tr::plural("%Ln of %L1 items {is|are} in no listed pair.", unlisted).arg(run->scope().queries.size());
    }
    answer.limits = run->proposer().progress().sentences() + answer.limits;
    return answer;
}

} // namespace lw::analyses
