#include "views/clusters/cluster_graph.h"

#include "core/analyses/requirements/coverage/pair_rows.h"
#include "views/widgets/parts.h"

#include <map>
#include <set>

namespace lw::views {
namespace {

constexpr std::size_t mostMembers = 40;
constexpr std::size_t mostOutsiders = 6;

/// A pair with an imported link beside its verdict is drawn as that link.
Mark edgeMark(const analyses::LinkDecision* decision) {
    return decision && !decision->detail.others.isEmpty() && !decision->isSuspect ? Mark::Accepted
                                                                                  : markOfPair(decision);
}

class GraphDraft {
public:
    GraphDraft(const analyses::Review& review, const ClusterDrawing& drawing) : m_review(review), m_drawing(drawing) {}

    bool isMember(requirements::ItemIndex item) const {
        return m_review.clusters().clusterOf(item) == m_drawing.cluster;
    }
    bool has(requirements::ItemIndex item) const { return m_places.contains(item); }
    std::size_t outsiders() const { return m_outsiders; }
    ClusterGraph finish() { return {.graph = std::move(m_graph), .items = std::move(m_items)}; }

    std::size_t members() const { return m_places.size() - m_outsiders; }

    bool isHidden(requirements::ItemIndex from, requirements::ItemIndex to) const {
        return (edgeMark(m_review.on(from, to)) == Mark::Rejected && !m_drawing.showRejected) ||
               (m_drawing.passing && !m_drawing.passing->contains(identityBetween(from, to)));
    }

    /// Lets each card say how many of its links have no edge.
    void countUndrawn() {
        for (const requirements::Pair& link : m_drawing.links) {
            for (const requirements::ItemIndex end : {link.from, link.to}) {
                if (has(end) && !m_edges.contains(pairKey(link.from, link.to)) && !isHidden(link.from, link.to)) {
                    ++m_graph.nodes[m_places.at(end)].undrawn;
                }
            }
        }
    }

    void addNode(requirements::ItemIndex item) {
        if (!m_places.emplace(item, m_graph.nodes.size()).second) {
            return;
        }
        const requirements::ItemSet& items = *m_review.items();
        Graph::Node node{.identity = items.identity(item),
                         .heading = items.label(item),
                         .text = items[item].title(),
                         .central = isMember(item)};
        node.opening = m_drawing.openings.lengthIn(node.text);
        const qsizetype others = std::ssize(m_review.clusters().members(m_review.clusters().clusterOf(item))) - 1;
        if (!node.central && others > 0) {
            node.badge = Tr::tr("+%1").arg(countText(others));
            node.badgeHelp = Tr::plural(
                "This item is in a cluster of %Ln {item|items}. Double-click to open that cluster.", others + 1);
        } else if (item == m_drawing.kept && others > 0) {
            node.leading = true;
            node.badge = Tr::tr("Keep");
            node.badgeHelp = m_drawing.isKeptByChoice
                                 ? Tr::tr("This item was chosen as the one to keep.")
                                 : Tr::tr("This item is kept unless you choose another with a right click.");
        }
        m_outsiders += node.central ? 0 : 1;
        m_items.insert(node.identity, items[item].key);
        m_graph.nodes.push_back(node);
    }

    void addEdge(requirements::ItemIndex from, requirements::ItemIndex to, const QString& label, bool directed) {
        if (!m_edges.insert(pairKey(from, to)).second) {
            return;
        }
        m_graph.edges.push_back({.identity = identityBetween(from, to),
                                 .from = m_places.at(from),
                                 .to = m_places.at(to),
                                 .mark = edgeMark(m_review.on(from, to)),
                                 .label = label,
                                 .directed = directed});
    }

private:
    quint64 identityBetween(requirements::ItemIndex from, requirements::ItemIndex to) const {
        return identityOf(analyses::endsOf(*m_review.items(), {.from = from, .to = to}));
    }

    const analyses::Review& m_review;
    const ClusterDrawing& m_drawing;
    Graph m_graph;
    QHash<quint64, requirements::ItemKey> m_items;
    std::map<requirements::ItemIndex, std::size_t> m_places;
    std::set<requirements::PairKey> m_edges;
    std::size_t m_outsiders = 0;
};

void addDecidedEdges(GraphDraft& draft, const analyses::Review& review) {
    for (const auto& decision : review.decisions()) {
        const auto& pair = decision->pair;
        if (!pair || !draft.has(pair->first) || !draft.has(pair->second) || draft.isHidden(pair->first, pair->second)) {
            continue;
        }
        const QList<analyses::Link> links = decision->standingLinks();
        if (links.isEmpty() && pair->verdict == Verdict::Undecided) {
            continue;
        }
        const bool plain = std::ranges::all_of(
            links, [](const analyses::Link& link) { return link.type == requirements::LinkType(); });
        const bool backwards = !plain && links.first().ends != decision->ends;
        draft.addEdge(backwards ? pair->second : pair->first, backwards ? pair->first : pair->second,
                      plain ? QString() : linkTypesText(decision.get()), !plain && links.first().type.hasDirection());
    }
}

} // namespace

ClusterGraph graphOf(const analyses::Review& review, const ClusterDrawing& drawing) {
    GraphDraft draft(review, drawing);
    const auto members = review.clusters().members(drawing.cluster);
    draft.addNode(members.front());
    draft.addNode(drawing.kept);
    for (const auto& items : {std::span(drawing.drawnBefore), members}) {
        for (const requirements::ItemIndex item : items) {
            if (draft.members() < mostMembers && draft.isMember(item)) {
                draft.addNode(item);
            }
        }
    }
    for (const requirements::ItemIndex item : drawing.guests) {
        draft.addNode(item);
    }
    if (drawing.selected) {
        draft.addNode(drawing.selected->from);
        draft.addNode(drawing.selected->to);
    }

    // Of the proposals that lead from several members to one item, only the best and the selected one are drawn.
    std::set<requirements::ItemIndex> proposed;
    const auto isSelected = [&](const requirements::Pair& link) {
        return drawing.selected && pairKey(link.from, link.to) == pairKey(drawing.selected->from, drawing.selected->to);
    };
    for (const requirements::Pair& link : drawing.links) {
        if (!draft.has(link.from) || draft.isHidden(link.from, link.to)) {
            continue;
        }
        if (!draft.isMember(link.to) && draft.outsiders() < mostOutsiders) {
            draft.addNode(link.to);
        }
        if (draft.has(link.to) && edgeMark(review.on(link.from, link.to)) == Mark::Open &&
            (proposed.insert(link.to).second || isSelected(link))) {
            draft.addEdge(link.from, link.to, scoreText(link.score.ranking), false);
        }
    }
    addDecidedEdges(draft, review);
    draft.countUndrawn();
    return draft.finish();
}

} // namespace lw::views
