#include "views/clusters/cluster_table.h"

#include "views/widgets/table/filter_field.h"

namespace lw::views {

ClusterTable::ClusterTable(RequirementsAnalysis& analysis, OpenCluster& open, ClusterRows::Filter isListed)
    : ResultTable(analysis.workspace().jobs(), Tr::tr("Cluster List")), m_analysis(analysis), m_open(open),
      m_isListed(std::move(isListed)), m_listing(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    filterField().setPlaceholderText(Tr::tr("Filter clusters and items"));
    setEmptyText(Tr::tr("No cluster or item has such a link."));
    connect(this, &ResultTable::selectionChanged, this, &ClusterTable::followSelection);
}

void ClusterTable::relist() {
    const analyses::SharedRun run = m_analysis.run();
    const bool keepsOrder = !m_isOrderDue && analyses::haveSameNeighbours(m_run.get(), run.get());
    m_listing.start(
        {},
        [review = m_analysis.review(), run, threshold = m_analysis.threshold(),
         wanted = m_open.anchor() == m_revealed ? m_revealed : std::nullopt,
         earlier = keepsOrder ? m_list : nullptr](const Progress& progress) {
            return std::make_shared<const analyses::ClusterList>(
                analyses::listClusters(review, run.get(), threshold, earlier.get(), progress, wanted));
        },
        [this, run](std::shared_ptr<const analyses::ClusterList> list) {
            m_list = std::move(list);
            m_run = run;
            showList();
        });
}

void ClusterTable::showList() {
    const auto& anchor = m_open.anchor();
    const auto listed = std::make_shared<ClusterRows>(m_list, m_isListed, anchor);
    if (!std::exchange(m_isOrderDue, false) && haveSameRows(rows().get(), *listed)) {
        refreshRows(listed);
    } else {
        setRows(listed, anchor ? listed->identityFor(*anchor) : std::nullopt);
    }
}

void ClusterTable::followSelection() {
    const auto listed = rowsAs<ClusterRows>();
    const auto row = currentRow();
    const auto& anchor = m_open.anchor();
    if (listed && row && (!anchor || listed->identityFor(*anchor) != listed->identity(*row))) {
        m_open.open(listed->firstMember(*row).key);
    }
}

void ClusterTable::openClusterOf(const requirements::ItemKey& key) {
    m_open.open(key);
    const auto listed = rowsAs<ClusterRows>();
    if (const auto identity = listed ? listed->identityFor(key) : std::nullopt; !identity || !select(*identity)) {
        clearSelection();
    }
}

void ClusterTable::reveal(const requirements::ItemKey& key) {
    m_revealed = key;
    openClusterOf(key);
    relist();
}

void ClusterTable::openNextToReview() {
    if (const auto listed = rowsAs<ClusterRows>()) {
        selectNext([&](qsizetype row) { return ClusterRows::isAt(Stage::ToReview, listed->at(row)); });
    }
}

} // namespace lw::views
