#pragma once

#include "core/engines/requirements/ranking/ranking.h"

namespace lw::requirements {

/// A row of the table of methods.
struct RankingMethod {
    QString key;
    QString label;
    Parameters parameters;
    std::function<SharedRanking(SharedItems, const QVariantMap& settings, const Progress&)> build;
    /// What these items add to the census of a larger set.
    std::function<Census(const ItemSet&, const QVariantMap& settings, const Progress&)> count;
    /// For some items of a larger set, in its order. Their scores are those within the whole set, to the last bit.
    std::function<SharedRanking(SharedItems, const Census& whole, const QVariantMap& settings, const Progress&)>
        buildPart;
};

/// The first is the default.
const std::vector<RankingMethod>& rankingMethods();
/// "method", whose choices are the table's rows.
Parameter methodParameter();
/// The row that the settings' "method" names.
const RankingMethod& rankingMethod(const QVariantMap& settings);

} // namespace lw::requirements
