#include "views/clusters/clusters_tab.h"

#include "views/clusters/cluster_graph.h"
#include "views/requirements/pair_pane.h"
#include "views/requirements/settings_panel.h"
#include "views/widgets/filter_field.h"
#include "views/widgets/graph_canvas.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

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

/// The links at a stage, and those that are listed already, so that none vanishes as it is decided.
std::shared_ptr<const analyses::PairRows::Listing> linksAt(Stage stage, const OpenCluster::Contents& open,
                                                           const analyses::PairRows::Listing* listed,
                                                           const std::optional<analyses::Ends>& wanted) {
    if (stage == Stage::All || !open.links) {
        return open.links;
    }
    QSet<quint64> kept;
    if (wanted) {
        kept << identityOf(*wanted);
    }
    for (const requirements::Pair& pair : listed ? std::span(listed->pairs) : std::span<const requirements::Pair>()) {
        kept << identityOf(analyses::endsOf(*listed->items, pair));
    }
    analyses::PairRows::Listing links = *open.links;
    std::erase_if(links.pairs, [&](const requirements::Pair& pair) {
        return !isAt(stage, analyses::standingOfPair(open.review->on(pair.from, pair.to))) &&
               !kept.contains(identityOf(analyses::endsOf(*links.items, pair)));
    });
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
      m_counts(clusterCounts()), m_canvas(new GraphCanvas(Tr::tr("Cluster Graph"))),
      m_showRejected(new QCheckBox(Tr::tr("Show rejected links"))), m_guestField(new QLineEdit), m_hint(mutedLabel()),
      m_clusters(new ResultTable(workspace().jobs(), Tr::tr("Cluster List"))),
      m_links(new ResultTable(workspace().jobs(), Tr::tr("Links"))), m_pane(new PairPane(analysis, *m_links)),
      m_open(analysis), m_listing(workspace().jobs(), Jobs::Lane::Quick),
      m_inviting(workspace().jobs(), Jobs::Lane::Quick) {
    m_clusters->filterField().setPlaceholderText(Tr::tr("Filter clusters and items"));
    m_clusters->setEmptyText(Tr::tr("No cluster or item has such a link."));
    m_links->filterField().setPlaceholderText(Tr::tr("Filter the cluster's links"));
    m_links->setEmptyText(Tr::tr("This cluster has no links, and no proposal reaches the threshold."));
    setZones({.settings = new SettingsPanel(analysis),
              .counts = m_counts,
              .picture = makePicture(),
              .list = splitterOf("lists", Qt::Horizontal, {m_clusters, m_links}, {50, 50}),
              .why = m_pane,
              .pictureName = Tr::tr("Graph"),
              .picturePercent = 50,
              .whyPercent = 29});
    connectCanvas();

    connect(&workspace(), &Workspace::opened, this, [this] { m_open.open(std::nullopt); });
    connect(&analysis, &RequirementsAnalysis::runChanged, this, [this] { refresh(false); });
    connect(&analysis, &RequirementsAnalysis::thresholdChanged, this, [this] { refresh(false); });
    connect(&analysis, &RequirementsAnalysis::reviewChanged, this, [this] { refresh(true); });
    connect(m_counts, &CountBar::chosenChanged, this, [this] {
        m_open.open(std::nullopt);
        refresh(false);
    });
    connect(m_clusters, &ResultTable::selectionChanged, this, &ClustersTab::followClusterTable);
    connect(m_clusters, &ResultTable::activated, m_links, qOverload<>(&QWidget::setFocus));
    connect(&m_open, &OpenCluster::changed, this, &ClustersTab::showLinks);
    connect(m_pane, &PairPane::shownPairChanged, this, &ClustersTab::drawGraph);
    connect(m_links, &ResultTable::rearranged, this, &ClustersTab::drawGraph);
    connect(&analysis, &RequirementsAnalysis::countsChanged, this, &ClustersTab::showCounts);
    connect(&analysis, &RequirementsAnalysis::runChanged, this,
            [this] { m_openings = analyses::openingsOfTitles(*workspace().state().items->live()); });
}

QWidget* ClustersTab::makePicture() {
    QToolButton* fit = iconButton("fit", Tr::tr("Show the whole graph"));
    connect(fit, &QToolButton::clicked, m_canvas, &GraphCanvas::fit);
    m_showRejected->setObjectName("showRejected");
    m_showRejected->setFocusPolicy(Qt::TabFocus);
    connect(m_showRejected, &QCheckBox::toggled, this, &ClustersTab::drawGraph);
    m_guestField->setObjectName("guest");
    m_guestField->setAccessibleName(Tr::tr("Add an item by its id or words"));
    m_guestField->setPlaceholderText(m_guestField->accessibleName());
    m_guestField->setToolTip(Tr::tr("Puts the item on the graph, so that you can link to it."));
    connect(m_guestField, &QLineEdit::returnPressed, this, &ClustersTab::inviteGuest);

    // A hint that wraps must not take room from the graph, as that would move the cards.
    m_hint->setFixedHeight(2 * fontMetrics().lineSpacing());
    QHBoxLayout* controls = rowOf({m_hint, m_guestField, m_showRejected, fit});
    controls->setStretch(0, 1);
    controls->setStretch(1, 1);
    return widgetOf(columnOf({m_canvas, widgetOf(controls)}));
}

void ClustersTab::connectCanvas() {
    connect(m_canvas, &GraphCanvas::edgeClicked, this, [this](quint64 identity) {
        const Graph& graph = m_canvas->graph();
        const auto edge = std::ranges::find(graph.edges, identity, &Graph::Edge::identity);
        m_pane->showPair({.from = *itemDrawnAs(graph.nodes[edge->from].identity),
                          .to = *itemDrawnAs(graph.nodes[edge->to].identity)});
        m_links->setFocus();
    });
    connect(m_canvas, &GraphCanvas::edgeMenuWanted, this,
            [this](const QPoint& position) { m_links->showMenu(position); });
    connect(m_canvas, &GraphCanvas::nodeMenuWanted, this, &ClustersTab::showNodeMenu);
    connect(m_canvas, &GraphCanvas::nodeDoubleClicked, this, [this](quint64 identity) {
        m_open.open(itemDrawnAs(identity));
        selectOpenCluster();
    });
    connect(m_canvas, &GraphCanvas::linkDrawn, this, [this](quint64 fromNode, quint64 toNode) {
        const auto [from, to] = std::pair(itemDrawnAs(fromNode), itemDrawnAs(toNode));
        if (!from || !to) {
            return;
        }
        const analyses::Ends ends{.from = *from, .to = *to};
        const auto score = analysis().run() ? analysis().run()->scoreOf(ends) : std::nullopt;
        const analyses::Proposal drawn{.link = {.ends = ends, .type = analysis().linkFor(ends).type}, .score = score};
        workspace().perform(Tr::tr("Link %1 to %2").arg(from->id, to->id),
                            analyses::decideLinks({drawn}, Verdict::Accepted));
        m_pane->showPair(ends);
        m_wanted = ends;
        m_links->setFocus();
    });
}

void ClustersTab::showNodeMenu(quint64 identity, const QPoint& position) {
    const std::optional<requirements::ItemKey> key = itemDrawnAs(identity);
    if (!key) {
        return;
    }
    QMenu* menu = passingMenu(this);
    menu->addAction(icon("clusters"), Tr::tr("Open the Cluster of %1").arg(asMenuText(key->id)), this,
                    [this, key] {
                        m_open.open(key);
                        selectOpenCluster();
                    })
        ->setEnabled(!m_open.holds(*key));
    menu->addAction(Tr::tr("Show Only the Links of %1").arg(asMenuText(key->id)), this,
                    [this, key] { m_links->filterField().setText("list.id=" + lists::quotedForFilter(key->id)); });
    m_pane->offerItem(*menu, *key);
    menu->popup(position);
}

std::function<analyses::Answer()> ClustersTab::answering() const {
    return [queue = analysis().queue(), counts = analysis().counts()] {
        analyses::Answer answer = queue->answer();
        if (!queue->run || queue->run->items()->size() < 2) {
            return answer;
        }
        const auto [clusters, members] = countClusters(*queue->review);
        const QString found = clusters == 0 ? Tr::tr("No items form a cluster yet")
                                            : Tr::plural("%L1 of %L2 items form %Ln {cluster|clusters}", clusters)
                                                  .arg(members)
                                                  .arg(queue->review->items()->size());
        answer.headline = Tr::plural("%1; %Ln {link is|links are} left to review.", counts.toReview()).arg(found);
        answer.limits = queue->limitsOfSearch();
        if (!queue->run->sought().mergesClusters()) {
            answer.limits.prepend(Tr::tr("Only items that you accept as similar or as duplicates form clusters."));
        }
        return answer;
    };
}

void ClustersTab::showCounts() {
    m_counts->setCounts(analysis().counts(), {countClusters(*analysis().review()).first});
}

void ClustersTab::showEvent(QShowEvent* /*event*/) {
    refresh(false);
}

void ClustersTab::refresh(bool keepOrder) {
    if (!isVisible()) {
        return;
    }
    if (m_listedLinks) {
        m_links->refreshRows(std::make_shared<analyses::PairRows>(m_listedLinks, analysis().review()));
    }
    m_open.update();
    m_listIsDue = keepOrder;
    if (!keepOrder) {
        listClusters(false);
    }
}

void ClustersTab::listClusters(bool keepOrder) {
    m_listing.start(
        {},
        [review = analysis().review(), run = analysis().run(), threshold = analysis().threshold(),
         wanted = m_open.anchor() == m_revealed ? m_revealed : std::nullopt,
         earlier = keepOrder ? m_list : nullptr](const Progress& progress) {
            return std::make_shared<const analyses::ClusterList>(
                analyses::listClusters(review, run.get(), threshold, earlier.get(), progress, wanted));
        },
        [this](std::shared_ptr<const analyses::ClusterList> list) {
            m_list = std::move(list);
            showClusters();
        });
}

void ClustersTab::showClusters() {

    const auto isCluster = [](const analyses::ClusterEntry& entry) { return entry.size > 1; };

    const auto isListed = [&](const analyses::ClusterEntry& entry) {
        return m_counts->chosen<ClusterCount>() ? isCluster(entry) : ClusterRows::isAt(m_counts->chosenStage(), entry);
    };
    const auto rows = std::make_shared<ClusterRows>(m_list, isListed, m_open.anchor());
    m_clusters->setRows(rows, m_open.anchor() ? rows->identityFor(*m_open.anchor()) : std::nullopt);
}

void ClustersTab::followClusterTable() {
    const auto rows = m_clusters->rowsAs<ClusterRows>();
    const auto row = m_clusters->currentRow();
    if (rows && row && !(m_open.anchor() && rows->identityFor(*m_open.anchor()) == rows->identity(*row))) {
        m_open.open(rows->firstMember(*row).key);
    }
}

void ClustersTab::selectOpenCluster() {
    const auto rows = m_clusters->rowsAs<ClusterRows>();
    const auto identity = rows && m_open.anchor() ? rows->identityFor(*m_open.anchor()) : std::nullopt;
    if (!identity || !m_clusters->select(*identity)) {
        m_clusters->clearSelection();
    }
}

void ClustersTab::showLinks(bool another) {
    const OpenCluster::Contents& open = m_open.contents();
    if (another) {
        m_guests.clear();
        m_links->clearSelection();
        m_canvas->forgetPlaces();
    } else {
        // What was a member stays on the graph, so that a split is seen.
        for (const Graph::Node& node : m_canvas->graph().nodes) {
            if (const auto key = node.central ? itemDrawnAs(node.identity) : std::nullopt; key && !m_open.holds(*key)) {
                m_guests.push_back(*key);
            }
        }
    }
    const auto wanted = std::exchange(m_wanted, std::nullopt);
    m_listedLinks = linksAt(m_counts->chosenStage(), open, another ? nullptr : m_listedLinks.get(), wanted);
    m_links->setRows(std::make_shared<analyses::PairRows>(m_listedLinks, open.review));
    if (wanted) {
        m_pane->showPair(*wanted);
    }
    drawGraph();
    // After a decision the list waits for the graph, which is what the analyst is looking at.
    if (!m_open.isWorking() && std::exchange(m_listIsDue, false)) {
        listClusters(true);
    }
}

void ClustersTab::drawGraph() {
    const OpenCluster::Contents& open = m_open.contents();
    const auto& shown = m_pane->shownPair();
    m_drawn.clear();
    if (!open.cluster) {
        m_canvas->setGraph({});
        m_hint->clear();
        return;
    }
    const requirements::ItemSet& items = *open.review->items();
    // The graph follows the filter of the links.
    const auto listed = m_links->rowsAs<analyses::PairRows>();
    const bool isFiltered = listed && !m_links->appliedFilter().isEmpty();
    const auto passing = mapped<QSet<quint64>>(isFiltered ? m_links->shownRows() : RowOrder(),
                                               [&](quint32 row) { return listed->identity(row); });
    const auto links =
        filtered<std::vector<requirements::Pair>>(open.links->pairs, [&](const requirements::Pair& link) {
            return !isFiltered || passing.contains(identityOf(analyses::endsOf(items, link)));
        });
    ClusterDrawing drawing{.cluster = *open.cluster,
                           .links = links,
                           .showRejected = m_showRejected->isChecked() || m_counts->chosenStage() == Stage::Rejected,
                           .openings = m_openings};
    if (const auto pair = shown ? analyses::pairIn(items, *shown) : std::nullopt) {
        drawing.selected = *pair;
    }
    for (const requirements::ItemKey& guest : m_guests) {
        if (const auto item = items.find(guest)) {
            drawing.guests.push_back(*item);
        }
    }
    ClusterGraph drawn = graphOf(*open.review, drawing);
    std::erase_if(drawn.graph.edges,
                  [&](const Graph::Edge& edge) { return isFiltered && !passing.contains(edge.identity); });
    m_drawn = std::move(drawn.items);
    m_canvas->setGraph(std::move(drawn.graph));
    m_canvas->chooseEdge(shown ? std::optional(identityOf(*shown)) : std::nullopt);

    const bool done = std::ranges::none_of(open.links->pairs, [&](const requirements::Pair& link) {
        return isToReview(analyses::standingOfPair(open.review->on(link.from, link.to)));
    });
    const QString nextKey = workspace().commands()[Command::Next]->shortcut().toString(QKeySequence::NativeText);
    if (open.links->pairs.empty()) {
        m_hint->setText(Tr::tr("Add an item, and drag to it to link the two."));
        return;
    }
    m_hint->setText(done ? Tr::tr("Nothing is left to decide here. %1 opens the next cluster.").arg(nextKey)
                         : Tr::tr("Drag from card to card to link them."));
}

void ClustersTab::inviteGuest() {
    const QString query = m_guestField->text().trimmed();
    const auto find = [query, items = analysis().review()->items(), run = analysis().run()](const Progress&) {
        if (const auto item = items->findLabel(query)) {
            return std::optional((*items)[*item].key);
        }
        const auto best = run ? run->ranking().neighboursOfText(query, {.top = 1}) : std::vector<requirements::Pair>();
        return best.empty() ? std::nullopt : std::optional((*run->items())[best.front().to].key);
    };
    m_inviting.start({}, find, [this, query](const std::optional<requirements::ItemKey>& guest) {
        banner().showMessage(Banner::Kind::Notice,
                             guest ? QString() : Tr::tr("No item has the id or the words \"%1\".").arg(query));
        if (guest && m_open.contents().cluster) {
            m_guests.push_back(*guest);
            m_guestField->clear();
            m_links->setFocus();
            drawGraph();
        } else if (guest) {
            m_open.open(guest);
        }
    });
}

std::optional<requirements::ItemKey> ClustersTab::itemDrawnAs(quint64 identity) const {
    return m_drawn.contains(identity) ? std::optional(m_drawn.value(identity)) : std::nullopt;
}

void ClustersTab::selectNextUndecided() {
    const auto rows = m_clusters->rowsAs<ClusterRows>();
    if (!m_links->selectNextOpen() && rows) {
        m_clusters->selectNext([&](qsizetype row) { return ClusterRows::isAt(Stage::ToReview, rows->at(row)); });
    }
}

void ClustersTab::reveal(const store::Subject& subject) {
    const analyses::Ends ends = analyses::endsOf(subject);
    const bool isOfOneItem = ends.from == ends.to;
    if (!isOfOneItem && (m_open.holds(ends.from) || m_open.holds(ends.to))) {
        m_open.update();
    } else {
        m_revealed = analysis().review()->items()->find(ends.from) ? ends.from : ends.to;
        m_open.open(m_revealed);
        selectOpenCluster();
        listClusters(!m_listing.isRunning());
    }
    m_wanted = isOfOneItem ? std::nullopt : std::optional(ends);
}

QList<ExportChoice> ClustersTab::exportChoices() const {
    return resultExports() << m_clusters->exportChoice() << m_links->exportChoice() << m_canvas->exportChoice();
}

} // namespace lw::views
