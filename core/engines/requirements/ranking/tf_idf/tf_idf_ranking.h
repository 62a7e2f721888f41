#pragma once

#include "core/engines/requirements/ranking/ranking.h"

/// The two methods of OpenReq's similarity service. Their searches are always exact.

namespace lw::requirements {

/// "compare", "use-component", "cut-off", "smoothing".
Parameters tfIdfParameters();
/// Those of tf_idf, and "topic-threshold", "cut-off-topics", "importance-low".
Parameters tfIdfDoubleParameters();

/// The cosine of tf-idf weights.
SharedRanking buildTfIdfRanking(SharedItems items, const QVariantMap& settings, const Progress& progress);
/// One cosine of the heaviest terms, the topics, and one of the rest, which counts only if the topics agree enough.
SharedRanking buildTfIdfDoubleRanking(SharedItems items, const QVariantMap& settings, const Progress& progress);

/// Returns the ranking of other items by the earlier one's method and settings, or null if that is another method.
/// Every weight changes with the number of items, but only new and reworded items are split into terms again.
SharedRanking updateTfIdfRanking(const Ranking& earlier, SharedItems items, const Progress& progress);

Census countTfIdfTerms(const ItemSet& items, const QVariantMap& settings, const Progress& progress);
SharedRanking buildTfIdfPart(SharedItems items, const Census& whole, const QVariantMap& settings,
                             const Progress& progress);
SharedRanking buildTfIdfDoublePart(SharedItems items, const Census& whole, const QVariantMap& settings,
                                   const Progress& progress);

/// How many of its items have terms, and lost them all to "cut-off". 0 for a ranking of another method.
qint64 emptiedByCutOff(const Ranking& ranking);

} // namespace lw::requirements
