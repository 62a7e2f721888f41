#include "views/clusters/cluster_graph.h"

#include "core/analyses/requirements/pair_rows.h"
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

    bool isHidden(const analyses::LinkDecision* decision) const {
        return edgeMark(decision) == Mark::Rejected && !m_drawing.showRejected;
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
        }
        m_outsiders += node.central ? 0 : 1;
        m_items.insert(node.identity, items[item].key);
        m_graph.nodes.push_back(node);
    }

    void addEdge(requirements::ItemIndex from, requirements::ItemIndex to, const QString& label, bool directed) {
        m_graph.edges.push_back({.identity = identityOf(analyses::endsOf(*m_review.items(), {.from = from, .to = to})),
                                 .from = m_places.at(from),
                                 .to = m_places.at(to),
                                 .mark = edgeMark(m_review.on(from, to)),
                                 .label = label,
                                 .directed = directed});
    }

private:
    const analyses::Review& m_review;
    const ClusterDrawing& m_drawing;
    Graph m_graph;
    QHash<quint64, requirements::ItemKey> m_items;
    std::map<requirements::ItemIndex, std::size_t> m_places;
    std::size_t m_outsiders = 0;
};

void addDecidedEdges(GraphDraft& draft, const analyses::Review& review) {
    for (const auto& decision : review.decisions()) {
        const auto& pair = decision->pair;
        if (!pair || !draft.has(pair->first) || !draft.has(pair->second) || draft.isHidden(decision.get())) {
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
    for (const requirements::ItemIndex member : members.first(std::min(members.size(), mostMembers))) {
        draft.addNode(member);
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
        const analyses::LinkDecision* decision = review.on(link.from, link.to);
        if (draft.isHidden(decision) || !draft.has(link.from)) {
            continue;
        }
        if (!draft.isMember(link.to) && draft.outsiders() < mostOutsiders) {
            draft.addNode(link.to);
        }
        if (draft.has(link.to) && edgeMark(decision) == Mark::Open &&
            (proposed.insert(link.to).second || isSelected(link))) {
            draft.addEdge(link.from, link.to, scoreText(link.score.ranking), false);
        }
    }
    addDecidedEdges(draft, review);
    return draft.finish();
}

} // namespace lw::views
