#pragma once

#include "core/analyses/decision_policy.h"

#include <QSet>

namespace lw::analyses {

/// The decisions that put what stands on these items' pairs under their new keys, each with its author and time, and
/// clear the pairs that are left. Where two meet on one pair, the analyst's stands before a file's.
struct MovedDecisions {
    std::vector<Decision> decisions;
    qsizetype count = 0;
    qsizetype yielded = 0;
};

/// A verdict on an item whose new id is a guess needs another look.
MovedDecisions decisionsFollowing(const History& history, const store::NewIds& ids,
                                  const QSet<requirements::ItemKey>& guesses);

} // namespace lw::analyses
