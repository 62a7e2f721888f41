#pragma once

#include "core/analyses/requirements/link_edits.h"
#include "core/analyses/requirements/review.h"

/// These functions decide on a group of copies at once. They record ordinary verdicts on pairs, so undo, packs, merges
/// and exports need to know nothing of groups.
namespace lw::analyses {

/// Says which members of a group are to be accepted as duplicates of which.
struct CopyChoice {
    requirements::ItemIndex kept{};
    std::vector<requirements::ItemIndex> duplicates;
};

/// Returns the choice that applies unless the analyst changes it: the oldest member is kept, and the others are its
/// duplicates, except those that were rejected as duplicates of another member.
CopyChoice usualChoice(const Review& review, std::span<const requirements::ItemIndex> members);

/// Returns a proposal for each duplicate that is not yet in the kept item's cluster.
std::vector<Proposal> proposalsOf(const Review& review, const CopyChoice& choice);

/// Returns the proposal whose rejection marks the copies of these two items as recurring work.
Proposal asRecurringWork(Proposal proposal);
/// Returns whether the decision is such a rejection, and its items still have the wording that was judged.
bool marksRecurringWork(const LinkDecision& decision);

} // namespace lw::analyses
