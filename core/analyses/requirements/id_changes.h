#pragma once

#include "core/store/edit.h"
#include "core/store/item_store.h"

#include <QSet>

namespace lw::analyses {

/// Under these names, the detail of an entry that a change of ids made says where the decision came from or went.
namespace movements {
constexpr QLatin1String from("movedFrom");
constexpr QLatin1String to("movedTo");
constexpr QLatin1String yieldedTo("yieldedTo");
} // namespace movements

/// The decisions that put what stands on these items' pairs under their new keys, each with its author and time, and
/// clear the pairs that are left. Where two meet on one pair, the analyst's stands before a file's.
struct MovedDecisions {
    std::vector<store::Decision> decisions;
    qsizetype count = 0;
    qsizetype yielded = 0;
};

/// A verdict on an item whose new id is a guess needs another look.
MovedDecisions decisionsFollowing(const store::History& history, const store::NewIds& ids,
                                  const QSet<requirements::ItemKey>& guesses);

/// Gives items other ids, all at once, and takes the decisions on their pairs and findings along. Throws Error as
/// renameItems() does.
store::Edit changeIds(store::NewIds ids, QSet<requirements::ItemKey> guesses);

/// "moved from R-1 and R-2", "moved to …", or an empty string if no change of ids made the entry.
QString movementOf(const store::Decision& decision);

/// "R-1 and R-2, as numbered then" if the entry's ids have since gone to other items, or else an empty string.
QString formerSubjectOf(const store::ProjectState& state, const store::Decision& entry);

} // namespace lw::analyses
