#include "core/base/tr.h"
#include "core/engines/graphs/formats/xml_graph.h"
#include "core/io/input/input_file.h"

namespace lw::graphs {
namespace {

class GraphMlReader : XmlGraphReader {
public:
    GraphMlReader(const GraphInput& input, QIODevice& file) : XmlGraphReader(input, file) {}

    Graph read() {
        if (!xml.nextChildOf(0) || xml.name() != u"graphml") {
            throw Error(xml.location(), Tr::tr("is XML, but not GraphML. Export the graph as GraphML."));
        }
        while (xml.nextChildOf(1)) {
            if (xml.name() == u"key") {
                readKey();
            } else if (xml.name() == u"graph") {
                countGraph();
                m_edgesAreDirected = xml.attribute(u"edgedefault") != u"undirected";
                readGraph();
            }
        }
        return finishWithDirection(builder, m_directedEdges, m_edgesAreDirected, source);
    }

private:
    struct Key {
        QString name;
        QString type;
    };

    void readKey() {
        const QString id = xml.attribute(u"id");
        const QString domain = xml.attribute(u"for");
        const QString name = xml.attribute(u"attr.name");
        // yEd keeps a label inside its drawing instructions, which have no other text.
        const bool isDrawing = xml.attribute(u"yfiles.type").endsWith(u"graphics");
        const QString unnamed = isDrawing ? QStringLiteral("label") : id;
        const Key key{name.isEmpty() ? unnamed : name, xml.attribute(u"attr.type")};
        const auto appliesTo = [&](Kind kind) {
            return domain.isEmpty() || domain == u"all" || domain == (kind == Kind::Node ? u"node" : u"edge");
        };
        for (const Kind kind : kinds) {
            // Some programs number the keys of nodes and of edges each from the start.
            if (appliesTo(kind) || !m_keys[kind].contains(id)) {
                m_keys[kind].insert(id, key);
            }
        }
        for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
            const Value value = xml.name() == u"default" ? readValue(key) : Value();
            for (const Kind kind : kinds) {
                if (appliesTo(kind) && !value.isAbsent()) {
                    m_defaults[kind].emplace_back(builder.column(kind, key.name), value);
                }
            }
        }
    }

    Value readValue(const Key& key) { return valueOf(xml.readText().trimmed(), key.type); }

    void readGraph() {
        for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
            if (xml.name() == u"node") {
                readContent(Kind::Node, declareNode());
            } else if (xml.name() == u"edge") {
                m_directedEdges += truthOf(xml.attribute(u"directed").trimmed()).value_or(m_edgesAreDirected) ? 1 : 0;
                const NodeIndex from = nodeIn(u"source");
                readContent(Kind::Edge, builder.addEdge(from, nodeIn(u"target")));
            } else if (xml.name() == u"hyperedge") {
                throw Error(xml.location(),
                            Tr::tr("has a hyperedge, which is not supported. Export the graph with ordinary edges."));
            } else {
                refuseLocator();
            }
        }
    }

    void readContent(Kind kind, Index item) {
        for (const auto& [column, value] : m_defaults[kind]) {
            builder.set(kind, column, item, value);
        }
        for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
            if (xml.name() == u"data") {
                const QString id = xml.attribute(u"key");
                const Key key = m_keys[kind].value(id, {.name = id});
                builder.set(kind, builder.column(kind, key.name), item, readValue(key));
            } else if (xml.name() == u"graph") {
                const QString own = xml.attribute(u"edgedefault");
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
        if (xml.name() == u"locator") {
            throw Error(xml.location(),
                        Tr::tr("refers to another file for part of its graph. Export the graph as one file."));
        }
    }

    ByKind<QHash<QString, Key>> m_keys;
    ByKind<std::vector<std::pair<Index, Value>>> m_defaults;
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
