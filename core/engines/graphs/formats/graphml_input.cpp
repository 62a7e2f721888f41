#include "core/base/tr.h"
#include "core/engines/graphs/formats/readers.h"
#include "core/io/input_file.h"
#include "core/io/xml.h"

namespace lw::graphs {
namespace {

std::optional<bool> truthOf(const QString& text) {
    if (text == u"1" || text.compare(u"true", Qt::CaseInsensitive) == 0) {
        return true;
    }
    return text == u"0" || text.compare(u"false", Qt::CaseInsensitive) == 0 ? std::optional(false) : std::nullopt;
}

class GraphMlReader {
public:
    GraphMlReader(const GraphInput& input, QIODevice& file)
        : m_input(input), m_xml(file, input.path, input.progress), m_builder(input.path) {}

    Graph read() {
        if (!m_xml.nextChildOf(0) || m_xml.name() != u"graphml") {
            throw Error(m_xml.location(), Tr::tr("is XML, but not GraphML. Export the graph as GraphML."));
        }
        int graphs = 0;
        while (m_xml.nextChildOf(1)) {
            if (m_xml.name() == u"key") {
                readKey();
            } else if (m_xml.name() == u"graph") {
                if (++graphs > 1) {
                    throw Error(
                        m_xml.location(),
                        Tr::tr("has more content after the end of its graph. Put each graph in a file of its own."));
                }
                m_edgesAreDirected = m_xml.attribute(u"edgedefault") != u"undirected";
                readGraph();
            }
        }
        if (m_directedEdges > 0 && m_directedEdges < m_builder.graph().edges.size()) {
            m_input.notes
                << Tr::tr("%1: only some edges are directed, so edge directions are ignored.").arg(m_input.path);
        }
        const std::size_t edges = m_builder.graph().edges.size();
        return m_builder.finish(edges == 0 ? m_edgesAreDirected : m_directedEdges == edges);
    }

private:
    struct Key {
        QString name;
        QString type;
    };

    void readKey() {
        const QString id = m_xml.attribute(u"id");
        const QString domain = m_xml.attribute(u"for");
        const QString name = m_xml.attribute(u"attr.name");
        // yEd keeps a label inside its drawing instructions, which have no other text.
        const bool isDrawing = m_xml.attribute(u"yfiles.type").endsWith(u"graphics");
        const QString unnamed = isDrawing ? QStringLiteral("label") : id;
        const Key key{name.isEmpty() ? unnamed : name, m_xml.attribute(u"attr.type")};
        const auto appliesTo = [&](Kind kind) {
            return domain.isEmpty() || domain == u"all" || domain == (kind == Kind::Node ? u"node" : u"edge");
        };
        for (const Kind kind : kinds) {
            // Some programs number the keys of nodes and of edges each from the start.
            if (appliesTo(kind) || !m_keys[kind].contains(id)) {
                m_keys[kind].insert(id, key);
            }
        }
        for (const int depth = m_xml.depth(); m_xml.nextChildOf(depth);) {
            const Value value = m_xml.name() == u"default" ? readValue(key) : Value();
            for (const Kind kind : kinds) {
                if (appliesTo(kind) && !value.isAbsent()) {
                    m_defaults[kind].emplace_back(m_builder.column(kind, key.name), value);
                }
            }
        }
    }

    Value readValue(const Key& key) {
        const QString text = m_xml.readText().trimmed();
        if (const auto truth = key.type == u"boolean" ? truthOf(text) : std::nullopt) {
            return m_builder.text(*truth ? "true" : "false");
        }
        const bool isReal = key.type == u"double" || key.type == u"float";
        if (isReal || key.type == u"int" || key.type == u"long") {
            const auto number = parseNumber(text.sliced(text.startsWith(u'+') ? 1 : 0).toStdString());
            if (number && (isReal || std::abs(*number) < 1e15)) {
                return Value::ofNumber(*number);
            }
        }
        return m_builder.numberOrText(text.toStdString());
    }

    void readGraph() {
        for (const int depth = m_xml.depth(); m_xml.nextChildOf(depth);) {
            if (m_xml.name() == u"node") {
                const NodeIndex node = nodeIn(u"id");
                const Index known = m_declared.size();
                if (m_declared.add(node) != known) {
                    throw Error(m_xml.location(), Tr::tr("two nodes have the id \"%1\". Give each node its own id.")
                                                      .arg(m_builder.graph().id(node)));
                }
                readContent(Kind::Node, node);
            } else if (m_xml.name() == u"edge") {
                m_directedEdges += truthOf(m_xml.attribute(u"directed").trimmed()).value_or(m_edgesAreDirected) ? 1 : 0;
                const NodeIndex source = nodeIn(u"source");
                readContent(Kind::Edge, m_builder.addEdge(source, nodeIn(u"target")));
            } else if (m_xml.name() == u"hyperedge") {
                throw Error(m_xml.location(),
                            Tr::tr("has a hyperedge, which is not supported. Export the graph with ordinary edges."));
            } else {
                refuseLocator();
            }
        }
    }

    NodeIndex nodeIn(QStringView attribute) {
        const QString id = m_xml.attribute(attribute);
        if (id.isEmpty()) {
            throw Error(m_xml.location(), Tr::tr("this node or edge has no \"%1\". Give it one.").arg(attribute));
        }
        return m_builder.node(id.toStdString());
    }

    void readContent(Kind kind, Index item) {
        for (const auto& [column, value] : m_defaults[kind]) {
            m_builder.set(kind, column, item, value);
        }
        for (const int depth = m_xml.depth(); m_xml.nextChildOf(depth);) {
            if (m_xml.name() == u"data") {
                const QString id = m_xml.attribute(u"key");
                const Key key = m_keys[kind].value(id, {.name = id});
                m_builder.set(kind, m_builder.column(kind, key.name), item, readValue(key));
            } else if (m_xml.name() == u"graph") {
                const QString own = m_xml.attribute(u"edgedefault");
                const bool outer =
                    std::exchange(m_edgesAreDirected, own.isEmpty() ? m_edgesAreDirected : own != u"undirected");
                readGraph();
                m_edgesAreDirected = outer;
            } else {
                refuseLocator();
            }
        }
    }

    void refuseLocator() const {
        if (m_xml.name() == u"locator") {
            throw Error(m_xml.location(),
                        Tr::tr("refers to another file for part of its graph. Export the graph as one file."));
        }
    }

    const GraphInput& m_input;
    io::XmlReader m_xml;
    GraphBuilder m_builder;
    ByKind<QHash<QString, Key>> m_keys;
    ByKind<std::vector<std::pair<Index, Value>>> m_defaults;
    Numbering m_declared;
    bool m_edgesAreDirected = true;
    std::size_t m_directedEdges = 0;
};

} // namespace

Graph readGraphMl(const GraphInput& input) {
    const auto file = io::openFile(input.path);
    input.progress.begin(Tr::tr("Reading"), file->size());
    return GraphMlReader(input, *file).read();
}

} // namespace lw::graphs
