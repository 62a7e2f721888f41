#pragma once

#include "core/analyses/requirements/review/review.h"

#include <unordered_map>

namespace lw::analyses {

/// Returns the subject that is accepted when the analyst chooses the item as the one to keep of its cluster.
Subject choiceToKeep(const requirements::ItemKey& key);
bool isChoiceToKeep(const Subject& subject);
QString choiceToKeepLabel(const Judgement& judgement);

/// Returns the link by which the pair is accepted as duplicates, or null.
const Link* duplicatesLinkOf(const LinkDecision& decision);

/// Returns whether the item's state or status says that it is closed, or it was removed upstream.
bool isClosed(const requirements::Item& item);

/// Says which item of a group is kept: the one that was chosen last, or else the one that accepted "duplicates" links
/// lead to, or else the oldest of those that are not closed. The review must outlive it.
class Keepers {
public:
    explicit Keepers(const Review& review);

    requirements::ItemIndex of(requirements::ClusterIndex cluster) const {
        return among(m_review.clusters().members(cluster));
    }
    /// There must be at least one item.
    requirements::ItemIndex among(std::span<const requirements::ItemIndex> items) const;
    /// Returns whether the first item has the better claim to be kept.
    bool prefers(requirements::ItemIndex first, requirements::ItemIndex second) const;
    bool isChosen(requirements::ItemIndex item) const { return claimOf(item).chosenAt.has_value(); }
    /// Returns a sentence if any cluster has several chosen items, as it may after clusters or copies were merged.
    QString contradictions() const;

private:
    struct Claim {
        std::optional<qint64> chosenAt;
        /// Counts the items that are accepted as duplicates of this one.
        int duplicates = 0;
        bool isDuplicate = false;
    };

    Claim claimOf(requirements::ItemIndex item) const;

    const Review& m_review;
    std::unordered_map<requirements::ItemIndex, Claim> m_claims;
};

} // namespace lw::analyses
