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
    const std::vector<Value>& values = graph.attribute(Kind::Node, attribute)->values;
    TextTable ids;
    std::vector<int> bearers(graph.ids.size(), 1);
    for (NodeIndex node = 0; node < graph.ids.size(); ++node) {
        const bool hasName = node < values.size() && !values[node].isAbsent();
        const std::string name = hasName ? graph.spelling(values[node]) : std::string(graph.ids[node]);
        const Index first = ids.add(name);
        while (ids.size() == node) {
            ids.add(name + " (" + std::to_string(++bearers[first]) + ')');
        }
    }
    graph.ids = std::move(ids);
    std::erase_if(graph.attributes.nodes, [&](const Attribute& each) { return each.name == attribute; });
}

} // namespace lw::graphs
