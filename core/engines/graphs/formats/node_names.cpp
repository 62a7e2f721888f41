#include "core/engines/graphs/formats/node_names.h"

namespace lw::graphs {
namespace {

bool isNumberedInOrder(const Graph& graph) {
    for (NodeIndex node = 0; node < graph.ids.size(); ++node) {
        if (graph.ids[node] != std::to_string(node)) {
            return false;
        }
    }
    return true;
}

/// Has fewer texts than there are nodes if a value is missing or repeated.
TextTable valuesOf(const Graph& graph, const Attribute& attribute) {
    TextTable texts;
    for (const Value value : attribute.values) {
        if (!value.isAbsent()) {
            texts.add(graph.spelling(value));
        }
    }
    return texts;
}

} // namespace

QString attributeWithIds(const Graph& graph, Format format) {
    const Attribute* names = nullptr;
    if (format == Format::Pajek || (format == Format::Gml && isNumberedInOrder(graph))) {
        names = graph.attribute(Kind::Node, u"label");
    } else if (format == Format::CytoscapeJson && graph.attribute(Kind::Node, u"SUID")) {
        names = graph.attribute(Kind::Node, u"name");
    }
    return names && valuesOf(graph, *names).size() == graph.ids.size() ? names->name : QString();
}

void takeIdsFrom(Graph& graph, const QString& attribute) {
    if (TextTable ids = valuesOf(graph, *graph.attribute(Kind::Node, attribute)); ids.size() == graph.ids.size()) {
        graph.ids = std::move(ids);
        std::erase_if(graph.attributes.nodes, [&](const Attribute& each) { return each.name == attribute; });
    }
}

} // namespace lw::graphs
