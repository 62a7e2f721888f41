#pragma once

#include "core/analyses/requirements/coverage/coverage.h"
#include "core/analyses/requirements/coverage/pair_rows.h"
#include "views/requirements/requirements_analysis.h"
#include "views/widgets/table/result_table.h"

#include <QLineEdit>

namespace lw::views {

/// Lists one requirement's links, and then its best candidates in the other set whatever the threshold.
class CandidateList : public ResultTable {
    Q_OBJECT

public:
    explicit CandidateList(RequirementsAnalysis& analysis);

    /// Shows the item's pairs, or none. If it is the item that is shown already, no row moves.
    void present(analyses::SharedCoverage coverage, std::optional<requirements::ItemIndex> item);
    /// Selects the pair of the shown requirement with this item, and lists it if need be.
    void reveal(requirements::ItemIndex other);

private:
    /// With `keepsRows`, the rows down to the current one stay as they are.
    void relist(bool keepsRows);
    void showListing(analyses::PairRows::Listing listing, bool keepsRows);
    SharedRows makeRows() const;

    RequirementsAnalysis& m_analysis;
    QLineEdit* m_query;
    analyses::SharedCoverage m_coverage;
    std::optional<requirements::ItemIndex> m_item;
    std::optional<requirements::ItemIndex> m_wanted;
    /// It is null until the pairs of the item have arrived.
    std::shared_ptr<const analyses::PairRows::Listing> m_listing;
    JobSlot m_listingJob;
};

} // namespace lw::views
