#include "views/clusters/cluster_picture.h"

#include "core/analyses/requirements/coverage/pair_rows.h"
#include "views/clusters/cluster_graph.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

namespace lw::views {

ClusterPicture::ClusterPicture(RequirementsAnalysis& analysis, OpenCluster& open)
    : m_analysis(analysis), m_open(open), m_canvas(new GraphCanvas(Tr::tr("Cluster Graph"))),
      m_showRejected(new QCheckBox(Tr::tr("Show rejected links"))), m_guestField(new QLineEdit), m_hint(mutedLabel()),
      m_inviting(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    QToolButton* fit = iconButton("fit", Tr::tr("Show the whole graph"));
    connect(fit, &QToolButton::clicked, m_canvas, &GraphCanvas::fit);
    m_showRejected->setObjectName("showRejected");
    m_showRejected->setFocusPolicy(Qt::TabFocus);
    connect(m_showRejected, &QCheckBox::toggled, this, [this] { draw(); });
    m_guestField->setObjectName("guest");
    m_guestField->setAccessibleName(Tr::tr("Add an item by its id or words"));
    m_guestField->setPlaceholderText(m_guestField->accessibleName());
    m_guestField->setToolTip(Tr::tr("Puts the item on the graph, so that you can link to it."));
    connect(m_guestField, &QLineEdit::returnPressed, this, &ClusterPicture::inviteGuest);

    m_hint->setObjectName("graphHint");
    // A hint that wraps must not take room from the graph, as that would move the cards.
    m_hint->setFixedHeight(2 * fontMetrics().lineSpacing());
    QHBoxLayout* controls = rowOf({m_hint, m_guestField, m_showRejected, fit});
    controls->setStretch(0, 1);
    controls->setStretch(1, 1);
    setLayout(columnOf({m_canvas, widgetOf(controls)}));
    connectCanvas();
}

void ClusterPicture::connectCanvas() {
    connect(m_canvas, &GraphCanvas::edgeClicked, this, [this](quint64 identity) {
        const Graph& graph = m_canvas->graph();
        const auto edge = std::ranges::find(graph.edges, identity, &Graph::Edge::identity);
        emit linkClicked(
            {m_drawn.value(graph.nodes[edge->from].identity), m_drawn.value(graph.nodes[edge->to].identity)});
    });
    connect(m_canvas, &GraphCanvas::linkDrawn, this,
            [this](quint64 from, quint64 to) { emit linkDrawn({m_drawn.value(from), m_drawn.value(to)}); });
    connect(m_canvas, &GraphCanvas::nodeDoubleClicked, this,
            [this](quint64 identity) { emit itemDoubleClicked(m_drawn.value(identity)); });
    connect(m_canvas, &GraphCanvas::edgeMenuWanted, this, &ClusterPicture::linkMenuWanted);
    connect(m_canvas, &GraphCanvas::nodeMenuWanted, this, [this](quint64 identity, const QPoint& position) {
        emit itemMenuWanted(m_drawn.value(identity), position);
    });
}

void ClusterPicture::follow(OpenCluster::Change change, View view) {
    m_view = std::move(view);
    if (change == OpenCluster::Change::Another) {
        m_guests.clear();
        m_drawn.clear();
        m_canvas->forgetPlaces();
    } else {
        // What was a member stays on the graph, so that a split is seen.
        for (const Graph::Node& node : m_canvas->graph().nodes) {
            if (const requirements::ItemKey key = m_drawn.value(node.identity); node.central && !m_open.holds(key)) {
                m_guests.push_back(key);
            }
        }
    }
    draw(change == OpenCluster::Change::Scores);
}

void ClusterPicture::setView(View view) {
    m_view = std::move(view);
    draw();
}

ClusterDrawing ClusterPicture::drawingOf(requirements::ClusterIndex cluster) const {
    const OpenCluster::Contents& open = m_open.contents();
    const requirements::ItemSet& items = *open.review->items();
    const auto positionsOf = [&](const auto& keys) {
        std::vector<requirements::ItemIndex> found;
        for (const requirements::ItemKey& key : keys) {
            if (const auto item = items.find(key)) {
                found.push_back(*item);
            }
        }
        return found;
    };
    const auto drawn =
        mapped(m_canvas->graph().nodes, [&](const Graph::Node& node) { return m_drawn.value(node.identity); });
    return {.cluster = cluster,
            .kept = open.kept,
            .isKeptByChoice = open.isKeptByChoice,
            .links = open.links->pairs,
            .passing = m_view.passing,
            .guests = positionsOf(m_guests),
            .drawnBefore = positionsOf(drawn),
            .selected = m_view.selected ? analyses::pairIn(items, *m_view.selected) : std::nullopt,
            .showRejected = m_showRejected->isChecked() || m_view.showsRejected,
            .openings = m_openings};
}

void ClusterPicture::draw(bool holdsView) {
    const OpenCluster::Contents& open = m_open.contents();
    const auto cluster = open.cluster;
    if (cluster && std::exchange(m_titled, open.review->items()) != open.review->items()) {
        m_openings = analyses::openingsOfTitles(*m_titled);
    }
    ClusterGraph drawn = cluster ? graphOf(*open.review, drawingOf(*cluster)) : ClusterGraph();
    m_drawn = std::move(drawn.items);
    m_canvas->setGraph(std::move(drawn.graph), holdsView);
    m_canvas->chooseEdge(m_view.selected ? std::optional(identityOf(*m_view.selected)) : std::nullopt);
    m_hint->setText(cluster ? hintFor(*cluster) : QString());
}

QString ClusterPicture::hintFor(requirements::ClusterIndex cluster) const {
    const OpenCluster::Contents& open = m_open.contents();
    if (open.links->pairs.empty()) {
        return Tr::tr("Add an item, and drag to it to link the two.");
    }
    const qint64 members = std::ssize(open.review->clusters().members(cluster));
    if (const qint64 drawn = std::ranges::count(m_canvas->graph().nodes, true, &Graph::Node::central);
        drawn < members) {
        return Tr::tr("%1 of the %2 members are drawn.").arg(countText(drawn), countText(members));
    }
    const bool isDone = std::ranges::none_of(open.links->pairs, [&](const requirements::Pair& link) {
        return isToReview(analyses::standingOfPair(open.review->on(link.from, link.to)));
    });
    const QKeySequence nextKey = m_analysis.workspace().commands()[Command::Next]->shortcut();
    return isDone ? Tr::tr("Nothing is left to decide here. %1 opens the next cluster.")
                        .arg(nextKey.toString(QKeySequence::NativeText))
                  : Tr::tr("Drag a card to move it, or onto another to link them.");
}

void ClusterPicture::inviteGuest() {
    const QString query = m_guestField->text().trimmed();
    const auto find = [query, items = m_analysis.review()->items(), run = m_analysis.run()](const Progress&) {
        if (const auto item = items->findLabel(query)) {
            return std::optional((*items)[*item].key);
        }
        const auto best = run ? run->ranking().neighboursOfText(query, {.top = 1}) : std::vector<requirements::Pair>();
        return best.empty() ? std::nullopt : std::optional((*run->items())[best.front().to].key);
    };
    m_inviting.start({}, find, [this, query](const std::optional<requirements::ItemKey>& guest) {
        emit searched(guest ? QString() : Tr::tr("No item has the id or the words \"%1\".").arg(query));
        if (guest && m_open.contents().cluster) {
            m_guests.push_back(*guest);
            m_guestField->clear();
            draw();
        } else if (guest) {
            m_open.open(guest);
        }
    });
}

} // namespace lw::views
