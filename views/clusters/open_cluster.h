#pragma once

#include "core/analyses/requirements/clusters/neighbourhood.h"
#include "views/requirements/requirements_analysis.h"

namespace lw::views {

/// Follows the cluster that is being worked on through merges and splits, and works out its links in the background.
class OpenCluster : public QObject {
    Q_OBJECT

public:
    /// All of these belong to one review.
    struct Contents {
        analyses::SharedReview review;
        /// This is empty if no cluster is open.
        std::optional<requirements::ClusterIndex> cluster;
        requirements::ItemIndex kept{};
        bool isKeptByChoice = false;
        std::shared_ptr<const analyses::ClusterLinks> links = std::make_shared<const analyses::ClusterLinks>();
        analyses::ProposalRules rules;
    };

    enum class Change : quint8 {
        Another, ///< Another cluster is open.
        Links,
        Scores, ///< A run has scored the same items anew, which the analyst did not ask for.
    };

    explicit OpenCluster(RequirementsAnalysis& analysis);

    /// Opens the cluster of this item, or none.
    void open(std::optional<requirements::ItemKey> anchor);
    /// Follows a change in the analysis. Links that are still there keep their order, and new ones go below. A proposal
    /// stays until it is decided or settled, or the analyst changes how proposals are found.
    void update();
    /// Keeps the rest of the cluster open when this member leaves it.
    void stayWithout(const requirements::ItemKey& member);

    const std::optional<requirements::ItemKey>& anchor() const { return m_anchor; }
    bool holds(const requirements::ItemKey& key) const;
    const Contents& contents() const { return m_contents; }

signals:
    void changed(lw::views::OpenCluster::Change change);

private:
    void deliver(Contents contents);
    void searchExactly();

    RequirementsAnalysis& m_analysis;
    std::optional<requirements::ItemKey> m_anchor;
    bool m_another = true;
    bool m_hasNewThreshold = false;
    Contents m_contents;
    /// The exact neighbours hold for every run that has the same neighbours as this one.
    analyses::SharedRun m_searched;
    std::shared_ptr<const analyses::ExactNeighbours> m_exact;
    JobSlot m_working;
    JobSlot m_searching;
};

} // namespace lw::views
