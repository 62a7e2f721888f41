#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/dot_tokens.h"

#include <map>

namespace lw::graphs {
namespace {

class DotReader {
public:
    explicit DotReader(const GraphInput& input) : m_input(input), m_tokens(input), m_builder(input.path) {}

    Graph read() {
        m_isStrict = m_tokens.accept("strict");
        m_isDirected = m_tokens.accept("digraph");
        if (!m_isDirected) {
            m_tokens.expect("graph");
        }
        readBody({}, 0);
        if (!m_tokens.atEnd()) {
            throw m_tokens.error(
                Tr::tr("has more content after the end of its graph. Put each graph in a file of its own."));
        }
        // Where Graphviz has placed the nodes, it has also measured them.
        for (const char* size : {"width", "height"}) {
            if (m_builder.graph().attribute(Kind::Node, u"pos") &&
                m_builder.graph().attribute(Kind::Node, QString(size))) {
                m_builder.attribute(Kind::Node, m_builder.column(Kind::Node, size)).isIncidental = true;
            }
        }
        return m_builder.finish(m_isDirected);
    }

private:
    using Settings = std::map<Index, Value>;
    using Defaults = ByKind<Settings>;
    using Nodes = std::vector<NodeIndex>;

    /// A graph's or subgraph's name and statements. Returns the nodes of a subgraph.
    Nodes readBody(Defaults defaults, int depth) {
        if (depth > limits::nesting) {
            throw m_tokens.error(Tr::tr("is nested deeper than the limit of %1 levels.").arg(limits::nesting));
        }
        if (m_tokens.isId()) {
            m_tokens.takeId();
        }
        m_tokens.expect("{");
        Nodes members;
        while (!m_tokens.accept("}")) {
            m_input.progress.checkpoint();
            if (m_tokens.accept("node")) {
                readSettings(Kind::Node, defaults.nodes);
            } else if (m_tokens.accept("edge")) {
                readSettings(Kind::Edge, defaults.edges);
            } else if (Settings unused; m_tokens.accept("graph")) {
                readSettings(std::nullopt, unused);
            } else if (!m_tokens.accept(";")) {
                readStatement(defaults, depth, members);
            }
        }
        return distinct(std::move(members));
    }

    static Nodes distinct(Nodes nodes) {
        std::ranges::sort(nodes);
        nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
        return nodes;
    }

    /// One short statement can stand for more edges than the limit.
    void checkEdgesBetween(const Nodes& sources, const Nodes& targets) const {
        if (std::ssize(sources) * std::ssize(targets) > limits::graphEdges) {
            const Nodes from = distinct(sources);
            const Nodes to = distinct(targets);
            Nodes both;
            std::ranges::set_intersection(from, to, std::back_inserter(both));
            const qint64 turned = m_isStrict && !m_isDirected ? std::ssize(both) * (std::ssize(both) - 1) / 2 : 0;
            checkEdgeCount(std::ssize(from) * std::ssize(to) - turned, m_input);
        }
    }

    void readStatement(const Defaults& defaults, int depth, Nodes& members) {
        std::vector<Nodes> chain{readEnd(defaults, depth)};
        while (m_tokens.accept(m_isDirected ? "->" : "--")) {
            chain.push_back(readEnd(defaults, depth));
        }
        if (m_tokens.is("->") || m_tokens.is("--")) {
            throw m_tokens.error(Tr::tr("has the wrong kind of edge here. Use -> in a digraph and -- in a graph."));
        }
        for (std::size_t at = 1; at < chain.size(); ++at) {
            checkEdgesBetween(chain[at - 1], chain[at]);
        }
        Settings settings;
        readSettings(chain.size() == 1 ? Kind::Node : Kind::Edge, settings);
        for (std::size_t at = 0; at < chain.size(); ++at) {
            for (const NodeIndex node : chain[at]) {
                if (chain.size() == 1) {
                    apply(Kind::Node, node, settings);
                } else if (at + 1 < chain.size()) {
                    std::ranges::for_each(chain[at + 1],
                                          [&](NodeIndex next) { addEdge({node, next}, defaults.edges, settings); });
                }
            }
            if (depth > 0) {
                members.insert(members.end(), chain[at].begin(), chain[at].end());
            }
        }
    }

    /// A subgraph, or nodes with commas between them. None, if it turns out to be a setting of the graph.
    Nodes readEnd(const Defaults& defaults, int depth) {
        if (m_tokens.accept("subgraph") || m_tokens.is("{")) {
            return readBody(defaults, depth + 1);
        }
        Nodes nodes;
        do {
            const std::string id = m_tokens.takeId();
            if (m_tokens.accept("=")) {
                m_tokens.takeId();
                return nodes;
            }
            if (id.empty()) {
                throw m_tokens.error(Tr::tr("a node has an empty id. Give it one."));
            }
            while (m_tokens.accept(":")) {
                m_tokens.takeId();
            }
            const Index count = m_builder.graph().ids.size();
            if (nodes.emplace_back(m_builder.node(id)) == count) {
                apply(Kind::Node, count, defaults.nodes);
            }
        } while (m_tokens.accept(","));
        return nodes;
    }

    void readSettings(std::optional<Kind> kind, Settings& settings) {
        while (m_tokens.accept("[")) {
            while (!m_tokens.accept("]")) {
                const std::string name = m_tokens.takeId();
                m_tokens.expect("=");
                const std::string value = m_tokens.takeId();
                if (kind) {
                    // \N stands for the node's own id.
                    settings[m_builder.column(*kind, toQString(name))] =
                        value == "\\N" ? Value() : m_builder.numberOrText(value);
                }
                if (!m_tokens.accept(",")) {
                    m_tokens.accept(";");
                }
            }
        }
    }

    void addEdge(Edge ends, const Settings& defaults, const Settings& settings) {
        const bool isTurned = !m_isDirected && ends.source > ends.target;
        const quint64 key =
            isTurned ? quint64(ends.target) << 32U | ends.source : quint64(ends.source) << 32U | ends.target;
        const Index count = m_builder.graph().count(Kind::Edge);
        const EdgeIndex edge = m_isStrict ? m_strictEdges.add(key) : count;
        if (edge == count) {
            apply(Kind::Edge, m_builder.addEdge(ends.source, ends.target), defaults);
        }
        apply(Kind::Edge, edge, settings);
    }

    void apply(Kind kind, Index item, const Settings& settings) {
        for (const auto& [column, value] : settings) {
            m_builder.set(kind, column, item, value);
        }
    }

    const GraphInput& m_input;
    DotTokens m_tokens;
    GraphBuilder m_builder;
    bool m_isStrict = false;
    bool m_isDirected = false;
    Numbering m_strictEdges;
};

} // namespace

Graph readDot(const GraphInput& input) {
    return DotReader(input).read();
}

} // namespace lw::graphs
