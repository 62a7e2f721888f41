#pragma once

#include "core/analyses/requirements/neighbourhood.h"
#include "core/analyses/requirements/pair_rows.h"
#include "views/requirements/requirements_analysis.h"

namespace lw::views {

/// The cluster being worked on, named by one of its items so that it can be followed through merges and splits, and
/// its links, which are worked out in the background.
class OpenCluster : public QObject {
    Q_OBJECT

public:
    /// All of one review.
    struct Contents {
        analyses::SharedReview review;
        /// None if no cluster is open.
        std::optional<requirements::ClusterIndex> cluster;
        std::shared_ptr<const analyses::PairRows::Listing> links;
        analyses::ProposalRules rules;
    };

    explicit OpenCluster(RequirementsAnalysis& analysis);

    void open(std::optional<requirements::ItemKey> anchor);
    /// Follows a change in the analysis. Links that are still there keep their order, and new ones go below.
    void update();

    const std::optional<requirements::ItemKey>& anchor() const { return m_anchor; }
    bool holds(const requirements::ItemKey& key) const;
    bool isWorking() const { return m_working.isRunning(); }
    const Contents& contents() const { return m_contents; }

signals:
    /// `another` if it is not the cluster that was shown.
    void changed(bool another);

private:
    void work(bool exactly);

    RequirementsAnalysis& m_analysis;
    std::optional<requirements::ItemKey> m_anchor;
    bool m_another = true;
    Contents m_contents;
    JobSlot m_working;
};

} // namespace lw::views
