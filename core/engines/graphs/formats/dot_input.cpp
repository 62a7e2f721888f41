#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/dot_tokens.h"

#include <map>

namespace lw::graphs {
namespace {

class DotReader {
public:
    DotReader(const GraphInput& input, DotTokens& tokens, qint64 mostValues)
        : m_input(input), m_tokens(tokens), m_builder(input.path), m_mostValues(mostValues) {}

    /// Returns nothing if the graph is within the limits, but has more values than this reader was to store.
    std::optional<Graph> read() {
        m_isStrict = m_tokens.accept("strict");
        m_isDirected = m_tokens.accept("digraph");
        if (!m_isDirected) {
            m_tokens.expect("graph");
        }
        readBody({}, none, 0);
        if (!m_tokens.atEnd()) {
            throw m_tokens.error(
                Tr::tr("has more content after the end of its graph. Put each graph in a file of its own."));
        }
        for (const Kind kind : kinds) {
            m_builder.checkValueCount(kind, m_builder.graph().count(kind));
        }
        if (m_isOnlyCounting) {
            return std::nullopt;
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

    /// The graph or a subgraph. One that has a name may be opened again within the same parent.
    struct Scope {
        Index parent = none;
        Defaults ownDefaults;
        Nodes members;
    };

    /// One end of an edge statement: some nodes, or all that a subgraph has when the statement ends.
    struct End {
        Nodes nodes;
        Index subgraph = none;
    };

    Index openScope(Index parent) {
        const auto fresh = Index(m_scopes.size());
        const Index scope =
            m_tokens.isId() ? m_named.try_emplace({parent, m_tokens.takeId()}, fresh).first->second : fresh;
        if (scope == fresh) {
            m_scopes.push_back({.parent = parent});
        }
        return scope;
    }

    /// Reads a graph's or subgraph's name and statements, and returns its number.
    Index readBody(Defaults defaults, Index parent, int depth) {
        if (depth > limits::nesting) {
            throw m_tokens.error(Tr::tr("is nested deeper than the limit of %1 levels.").arg(limits::nesting));
        }
        const Index scope = openScope(parent);
        const auto takeOwn = [&](Kind kind) {
            for (const auto& [column, value] : m_scopes[scope].ownDefaults[kind]) {
                defaults[kind][column] = value;
            }
        };
        std::ranges::for_each(kinds, takeOwn);
        m_tokens.expect("{");
        while (!m_tokens.accept("}")) {
            m_input.progress.checkpoint();
            if (const Kind kind = m_tokens.is("node") ? Kind::Node : Kind::Edge;
                m_tokens.accept("node") || m_tokens.accept("edge")) {
                readSettings(kind, m_scopes[scope].ownDefaults[kind]);
                takeOwn(kind);
            } else if (Settings unused; m_tokens.accept("graph")) {
                readSettings(std::nullopt, unused);
            } else if (!m_tokens.accept(";")) {
                readStatement(defaults, scope, depth);
            }
        }
        return scope;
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

    void readStatement(const Defaults& defaults, Index scope, int depth) {
        std::vector<End> chain{readEnd(defaults, scope, depth)};
        while (m_tokens.accept(m_isDirected ? "->" : "--")) {
            chain.push_back(readEnd(defaults, scope, depth));
        }
        if (m_tokens.is("->") || m_tokens.is("--")) {
            throw m_tokens.error(Tr::tr("has the wrong kind of edge here. Use -> in a digraph and -- in a graph."));
        }
        const auto nodesAt = [&](std::size_t at) -> const Nodes& {
            return chain[at].subgraph == none ? chain[at].nodes : m_scopes[chain[at].subgraph].members;
        };
        for (std::size_t at = 1; at < chain.size(); ++at) {
            checkEdgesBetween(nodesAt(at - 1), nodesAt(at));
        }
        Settings settings;
        readSettings(chain.size() == 1 ? Kind::Node : Kind::Edge, settings);
        if (chain.size() == 1) {
            // Graphviz ignores attributes that follow a subgraph.
            std::ranges::for_each(chain[0].nodes, [&](NodeIndex node) { apply(Kind::Node, node, settings); });
        }
        for (std::size_t at = 1; at < chain.size(); ++at) {
            for (std::size_t from = 0; !nodesAt(at).empty() && from < nodesAt(at - 1).size(); ++from) {
                for (const NodeIndex to : nodesAt(at)) {
                    addEdge({nodesAt(at - 1)[from], to}, defaults.edges, settings);
                }
            }
        }
    }

    /// A subgraph's nodes are also those of the subgraphs around it.
    void enrol(NodeIndex node, Index scope) {
        for (; m_scopes[scope].parent != none; scope = m_scopes[scope].parent) {
            if (const Index known = m_memberships.size(); m_memberships.add(quint64(scope) << 32U | node) != known) {
                return;
            }
            m_scopes[scope].members.push_back(node);
        }
    }

    /// A subgraph, or nodes with commas between them. None, if it turns out to be a setting of the graph.
    End readEnd(const Defaults& defaults, Index scope, int depth) {
        if (m_tokens.accept("subgraph") || m_tokens.is("{")) {
            return {.subgraph = readBody(defaults, scope, depth + 1)};
        }
        Nodes nodes;
        do {
            const std::string id = m_tokens.takeId();
            if (m_tokens.accept("=")) {
                m_tokens.takeId();
                return {nodes};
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
            enrol(nodes.back(), scope);
        } while (m_tokens.accept(","));
        return {nodes};
    }

    void readSettings(std::optional<Kind> kind, Settings& settings) {
        while (m_tokens.accept("[")) {
            while (!m_tokens.accept("]")) {
                const std::string name = m_tokens.takeId();
                m_tokens.expect("=");
                const std::string value = m_tokens.takeId();
                if (kind == Kind::Edge && name == "key") {
                    m_keyColumn = m_builder.column(Kind::Edge, "key");
                }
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
        EdgeIndex edge = m_isStrict ? m_strictEdges.add(key) : count;
        // Statements with the same ends and key are about one edge. A strict graph drops one with a further key.
        if (const auto name = settings.find(m_keyColumn); name != settings.end()) {
            const std::pair named(key, name->second.bits());
            if (edge != count && !m_keyedEdges.contains(named)) {
                return;
            }
            edge = m_keyedEdges.try_emplace(named, edge).first->second;
        }
        if (edge == count) {
            apply(Kind::Edge, m_builder.addEdge(ends.source, ends.target), defaults);
        }
        apply(Kind::Edge, edge, settings);
    }

    void apply(Kind kind, Index item, const Settings& settings) {
        const Graph& graph = m_builder.graph();
        m_isOnlyCounting = m_isOnlyCounting || std::ssize(graph.attributes[kind]) * graph.count(kind) > m_mostValues;
        if (m_isOnlyCounting) {
            m_builder.checkValueCount(kind, graph.count(kind));
            return;
        }
        for (const auto& [column, value] : settings) {
            m_builder.set(kind, column, item, value);
        }
    }

    const GraphInput& m_input;
    DotTokens& m_tokens;
    GraphBuilder m_builder;
    qint64 m_mostValues;
    bool m_isOnlyCounting = false;
    bool m_isStrict = false;
    bool m_isDirected = false;
    Numbering m_strictEdges;
    Index m_keyColumn = none;
    std::map<std::pair<quint64, quint64>, EdgeIndex> m_keyedEdges;
    std::vector<Scope> m_scopes;
    std::map<std::pair<Index, std::string>, Index> m_named;
    Numbering m_memberships;
};

} // namespace

Graph readDot(const GraphInput& input) {
    // Defaults let a short file stand for any number of values. Such a file is counted before its values are stored.
    DotTokens tokens(input);
    if (auto graph = DotReader(input, tokens, qint64(tokens.textSize()) + limits::mebibyte).read()) {
        return std::move(*graph);
    }
    tokens.rewind();
    return DotReader(input, tokens, std::numeric_limits<qint64>::max()).read().value_or(Graph());
}

} // namespace lw::graphs
