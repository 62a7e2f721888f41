#pragma once

#include "core/analyses/requirements/review/link_edits.h"
#include "core/analyses/requirements/review/review.h"

/// These functions decide on a group of copies at once. They record ordinary verdicts on pairs, so undo, packs, merges
/// and exports need to know nothing of groups.
namespace lw::analyses {

/// Says which members of a group are to be accepted as duplicates of which. All are places in a review's items.
struct CopyChoice {
    /// These are in the set's order.
    std::vector<requirements::ItemIndex> members;
    /// This is a member, or an item in a member's cluster.
    requirements::ItemIndex kept{};
    /// These members are not duplicates of the kept item.
    QSet<requirements::ItemIndex> excluded;

    /// Returns the members that are not excluded and not yet in the kept item's cluster.
    std::vector<requirements::ItemIndex> newDuplicates(const Review& review) const;
    /// Returns whether some members are accepted as duplicates already, so that the group is no recurring work.
    bool hasDuplicates(const Review& review) const;
};

/// Returns the choice that applies unless the analyst changes it. The item to keep is the one that Clusters would keep,
/// and a member is excluded if accepting it would put a rejected pair into one cluster.
CopyChoice usualChoice(const Review& review, std::vector<requirements::ItemIndex> members);

/// Returns the edit that accepts the choice. The excluded members are rejected for the kept item's whole cluster.
Edit acceptCopies(const SharedReview& review, const CopyChoice& choice);
/// Takes the proposal of the pair that stands for a group. Rejecting the result marks the group as recurring work or,
/// if it has duplicates already, keeps the pair's two clusters apart.
Proposal rejectionOfCopies(const Review& review, const CopyChoice& choice, Proposal proposal);
/// Returns whether the decision marks recurring work, and its items still have the wording that was judged.
bool marksRecurringWork(const LinkDecision& decision);

} // namespace lw::analyses
