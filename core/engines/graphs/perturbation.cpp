#include "core/engines/graphs/perturbation.h"

#include "core/engines/graphs/graph_builder.h"

namespace lw::graphs {
namespace {

/// An item of the copy, before ids and order are hidden.
struct Draft {
    /// The original item whose attributes it starts from, or none if they are all drawn.
    Index model = none;
    Edge ends;
    bool isChanged = false;
    bool isRemoved = false;
};

class Perturber {
public:
    Perturber(const Graph& graph, quint64 seed) : m_graph(graph), m_topology(graph, graph.directed), m_random(seed) {
        for (const Kind kind : kinds) {
            for (Index item = 0; item < graph.count(kind); ++item) {
                m_drafts[kind].push_back({.model = item, .ends = kind == Kind::Edge ? graph.edges[item] : Edge()});
            }
        }
    }

    void changeNodes(double level) {
        for (NodeIndex node = 0; node < m_graph.ids.size(); ++node) {
            if (m_random.fraction() < level) {
                change(node);
            }
        }
        for (Draft& edge : m_drafts.edges) {
            edge.isRemoved |= m_drafts.nodes[edge.ends.source].isRemoved || m_drafts.nodes[edge.ends.target].isRemoved;
        }
    }

    Perturbation finish(const Progress& progress) {
        GraphBuilder builder;
        const ByKind<std::vector<Index>> order{shuffledSurvivors(Kind::Node), shuffledSurvivors(Kind::Edge)};
        std::vector<NodeIndex> placeOf(m_drafts.nodes.size(), none);
        for (const NodeIndex node : order.nodes) {
            placeOf[node] = builder.node(std::to_string(builder.graph().ids.size()));
        }
        for (const EdgeIndex edge : order.edges) {
            const Edge ends = m_drafts.edges[edge].ends;
            const bool isTurned = !m_graph.directed && m_random.below(2) == 0;
            builder.addEdge(placeOf[isTurned ? ends.target : ends.source],
                            placeOf[isTurned ? ends.source : ends.target]);
        }
        for (const Kind kind : kinds) {
            progress.checkpoint();
            copyAttributes(kind, order[kind], builder);
        }
        Perturbation result{.graph = builder.finish(m_graph.directed)};
        for (NodeIndex node = 0; node < m_graph.ids.size(); ++node) {
            result.truth.push_back({node, placeOf[node], 1});
        }
        return result;
    }

private:
    enum class Operation : quint8 { RemoveNode, AddNode, ChangeNode, RemoveEdge, AddOrChangeEdge, Count };

    void change(NodeIndex node) {
        const std::span<const Arc> arcs = m_topology.arcs(node);
        const auto anyEdge = [&]() -> Draft& { return m_drafts.edges[arcs[m_random.below(arcs.size())].edge]; };
        const auto operation = Operation(m_random.below(std::size_t(Operation::Count)));
        if (operation == Operation::RemoveNode) {
            m_drafts.nodes[node].isRemoved = true;
        } else if (operation == Operation::AddNode) {
            m_drafts.edges.push_back({.ends = {node, NodeIndex(m_drafts.nodes.size())}});
            m_drafts.nodes.emplace_back();
        } else if (operation == Operation::ChangeNode) {
            m_drafts.nodes[node].isChanged = true;
        } else if (operation == Operation::RemoveEdge) {
            if (!arcs.empty()) {
                anyEdge().isRemoved = true;
            }
        } else if (!arcs.empty() && m_random.below(2) == 0) {
            anyEdge().isChanged = true;
        } else if (const NodeIndex other = m_random.below(m_graph.ids.size());
                   other != node && m_topology.edgeBetween(node, other) == none) {
            m_drafts.edges.push_back({.ends = {node, other}});
        }
    }

    std::vector<Index> shuffledSurvivors(Kind kind) {
        std::vector<Index> items;
        for (Index item = 0; item < m_drafts[kind].size(); ++item) {
            if (!m_drafts[kind][item].isRemoved) {
                items.push_back(item);
            }
        }
        m_random.shuffle(items);
        return items;
    }

    void copyAttributes(Kind kind, const std::vector<Index>& order, GraphBuilder& builder) {
        std::vector<const Attribute*> attributes;
        for (const Attribute& attribute : m_graph.attributes[kind]) {
            if (!attribute.revealsIds && !attribute.values.empty()) {
                attributes.push_back(&attribute);
            }
        }
        // A changed item draws this attribute anew, and each other one with a chance of one in four.
        std::vector<Index> surelyDrawn(order.size());
        std::ranges::generate(surelyDrawn, [&] { return m_random.below(attributes.size()); });
        for (const Attribute* attribute : attributes) {
            const Index column = builder.column(kind, attribute->name);
            builder.attribute(kind, column).isList = attribute->isList;
            builder.attribute(kind, column).isIncidental = attribute->isIncidental;
            const bool isDistinctive = isMostlyDistinct(*attribute);
            for (Index item = 0; item < order.size(); ++item) {
                const Draft& draft = m_drafts[kind][order[item]];
                const bool isDrawn =
                    draft.model == none || (draft.isChanged && (surelyDrawn[item] == column || m_random.below(4) == 0));
                const Value value = attribute->values[isDrawn ? m_random.below(attribute->values.size()) : draft.model];
                builder.set(kind, column, item,
                            isDrawn && isDistinctive ? novel(value, builder) : copied(value, builder));
            }
        }
    }

    static bool isMostlyDistinct(const Attribute& attribute) {
        Numbering distinct;
        std::ranges::for_each(attribute.values, [&](Value value) { distinct.add(value.bits()); });
        return 10 * std::size_t(distinct.size()) > 9 * attribute.values.size();
    }

    Value copied(Value value, GraphBuilder& builder) const {
        return value.isText() ? builder.text(m_graph.texts[value.text()]) : value;
    }

    /// Like the value, but no other item's: a name or a fingerprint that was only copied would make a false twin.
    Value novel(Value value, GraphBuilder& builder) {
        if (value.isNumber()) {
            return Value::ofNumber(value.number() * (1 - m_random.fraction() / 2));
        }
        return builder.text(m_graph.spelling(value) + ' ' + std::to_string(m_random.below(1'000'000)));
    }

    const Graph& m_graph;
    Topology m_topology;
    Random m_random;
    ByKind<std::vector<Draft>> m_drafts;
};

} // namespace

Perturbation perturb(const Graph& graph, double level, quint64 seed, const Progress& progress) {
    Perturber perturber(graph, seed);
    perturber.changeNodes(level);
    return perturber.finish(progress);
}

} // namespace lw::graphs
