#pragma once

#include "core/analyses/requirements/review/review.h"
#include "core/analyses/requirements/search/pair_search.h"
#include "core/engines/requirements/queue/learned_model.h"

namespace lw::analyses {

/// Returns the verdicts that answer the search's question, in the order in which they were given. Suspect ones are left
/// out, and so are those that took an item out of a cluster. One decision on a group of copies counts once. The review
/// must be of the search's items.
std::vector<requirements::JudgedPair> verdictsInOrder(const PairSearch& search, const Review& review,
                                                      const Progress& progress);

/// Says how a review is going.
struct ReviewProgress {
    /// This says for each review, in order, whether the pair was accepted. Imported lists of links are no reviews.
    std::vector<bool> outcomes;
    /// For trace links, this is the sum of the undecided pairs' chances.
    std::optional<double> expectedLinks;

    /// Returns sentences such as "4 of your last 100 were accepted.", or none while there are too few reviews.
    QStringList sentences() const;
};

} // namespace lw::analyses
