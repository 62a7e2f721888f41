#pragma once

#include "core/analyses/requirements/review/review.h"
#include "core/engines/requirements/formats/output/tracker_output.h"

namespace lw::analyses {

/// Holds what a review's clusters ask of the tracker that its items came from.
struct AcceptedDuplicates {
    explicit AcceptedDuplicates(const Review& review);

    /// Of each group that accepted links join, every other item duplicates the one to keep. They are in the items'
    /// order.
    std::vector<requirements::Duplicate> duplicates;
    /// Counts the items that are left out because their own fields show that the tracker has them linked.
    qint64 known = 0;
    /// Counts the items that are left out because their pair with the item to keep was rejected.
    qint64 rejected = 0;
    /// Counts the links that join nothing here, because they are suspect.
    qint64 suspect = 0;
    /// Counts the accepted links that have only one of their ends among the items.
    qint64 dangling = 0;
};

} // namespace lw::analyses
