#pragma once

#include "core/analyses/requirements/coverage/pair_rows.h"
#include "views/clusters/cluster_picture.h"
#include "views/clusters/cluster_table.h"
#include "views/requirements/requirements_tab.h"

namespace lw::views {

class PairPane;

/// The clusters that accepted links make, and one of them as a graph on which to accept, reject and draw links.
/// It works only while it is on screen.
class ClustersTab : public RequirementsTab {
    Q_OBJECT

public:
    explicit ClustersTab(RequirementsAnalysis& analysis);

    /// Goes on to the next cluster when this one has nothing undecided.
    void selectNextUndecided() override;
    void reveal(const store::Subject& subject) override;
    QList<ExportChoice> exportChoices() const override;
    ResultTable& list() const override { return *m_links; }

protected:
    void showEvent(QShowEvent* event) override;
    std::function<analyses::Answer()> answering() const override;

private:
    void connectPicture();
    void drawLink(const analyses::Ends& ends);
    void showItemMenu(const requirements::ItemKey& key, const QPoint& position);
    bool isListed(const analyses::ClusterEntry& entry) const;
    void refresh();
    void startAfresh();
    void showLinks(OpenCluster::Change change);
    ClusterPicture::View viewOfLinks() const;

    OpenCluster m_open;
    CountBar* m_counts;
    ClusterPicture* m_picture;
    ClusterTable* m_clusters;
    ResultTable* m_links;
    PairPane* m_pane;

    /// These are the open cluster's links that the chosen count lets through.
    std::shared_ptr<const analyses::PairRows::Listing> m_listedLinks;
    /// This link is selected when the links next change.
    std::optional<analyses::Ends> m_wanted;
    bool m_isListDue = false;
    /// While the links are being replaced, the picture waits, so that it is drawn once.
    bool m_isListingLinks = false;
};

} // namespace lw::views
