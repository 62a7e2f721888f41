#include "core/base/tr.h"
#include "core/engines/graphs/formats/export.h"
#include "core/io/input/xml.h"
#include "core/io/output/output_file.h"

#include <QXmlStreamWriter>

namespace lw::graphs {
namespace {

QString keyId(Kind kind, std::size_t column) {
    return keyOf(kind).front() + QString::number(column);
}

void writeKeys(QXmlStreamWriter& xml, const Graph& graph, Kind kind) {
    for (std::size_t column = 0; column < graph.attributes[kind].size(); ++column) {
        const Attribute& attribute = graph.attributes[kind][column];
        xml.writeEmptyElement("key");
        xml.writeAttribute("id", keyId(kind, column));
        xml.writeAttribute("for", keyOf(kind));
        xml.writeAttribute("attr.name", io::xmlSafe(attribute.name));
        xml.writeAttribute("attr.type", std::ranges::any_of(attribute.values, &Value::isText) ? "string" : "double");
    }
}

void writeItem(QXmlStreamWriter& xml, const Graph& graph, Kind kind, Index item) {
    xml.writeStartElement(keyOf(kind));
    if (kind == Kind::Node) {
        xml.writeAttribute("id", io::xmlSafe(graph.id(item)));
    } else {
        xml.writeAttribute("source", io::xmlSafe(graph.id(graph.edges[item].source)));
        xml.writeAttribute("target", io::xmlSafe(graph.id(graph.edges[item].target)));
    }
    for (std::size_t column = 0; column < graph.attributes[kind].size(); ++column) {
        if (const Value value = graph.attributes[kind][column].values[item]; !value.isAbsent()) {
            xml.writeStartElement("data");
            xml.writeAttribute("key", keyId(kind, column));
            xml.writeCharacters(io::xmlSafe(toQString(graph.spelling(value))));
            xml.writeEndElement();
        }
    }
    xml.writeEndElement();
    xml.writeCharacters("\n");
}

} // namespace

void writeGraphMl(const QString& path, const Graph& graph, const Progress& progress) {
    progress.begin(Tr::tr("Writing"), qint64(graph.count(Kind::Node)) + graph.count(Kind::Edge));
    io::writeFile(path, [&](QIODevice& output) {
        QXmlStreamWriter xml(&output);
        xml.writeStartDocument();
        xml.writeStartElement("graphml");
        xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
        for (const Kind kind : kinds) {
            writeKeys(xml, graph, kind);
        }
        xml.writeStartElement("graph");
        xml.writeAttribute("edgedefault", graph.directed ? "directed" : "undirected");
        xml.writeCharacters("\n");
        for (const Kind kind : kinds) {
            for (Index item = 0; item < graph.count(kind); ++item) {
                writeItem(xml, graph, kind, item);
                progress.advance();
            }
        }
        xml.writeEndDocument();
    });
}

} // namespace lw::graphs
