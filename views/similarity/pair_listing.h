#pragma once

#include "core/analyses/requirements/similarity_run.h"
#include "views/requirements/pair_rows.h"

namespace lw::views {

/// What the Similarity tab lists, in the order of its headline counts.
enum class Listed : quint8 { Pairs, ToReview, Accepted, Rejected, AnotherLook, Items, Deleted };

/// Best first. Pairs and ToReview are the run's from the threshold up; the others are the review's, whatever their
/// score or scope.
PairRows::Listing listPairs(Listed which, const analyses::SimilarityRun& run, const analyses::Review& review,
                            double threshold, const Progress& progress);

/// The best matches among all items for the item with this label, or else for it as a text.
PairRows::Listing listMatches(const QString& query, const analyses::SimilarityRun& run, const Progress& progress);

} // namespace lw::views
