#include "core/base/tr.h"
#include "core/engines/graphs/formats/xml_graph.h"
#include "core/io/input/input_file.h"

#include <map>

namespace lw::graphs {
namespace {

class GexfReader : XmlGraphReader {
public:
    GexfReader(const GraphInput& input, QIODevice& file) : XmlGraphReader(input, file) {}

    Graph read() {
        if (!xml.nextChildOf(0) || xml.name() != u"gexf") {
            throw Error(xml.location(), Tr::tr("is XML, but not GEXF. Export the graph as GEXF or GraphML."));
        }
        while (xml.nextChildOf(1)) {
            if (xml.name() == u"graph") {
                countGraph();
                m_edgeType = xml.attribute(u"defaultedgetype");
                readMembers({});
            }
        }
        return finishWithDirection(builder, m_directedEdges, m_edgeType == u"directed", source);
    }

private:
    struct Field {
        QString name;
        QString type;
    };
    /// These are the values of one node or edge, by their attributes' numbers.
    using Values = std::map<Index, Value>;

    /// Reads what a graph holds, or the lists inside a node, which is then the parent.
    void readMembers(const QString& parent) {
        for (const int depth = xml.depth(); xml.nextBelow(depth);) {
            if (xml.name() == u"attributes") {
                readFields(xml.attribute(u"class") == u"edge" ? Kind::Edge : Kind::Node);
            } else if (xml.name() == u"node") {
                readNode(parent);
            } else if (xml.name() == u"edge") {
                readEdge();
            }
        }
    }

    void readFields(Kind kind) {
        for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
            const QString id = xml.attribute(u"id");
            const QString title = xml.attribute(u"title");
            const Field field{title.isEmpty() ? id : title, xml.attribute(u"type")};
            m_fields[kind].insert(id, field);
            while (xml.nextChildOf(depth + 1)) {
                if (xml.name() == u"default") {
                    m_defaults[kind][builder.column(kind, field.name)] = valueOf(xml.readText().trimmed(), field.type);
                }
            }
        }
    }

    void readNode(const QString& parent) {
        const NodeIndex node = declareNode();
        const QString stated = xml.attribute(u"pid");
        Values values;
        if (const QString holder = stated.isEmpty() ? parent : stated; !holder.isEmpty()) {
            put(Kind::Node, {"parent"}, holder, values);
        }
        readContent(Kind::Node, builder.graph().id(node), values);
        store(Kind::Node, node, values);
    }

    void readEdge() {
        const NodeIndex from = nodeIn(u"source");
        const NodeIndex to = nodeIn(u"target");
        const QString stated = xml.attribute(u"type");
        const QString type = stated.isEmpty() ? m_edgeType : stated;
        // Gephi leaves out the weight 1.
        const QString weight = xml.attribute(u"weight").trimmed();
        Values values;
        if (!weight.isEmpty()) {
            put(Kind::Edge, {"weight", "double"}, weight, values);
        }
        readContent(Kind::Edge, {}, values);
        m_defaults.edges.try_emplace(builder.column(Kind::Edge, "weight"), Value::ofNumber(1));
        store(Kind::Edge, builder.addEdge(from, to), values);
        m_directedEdges += type == u"directed" || type == u"mutual" ? 1 : 0;
        if (type == u"mutual" && from != to) {
            store(Kind::Edge, builder.addEdge(to, from), values);
            ++m_directedEdges;
        }
    }

    void readContent(Kind kind, const QString& id, Values& values) {
        for (const QStringView name : {u"label", u"kind", u"start", u"end"}) {
            if (const QString text = xml.attribute(name); !text.isEmpty()) {
                put(kind, {name.toString()}, text, values);
            }
        }
        std::map<QString, QStringList> series;
        for (const int depth = xml.depth(); xml.nextBelow(depth);) {
            if (xml.name() == u"attvalue") {
                // Before GEXF 1.1, "for" was called "id".
                const QString key = xml.attribute(xml.attribute(u"for").isEmpty() ? u"id" : QStringView(u"for"));
                const Field field = m_fields[kind].value(key, {key});
                if (const QString times = period(); times.isEmpty()) {
                    put(kind, field, xml.attribute(u"value").trimmed(), values);
                } else {
                    series[field.name] << xml.attribute(u"value") + u' ' + times;
                }
            } else if (xml.name() == u"spell" || xml.name() == u"parent") {
                series[xml.name().toString()] << xml.attribute(u"for") + period();
            } else if (xml.name() == u"nodes" || xml.name() == u"edges") {
                readMembers(id);
            }
        }
        for (const auto& [name, texts] : series) {
            put(kind, {name}, texts.join("; "), values);
        }
    }

    /// Returns the time in which the present element holds, or nothing if it always does.
    QString period() const {
        const QString start = xml.attribute(u"start") + xml.attribute(u"startopen") + xml.attribute(u"timestamp");
        const QString end = xml.attribute(u"end") + xml.attribute(u"endopen") + xml.attribute(u"timestamp");
        return start.isEmpty() && end.isEmpty() ? QString() : QStringLiteral("[%1, %2]").arg(start, end);
    }

    void put(Kind kind, const Field& field, const QString& text, Values& values) {
        values[builder.column(kind, field.name)] = valueOf(text, field.type);
    }

    void store(Kind kind, Index item, const Values& values) {
        for (const Values* layer : {&std::as_const(m_defaults[kind]), &values}) {
            for (const auto& [column, value] : *layer) {
                builder.set(kind, column, item, value);
            }
        }
    }

    ByKind<QHash<QString, Field>> m_fields;
    ByKind<Values> m_defaults;
    QString m_edgeType;
    std::size_t m_directedEdges = 0;
};

} // namespace

Graph readGexf(const GraphInput& input) {
    const auto file = io::openFile(input.path);
    input.progress.begin(Tr::tr("Reading"), file->size());
    return GexfReader(input, *file).read();
}

} // namespace lw::graphs
