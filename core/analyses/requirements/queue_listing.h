#pragma once

#include "core/analyses/requirements/pair_queue.h"

/// These functions make the lists of pairs that the Similarity tab shows. A queue must have a run.
namespace lw::analyses {

/// Lists the queue's pairs whose standings pass the test, best first.
PairRows::Listing listQueue(const PairQueue& queue, const std::function<bool(Standing)>& passes,
                            const Progress& progress);

/// Lists one row for each group of copies, whether it is decided or not.
PairRows::Listing listGroups(const PairQueue& queue);

/// Lists the best matches among all items for the item with this label, or else for the query as a text.
PairRows::Listing listMatches(const QString& query, const SimilarityRun& run, const Progress& progress);

/// Returns the next listing of the same items, except that it begins with the shown rows up to the one at the cursor.
/// The run is the one that the next listing is of.
PairRows::Listing withRowsKept(const PairRows& shown, qsizetype cursor, PairRows::Listing next,
                               const SimilarityRun& run);

/// Returns the members of the group of copies that the row stands for, without those that a rejection keeps apart from
/// its pair. There are none if it stands for no group, if it has been decided, or if the rows, the run and the review
/// are not all of the same items. The run may be null.
std::vector<requirements::ItemIndex> openGroupAt(const PairRows& rows, qsizetype row, const SimilarityRun* run,
                                                 const Review& review);

} // namespace lw::analyses
