#include "core/base/tr.h"
#include "core/engines/requirements/formats/output/writers.h"
#include "core/io/input/xml.h"
#include "core/io/output/output_file.h"
#include "core/io/tables/dates.h"

#include <QLocale>
#include <QXmlStreamWriter>

namespace lw::requirements {
namespace {

struct GraphKey {
    const char* name;
    const char* owner;
    const char* type;
};

constexpr std::array graphKeys{
    GraphKey{"item_id", "node", "string"},   GraphKey{"label", "node", "string"},
    GraphKey{"text", "node", "string"},      GraphKey{"created_at", "node", "string"},
    GraphKey{"component", "node", "string"}, GraphKey{"cluster", "node", "int"},
    GraphKey{"type", "edge", "string"},      GraphKey{"score", "edge", "double"},
    GraphKey{"note", "edge", "string"},      GraphKey{"keep", "node", "boolean"},
};

/// GraphML allows few characters in an id, so the item's own is data.
QString nodeId(ItemIndex item) {
    return QStringLiteral("n%1").arg(position(item));
}

void writeGraphData(QXmlStreamWriter& xml, const QString& key, const QString& value) {
    if (!value.isEmpty()) {
        xml.writeStartElement("data");
        xml.writeAttribute("key", key);
        xml.writeCharacters(io::xmlSafe(value));
        xml.writeEndElement();
    }
}

void writeNode(QXmlStreamWriter& xml, const ItemSet& items, ItemIndex index, std::size_t cluster, bool isKept) {
    const Item& item = items[index];
    xml.writeStartElement("node");
    xml.writeAttribute("id", nodeId(index));
    writeGraphData(xml, "item_id", items.label(index));
    writeGraphData(xml, "label", item.title());
    writeGraphData(xml, "text", item.text);
    writeGraphData(xml, "created_at", item.createdAt ? io::isoDate(*item.createdAt) : QString());
    writeGraphData(xml, "component", item.components.join(u';'));
    writeGraphData(xml, "cluster", QString::number(cluster + 1));
    writeGraphData(xml, "keep", isKept ? "true" : "false");
    xml.writeEndElement();
}

void writeEdge(QXmlStreamWriter& xml, const LinkRecord& link, ItemIndex from, ItemIndex to) {
    xml.writeStartElement("edge");
    xml.writeAttribute("source", nodeId(from));
    xml.writeAttribute("target", nodeId(to));
    writeGraphData(xml, "type", link.type.name());
    writeGraphData(xml, "score", link.score ? QString::number(*link.score, 'g', QLocale::FloatingPointShortest) : "");
    writeGraphData(xml, "note", link.note);
    xml.writeEndElement();
}

void writeGraph(QXmlStreamWriter& xml, const Export& results, const Progress& progress) {
    const ItemSet& items = *results.items;
    std::vector<bool> isNode(items.size());
    progress.begin(Tr::tr("Writing"), qint64(results.clusters.size()) + results.linkCount);
    for (std::size_t cluster = 0; cluster < results.clusters.size(); ++cluster) {
        for (const ItemIndex item : results.clusters[cluster]) {
            isNode[position(item)] = true;
            writeNode(xml, items, item, cluster, results.kept[cluster] == item);
        }
        progress.advance();
    }
    for (qsizetype at = 0; at < results.linkCount; ++at) {
        const LinkRecord link = results.link(at);
        const auto from = items.findLabel(link.from);
        const auto to = items.findLabel(link.to);
        if (from && to && isNode[position(*from)] && isNode[position(*to)]) {
            writeEdge(xml, link, *from, *to);
        }
        progress.advance();
    }
}

} // namespace

void writeGraphMl(const QString& path, const Export& results, const Progress& progress) {
    io::writeFile(path, [&](QIODevice& output) {
        QXmlStreamWriter xml(&output);
        xml.setAutoFormatting(true);
        xml.writeStartDocument();
        xml.writeStartElement("graphml");
        xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
        for (const GraphKey& key : graphKeys) {
            xml.writeEmptyElement("key");
            xml.writeAttribute("id", key.name);
            xml.writeAttribute("for", key.owner);
            xml.writeAttribute("attr.name", key.name);
            xml.writeAttribute("attr.type", key.type);
        }
        xml.writeStartElement("graph");
        xml.writeAttribute("id", "clusters");
        xml.writeAttribute("edgedefault", "directed");
        writeGraph(xml, results, progress);
        xml.writeEndDocument();
    });
}

} // namespace lw::requirements
