#pragma once

#include "core/engines/rf2/row.h"

namespace lw::rf2 {

/// The rule that joined a current row to a published one. Reconciling tries them in this order.
enum class Step : quint8 {
    Pinned,
    AsPublished,
    ActiveDateAndGroup,
    ActiveGroup,
    ActiveDate,
    ActiveTriple,
    InactiveDateAndGroup,
    InactiveGroup,
    InactiveDate,
    InactiveTriple,
    SameId,      ///< For rows that come with their ids.
    SameMeaning, ///< In a comparison: one triple under two ids.
    Unmatched,
};
constexpr std::size_t stepCount = std::size_t(Step::Unmatched) + 1;

enum class Change : quint8 {
    Unchanged,
    Renumbered, ///< Its group has another number on the other side, and nothing else differs.
    New,
    Inactivated,
    Reactivated,
    Regrouped,
    Module,     ///< Or the modifier.
    Additional, ///< A new or changed row of an additional file.
    Reissued,   ///< In a comparison: the triple goes on under another id.
    Removed,    ///< In a comparison: the later release lacks the id.
};
constexpr std::size_t changeCount = std::size_t(Change::Removed) + 1;

constexpr bool isRealChange(Change change) {
    return change > Change::Renumbered;
}

/// What became of one row, and why.
struct Link {
    RowIndex previous = noRow;
    RowIndex current = noRow;
    /// The group that the row has in the new release.
    GroupNumber group = 0;
    Step step = Step::Unmatched;
    Change change = Change::Unchanged;
    bool isA = false;
    /// Whether `group` is not the number that the classifier gave.
    bool renumbered = false;

    bool operator==(const Link&) const = default;
};

struct Wording {
    /// As reports spell it.
    QString key;
    QString label;
    QString explanation;
};

const Wording& wordingOf(Step step);
const Wording& wordingOf(Change change);

} // namespace lw::rf2
