#pragma once

#include "core/analyses/decision_policy.h"

#include <QSet>

namespace lw::analyses {

/// Holds the entries that move the current decisions on renumbered items to their new keys, each with its author and
/// time, and that clear the old pairs. If two meet on one pair, the analyst's wins over a file's.
struct MovedDecisions {
    std::vector<Decision> decisions;
    qsizetype count = 0;
    qsizetype yielded = 0;
};

/// Returns the decisions that follow the new ids. A verdict on an item whose new id is a guess becomes suspect.
MovedDecisions decisionsFollowing(const History& history, const store::NewIds& ids,
                                  const QSet<requirements::ItemKey>& guesses);
/// Does the same for items that may move to another source.
MovedDecisions decisionsFollowingKeys(const History& history, const store::NewKeys& ids,
                                      const QSet<requirements::ItemKey>& guesses);

} // namespace lw::analyses
