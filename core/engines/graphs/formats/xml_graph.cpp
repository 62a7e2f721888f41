#include "core/engines/graphs/formats/xml_graph.h"

#include "core/base/tr.h"

namespace lw::graphs {

NodeIndex XmlGraphReader::nodeIn(QStringView attribute) {
    const QString id = xml.attribute(attribute);
    if (id.isEmpty()) {
        throw Error(xml.location(), Tr::tr("this node or edge has no \"%1\". Give it one.").arg(attribute));
    }
    return builder.node(id.toStdString());
}

NodeIndex XmlGraphReader::declareNode() {
    const NodeIndex node = nodeIn(u"id");
    if (const Index known = m_declared.size(); m_declared.add(node) != known) {
        throw repeatedId(xml.location(), builder.graph().id(node));
    }
    return node;
}

Value XmlGraphReader::valueOf(const QString& text, const QString& type) {
    if (const auto truth = type == u"boolean" ? truthOf(text) : std::nullopt) {
        return builder.text(*truth ? "true" : "false");
    }
    const bool isReal = type == u"double" || type == u"float";
    if (isReal || type == u"int" || type == u"integer" || type == u"long") {
        const auto number = parseNumber(text.sliced(text.startsWith(u'+') ? 1 : 0).toStdString());
        if (number && (isReal || std::abs(*number) < 1e15)) {
            return Value::ofNumber(*number);
        }
    }
    return builder.numberOrText(text.toStdString());
}

void XmlGraphReader::countGraph() {
    if (++m_graphs > 1) {
        throw Error(xml.location(),
                    Tr::tr("has more content after the end of its graph. Put each graph in a file of its own."));
    }
}

std::optional<bool> XmlGraphReader::truthOf(const QString& text) {
    if (text == u"1" || text.compare(u"true", Qt::CaseInsensitive) == 0) {
        return true;
    }
    return text == u"0" || text.compare(u"false", Qt::CaseInsensitive) == 0 ? std::optional(false) : std::nullopt;
}

} // namespace lw::graphs
