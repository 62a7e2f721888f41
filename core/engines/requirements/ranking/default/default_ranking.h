#pragma once

#include "core/engines/requirements/ranking/ranking.h"

namespace lw::requirements {

/// "language", "time", "component".
Parameters defaultRankingParameters();

/// Linkwright's own method: the cosines of terms and of character 4-grams, lowered for items that are far apart in time
/// or share no component.
SharedRanking buildDefaultRanking(SharedItems items, const QVariantMap& settings, const Progress& progress);

Census countDefaultFeatures(const ItemSet& items, const QVariantMap& settings, const Progress& progress);
SharedRanking buildDefaultPart(SharedItems items, const Census& whole, const QVariantMap& settings,
                               const Progress& progress);

} // namespace lw::requirements
