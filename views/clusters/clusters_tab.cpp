#include "views/clusters/clusters_tab.h"

#include "views/clusters/cluster_graph.h"
#include "views/requirements/pair_pane.h"
#include "views/requirements/settings_panel.h"
#include "views/widgets/graph_canvas.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

/// The tab's own count.
enum class ClusterCount : quint8 { Clusters };

CountBar* clusterCounts() {
    return new CountBar(
        {.all = {Tr::tr("All"), Tr::tr("The clusters, and the single items that have a proposal or a link.")},
         .toReview = Tr::tr("Pairs in the queue that would join two clusters or items, and links that need another "
                            "look. Lists those that have one."),
         .accepted = Tr::tr("Accepted links. Lists the clusters and items that have one."),
         .rejected = Tr::tr("Rejected links. Lists the clusters and items that have one."),
         .suspect = Tr::tr("Links whose text has changed since they were decided.")},
        {{Tr::tr("Clusters"), Tr::tr("Two or more items joined by accepted similar or duplicates links.")}});
}

/// The links at a stage, and those that are listed already, so that none vanishes as it is decided.
std::shared_ptr<const PairRows::Listing> linksAt(Stage stage, const OpenCluster::Contents& open,
                                                 const PairRows::Listing* listed,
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
    PairRows::Listing links = *open.links;
    std::erase_if(links.pairs, [&](const requirements::Pair& pair) {
        return !isAt(stage, analyses::standingOfPair(open.review->on(pair.from, pair.to))) &&
               !kept.contains(identityOf(analyses::endsOf(*links.items, pair)));
    });
    return std::make_shared<const PairRows::Listing>(std::move(links));
}

} // namespace

ClustersTab::ClustersTab(RequirementsAnalysis& analysis)
    : RequirementsTab(analysis, "clusters", Tr::tr("Clusters"),
                      Tr::tr("See which items belong together, and accept, reject or draw the links between them.")),
      m_counts(clusterCounts()), m_canvas(new GraphCanvas(Tr::tr("Cluster Graph"))),
      m_showRejected(new QCheckBox(Tr::tr("Rejected links"))), m_guestField(new QLineEdit), m_hint(mutedLabel()),
      m_clusters(new ResultTable(workspace().jobs(), Tr::tr("Cluster List"))),
      m_links(new ResultTable(workspace().jobs(), Tr::tr("Links"))), m_pane(new PairPane(analysis, *m_links)),
      m_open(analysis), m_listing(workspace().jobs(), Jobs::Lane::Quick),
      m_inviting(workspace().jobs(), Jobs::Lane::Quick) {
    m_clusters->setFilterHint(Tr::tr("Filter clusters"));
    m_clusters->setEmptyText(Tr::tr("None."));
    m_links->setFilterHint(Tr::tr("Filter this cluster's links"));
    m_links->setEmptyText(Tr::tr("No links, and no proposals from the threshold up."));
    setZones({.settings = new SettingsPanel(analysis),
              .counts = m_counts,
              .picture = makePicture(),
              .list = splitterOf("lists", Qt::Horizontal, {m_clusters, m_links}, {42, 58}),
              .why = m_pane});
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
}

QWidget* ClustersTab::makePicture() {
    QToolButton* fit = iconButton("fit", Tr::tr("Show the whole graph"));
    connect(fit, &QToolButton::clicked, m_canvas, &GraphCanvas::fit);
    m_showRejected->setObjectName("showRejected");
    m_showRejected->setFocusPolicy(Qt::TabFocus);
    connect(m_showRejected, &QCheckBox::toggled, this, &ClustersTab::drawGraph);
    m_guestField->setObjectName("guest");
    m_guestField->setAccessibleName(Tr::tr("Bring in an item by id or words"));
    m_guestField->setPlaceholderText(m_guestField->accessibleName());
    m_guestField->setToolTip(Tr::tr("Puts the item on the graph, so that you can link to it."));
    connect(m_guestField, &QLineEdit::returnPressed, this, &ClustersTab::inviteGuest);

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

void ClustersTab::showEvent(QShowEvent* /*event*/) {
    refresh(false);
}

void ClustersTab::refresh(bool keepOrder) {
    if (!isVisible()) {
        return;
    }
    if (m_listedLinks) {
        m_links->refreshRows(std::make_shared<PairRows>(m_listedLinks, analysis().review()));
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
    ReviewCounts counts = m_list->review->counts();
    counts.open = m_list->proposals;
    const auto isCluster = [](const analyses::ClusterEntry& entry) { return entry.size > 1; };
    m_counts->setCounts(std::ssize(m_list->entries), counts, {std::ranges::count_if(m_list->entries, isCluster)});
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
    m_links->setRows(std::make_shared<PairRows>(m_listedLinks, open.review));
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
    ClusterDrawing drawing{.cluster = *open.cluster,
                           .links = open.links->pairs,
                           .showRejected = m_showRejected->isChecked() || m_counts->chosenStage() == Stage::Rejected};
    if (const auto pair = shown ? analyses::pairIn(items, *shown) : std::nullopt) {
        drawing.selected = *pair;
    }
    for (const requirements::ItemKey& guest : m_guests) {
        if (const auto item = items.find(guest)) {
            drawing.guests.push_back(*item);
        }
    }
    ClusterGraph drawn = graphOf(*open.review, drawing);
    m_drawn = std::move(drawn.items);
    m_canvas->setGraph(std::move(drawn.graph));
    m_canvas->chooseEdge(shown ? std::optional(identityOf(*shown)) : std::nullopt);

    const bool done = std::ranges::none_of(open.links->pairs, [&](const requirements::Pair& link) {
        return isToReview(analyses::standingOfPair(open.review->on(link.from, link.to)));
    });
    const QString nextKey = workspace().commands()[Command::Next]->shortcut().toString(QKeySequence::NativeText);
    if (open.links->pairs.empty()) {
        m_hint->setText(Tr::tr("Bring in an item, and drag to it to link them."));
        return;
    }
    m_hint->setText(done ? Tr::tr("All decided. %1 opens the next cluster.").arg(nextKey)
                         : Tr::tr("Drag from item to item to link them."));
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
