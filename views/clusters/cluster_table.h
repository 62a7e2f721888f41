#pragma once

#include "views/clusters/cluster_rows.h"
#include "views/clusters/open_cluster.h"
#include "views/widgets/table/result_table.h"

namespace lw::views {

/// Lists the clusters, and opens the one that is selected.
class ClusterTable : public ResultTable {
    Q_OBJECT

public:
    ClusterTable(RequirementsAnalysis& analysis, OpenCluster& open, ClusterRows::Filter isListed);

    /// Lets the next list be sorted afresh. Otherwise the rows keep their order, unless the items or the scope change.
    void forgetOrder() { m_isOrderDue = true; }
    /// Lists the clusters as they are now, in the background.
    void relist();
    void openClusterOf(const requirements::ItemKey& key);
    /// Opens the item's cluster, and lists it while it is open, even if it has no link or proposal.
    void reveal(const requirements::ItemKey& key);
    void openNextToReview();

private:
    void showList();
    void followSelection();

    RequirementsAnalysis& m_analysis;
    OpenCluster& m_open;
    ClusterRows::Filter m_isListed;
    std::shared_ptr<const analyses::ClusterList> m_list;
    /// This is the run that the list was made from.
    analyses::SharedRun m_run;
    bool m_isOrderDue = true;
    std::optional<requirements::ItemKey> m_revealed;
    JobSlot m_listing;
};

} // namespace lw::views
