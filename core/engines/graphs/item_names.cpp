#include "core/base/tr.h"
#include "core/engines/graphs/links.h"

namespace lw::graphs {
namespace {

constexpr QStringView arrowOfEdge = u"->";

/// "b" of "b#2" and the 2, or else the whole text and 1.
std::pair<QString, uint> withoutPlace(const QString& text) {
    const qsizetype mark = text.lastIndexOf(u'#');
    const uint place = mark > 0 ? QStringView(text).sliced(mark + 1).toUInt() : 0;
    return place < 2 ? std::pair(text, 1U) : std::pair(text.first(mark), place);
}

/// In quotes if it could be taken for something else: two ends, a quoted id, or another node and a parallel edge's
/// place.
std::string spellingOfEnd(const Graph& graph, NodeIndex node) {
    const std::string_view plain = graph.ids[node];
    if (std::ranges::none_of(plain, [](char sign) { return sign == '>' || sign == '"' || sign == '#'; })) {
        return std::string(plain);
    }
    QString id = graph.id(node);
    const auto [stem, place] = withoutPlace(id);
    if (id.contains(arrowOfEdge) || id.startsWith(u'"') || (place > 1 && graph.ids.find(stem) != none)) {
        id = u'"' + id.replace("\"", "\"\"") + u'"';
    }
    return id.toStdString();
}

NodeIndex endSpelt(const Graph& graph, const QString& text) {
    const bool isQuoted = text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"');
    const NodeIndex node = isQuoted ? graph.ids.find(text.sliced(1, text.size() - 2).replace("\"\"", "\"")) : none;
    return node == none ? graph.ids.find(text) : node;
}

/// Adds the edge at this place among its parallels, for each arrow of the text that stands between the ends of one.
void addEdgesSpelt(const Comparison& comparison, Side side, const QString& text, uint place,
                   std::vector<EdgeIndex>& edges) {
    const Topology& topology = comparison.topology(side);
    for (qsizetype arrow = text.indexOf(arrowOfEdge); arrow >= 0; arrow = text.indexOf(arrowOfEdge, arrow + 1)) {
        const NodeIndex source = endSpelt(comparison.graph(side), text.first(arrow));
        const NodeIndex target =
            source == none ? none : endSpelt(comparison.graph(side), text.sliced(arrow + arrowOfEdge.size()));
        EdgeIndex edge = target == none ? none : topology.edgeBetween(source, target);
        for (uint step = 1; step < place && edge != none; ++step) {
            edge = topology.nextParallel(edge);
        }
        if (edge != none) {
            edges.push_back(edge);
        }
    }
}

} // namespace

QString nameOf(const Comparison& comparison, Kind kind, Side side, Index item) {
    const Graph& graph = comparison.graph(side);
    if (item == none || kind == Kind::Node) {
        return item == none ? QString() : graph.id(item);
    }
    std::string name = spellingOfEnd(graph, graph.edges[item].source);
    name.append("->").append(spellingOfEnd(graph, graph.edges[item].target));
    if (const Index rank = comparison.topology(side).parallelRank(item); rank > 0) {
        name.append("#").append(std::to_string(rank + 1));
    }
    return toQString(name);
}

Index itemNamed(const Comparison& comparison, Kind kind, Side side, const QString& name, const Location& location) {
    if (kind == Kind::Node) {
        return comparison.graph(side).ids.find(name);
    }
    std::vector<EdgeIndex> edges;
    addEdgesSpelt(comparison, side, name, 1, edges);
    if (const auto [stem, place] = withoutPlace(name); place > 1) {
        addEdgesSpelt(comparison, side, stem, place, edges);
    }
    if (edges.size() < 2) {
        return edges.empty() ? none : edges.front();
    }
    const auto ownName = [&](EdgeIndex edge) { return nameOf(comparison, kind, side, edge); };
    if (const auto exact = std::ranges::find(edges, name, ownName); exact != edges.end()) {
        return *exact;
    }
    throw Error(location, Tr::tr("%1 could mean more than one edge. Write %2 or %3.")
                              .arg(name, ownName(edges.front()), ownName(edges.back())));
}

} // namespace lw::graphs
