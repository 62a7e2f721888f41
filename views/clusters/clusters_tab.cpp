#include "views/clusters/clusters_tab.h"

#include "core/analyses/requirements/review/keepers.h"
#include "views/clusters/cluster_actions.h"
#include "views/requirements/pair_pane.h"
#include "views/requirements/settings_panel.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/filter_field.h"

namespace lw::views {
namespace {

/// The tab's own count.
enum class ClusterCount : quint8 { Clusters };

CountBar* clusterCounts() {
    return new CountBar(
        {.all = {Tr::tr("Links"),
                 Tr::tr("The proposed and the decided links. Lists every cluster and item that has one.")},
         .toReview = Tr::tr(
             "The proposed links, and those whose verdict is suspect. Lists the clusters and items that have one."),
         .accepted = Tr::tr("The accepted links. Lists the clusters and items that have one."),
         .rejected = Tr::tr("The rejected links. Lists the clusters and items that have one."),
         .suspect = Tr::tr("Links in which a text has changed since they were decided.")},
        {{Tr::tr("Clusters"),
          Tr::tr("A cluster is two or more items that you accepted as similar or as duplicates.")}});
}

/// Returns how many clusters have several items, and how many items those hold.
std::pair<qint64, qint64> countClusters(const analyses::Review& review) {
    std::pair<qint64, qint64> counts;
    for (std::size_t at = 0; at < review.clusters().count(); ++at) {
        if (const qint64 size = std::ssize(review.clusters().members(requirements::ClusterIndex(at))); size > 1) {
            ++counts.first;
            counts.second += size;
        }
    }
    return counts;
}

/// Returns the links at a stage, and those that are listed already, so that none vanishes as it is decided.
std::shared_ptr<const analyses::PairRows::Listing> linksAt(Stage stage, const OpenCluster::Contents& open,
                                                           const analyses::PairRows::Listing* listed,
                                                           const std::optional<analyses::Ends>& wanted) {
    analyses::PairRows::Listing links{
        .shape = analyses::PairRows::Shape::ClusterLinks, .items = open.review->items(), .pairs = open.links->pairs};
    if (stage != Stage::All) {
        QSet<quint64> kept;
        if (wanted) {
            kept << identityOf(*wanted);
        }
        for (const requirements::Pair& pair :
             listed ? std::span(listed->pairs) : std::span<const requirements::Pair>()) {
            kept << identityOf(analyses::endsOf(*listed->items, pair));
        }
        std::erase_if(links.pairs, [&](const requirements::Pair& pair) {
            return !isAt(stage, analyses::standingOfPair(open.review->on(pair.from, pair.to))) &&
                   !kept.contains(identityOf(analyses::endsOf(*links.items, pair)));
        });
    }
    return std::make_shared<const analyses::PairRows::Listing>(std::move(links));
}

} // namespace

ClustersTab::ClustersTab(RequirementsAnalysis& analysis)
    : RequirementsTab(
          analysis,
          {.name = "clusters",
           .title = Tr::tr("Clusters"),
           .job = Tr::tr("Group related requirements"),
           .purpose = Tr::tr("See which items belong together, and accept, reject or draw the links between them.")}),
      m_open(analysis), m_counts(clusterCounts()), m_picture(new ClusterPicture(analysis, m_open)),
      m_clusters(
          new ClusterTable(analysis, m_open, [this](const analyses::ClusterEntry& entry) { return isListed(entry); })),
      m_links(new ResultTable(workspace().jobs(), Tr::tr("Links"))), m_pane(new PairPane(analysis, *m_links)) {
    m_links->filterField().setPlaceholderText(Tr::tr("Filter the cluster's links"));
    m_links->setEmptyText(Tr::tr("This cluster has no links, and no proposal reaches the threshold."));
    setZones({.settings = new SettingsPanel(analysis),
              .counts = m_counts,
              .picture = m_picture,
              .list = splitterOf("lists", Qt::Horizontal, {m_clusters, m_links}, {50, 50}),
              .why = m_pane,
              .pictureName = Tr::tr("Graph"),
              .picturePercent = 50,
              .whyPercent = 29});
    connectPicture();

    connect(&workspace(), &Workspace::opened, this, [this] { m_open.open(std::nullopt); });
    connect(&analysis, &RequirementsAnalysis::runChanged, this, &ClustersTab::refresh);
    connect(&analysis, &RequirementsAnalysis::reviewChanged, this, &ClustersTab::refresh);
    connect(&analysis, &RequirementsAnalysis::thresholdChanged, this, &ClustersTab::startAfresh);
    connect(m_counts, &CountBar::chosenChanged, this, [this] {
        m_open.open(std::nullopt);
        startAfresh();
    });
    connect(&analysis, &RequirementsAnalysis::countsChanged, this,
            [this, &analysis] { m_counts->setCounts(analysis.counts(), {countClusters(*analysis.review()).first}); });
    connect(m_clusters, &ResultTable::activated, m_links, qOverload<>(&QWidget::setFocus));
    connect(&m_open, &OpenCluster::changed, this, &ClustersTab::showLinks);
    connect(m_links, &ResultTable::menuWanted, this, [this](QMenu* menu) {
        if (const auto& ends = m_pane->shownPair()) {
            menu->addSeparator();
            offerMember(*menu, ends->from, m_open, workspace());
            offerMember(*menu, ends->to, m_open, workspace());
        }
    });
}

void ClustersTab::connectPicture() {
    const auto followLinks = [this] {
        if (!m_isListingLinks) {
            m_picture->setView(viewOfLinks());
        }
    };
    connect(m_pane, &PairPane::shownPairChanged, this, followLinks);
    connect(m_links, &ResultTable::rearranged, this, followLinks);
    connect(m_picture, &ClusterPicture::linkClicked, this, [this](const analyses::Ends& ends) {
        m_pane->showPair(ends);
        m_links->setFocus();
    });
    connect(m_picture, &ClusterPicture::linkDrawn, this, &ClustersTab::drawLink);
    connect(m_picture, &ClusterPicture::itemDoubleClicked, m_clusters, &ClusterTable::openClusterOf);
    connect(m_picture, &ClusterPicture::linkMenuWanted, this,
            [this](const QPoint& position) { m_links->showMenu(position); });
    connect(m_picture, &ClusterPicture::itemMenuWanted, this, &ClustersTab::showItemMenu);
    connect(m_picture, &ClusterPicture::searched, this, [this](const QString& message) {
        banner().showMessage(Banner::Kind::Notice, message);
        if (message.isEmpty()) {
            m_links->setFocus();
        }
    });
}

void ClustersTab::drawLink(const analyses::Ends& ends) {
    const auto score = analysis().run() ? analysis().run()->scoreOf(ends) : std::nullopt;
    const analyses::Proposal drawn{.link = {.ends = ends, .type = analysis().linkFor(ends).type}, .score = score};
    workspace().perform(Tr::tr("Link %1 to %2").arg(ends.from.id, ends.to.id),
                        analyses::decideLinks({drawn}, Verdict::Accepted));
    m_pane->showPair(ends);
    m_wanted = ends;
    m_links->setFocus();
}

void ClustersTab::showItemMenu(const requirements::ItemKey& key, const QPoint& position) {
    QMenu* menu = passingMenu(this);
    offerMember(*menu, key, m_open, workspace());
    menu->addAction(icon("clusters"), Tr::tr("Open the Cluster of %1").arg(asMenuText(key.id)), this,
                    [this, key] { m_clusters->openClusterOf(key); })
        ->setEnabled(!m_open.holds(key));
    menu->addAction(Tr::tr("Show Only the Links of %1").arg(asMenuText(key.id)), this,
                    [this, key] { m_links->filterField().setText("list.id=" + lists::quotedForFilter(key.id)); });
    m_pane->offerItem(*menu, key);
    menu->popup(position);
}

std::function<analyses::Answer()> ClustersTab::answering() const {
    return [queue = analysis().queue(), counts = analysis().counts()] {
        if (!queue->run || queue->run->items()->size() < 2) {
            return queue->answer();
        }
        const auto [clusters, members] = countClusters(*queue->review);
        const QString found = clusters == 0 ? Tr::tr("No items form a cluster yet")
                                            : Tr::plural("%L1 of %L2 items form %Ln {cluster|clusters}", clusters)
                                                  .arg(members)
                                                  .arg(queue->review->items()->size());
        analyses::Answer answer{
            .headline = Tr::plural("%1; %Ln {link is|links are} left to review.", counts.toReview()).arg(found),
            .warnings = queue->run->notes(),
            .limits = queue->limitsOfSearch()};
        if (!queue->run->sought().mergesClusters()) {
            answer.limits.prepend(Tr::tr("Only items that you accept as similar or as duplicates form clusters."));
        }
        return answer;
    };
}

bool ClustersTab::isListed(const analyses::ClusterEntry& entry) const {
    return m_counts->chosen<ClusterCount>() ? entry.size > 1 : ClusterRows::isAt(m_counts->chosenStage(), entry);
}

void ClustersTab::showEvent(QShowEvent* /*event*/) {
    startAfresh();
}

void ClustersTab::startAfresh() {
    m_clusters->forgetOrder();
    refresh();
}

void ClustersTab::refresh() {
    if (!isVisible()) {
        return;
    }
    if (m_listedLinks) {
        m_links->refreshRows(std::make_shared<analyses::PairRows>(m_listedLinks, analysis().review()));
    }
    m_open.update();
    m_isListDue = true;
}

void ClustersTab::showLinks(OpenCluster::Change change) {
    const OpenCluster::Contents& open = m_open.contents();
    const bool isAnother = change == OpenCluster::Change::Another;
    const auto wanted = std::exchange(m_wanted, std::nullopt);
    m_isListingLinks = true;
    m_listedLinks = linksAt(m_counts->chosenStage(), open, isAnother ? nullptr : m_listedLinks.get(), wanted);
    const auto rows = std::make_shared<analyses::PairRows>(m_listedLinks, open.review);
    if (isAnother) {
        m_links->clearSelection();
    }
    if (!isAnother && haveSameRows(m_links->rows().get(), *rows)) {
        m_links->refreshRows(rows);
    } else {
        m_links->setRows(rows);
    }
    if (wanted) {
        m_pane->showPair(*wanted);
    }
    m_isListingLinks = false;
    m_picture->follow(change, viewOfLinks());
    // The list waits for the graph, which is what the analyst is looking at.
    if (std::exchange(m_isListDue, false)) {
        m_clusters->relist();
    }
}

ClusterPicture::View ClustersTab::viewOfLinks() const {
    ClusterPicture::View view{.selected = m_pane->shownPair(),
                              .showsRejected = m_counts->chosenStage() == Stage::Rejected};
    if (const SharedRows& rows = m_links->rows(); rows && !m_links->appliedFilter().isEmpty()) {
        view.passing = mapped<QSet<quint64>>(m_links->shownRows(), [&](quint32 row) { return rows->identity(row); });
    }
    return view;
}

void ClustersTab::selectNextUndecided() {
    if (!m_links->selectNextOpen()) {
        m_clusters->openNextToReview();
    }
}

void ClustersTab::reveal(const store::Subject& subject) {
    const analyses::Ends ends = analyses::endsOf(subject);
    const bool isOfOneItem = ends.from == ends.to;
    if ((!isOfOneItem || analyses::isChoiceToKeep(subject)) && (m_open.holds(ends.from) || m_open.holds(ends.to))) {
        m_open.update();
    } else {
        m_clusters->reveal(analysis().review()->items()->find(ends.from) ? ends.from : ends.to);
    }
    m_wanted = isOfOneItem ? std::nullopt : std::optional(ends);
}

QList<ExportChoice> ClustersTab::exportChoices() const {
    return resultExports() << m_clusters->exportChoice() << m_links->exportChoice() << m_picture->exportChoice();
}

} // namespace lw::views
