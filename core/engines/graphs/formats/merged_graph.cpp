#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/graph_builder.h"

namespace lw::graphs {
namespace {

void describeLink(const Changes& changes, Kind kind, const Link& link, Index item, GraphBuilder& builder) {
    const Comparison& comparison = changes.comparison();
    const auto set = [&](const QString& name, Value value) {
        builder.set(kind, builder.column(kind, name), item, value);
    };
    const auto copied = [&](Side side, Value value) {
        return value.isText() ? builder.text(comparison.graph(side).texts[value.text()]) : value;
    };
    set(QStringLiteral("trace.label"), builder.text(keyOf(link.label).toStdString()));
    set(QStringLiteral("trace.change"), builder.text(keyOf(changes.of(kind, link)).toStdString()));
    set(QStringLiteral("trace.score"), Value::ofNumber(std::round(link.confidence() * 1e6) / 1e6));
    set(QStringLiteral("trace.original"),
        builder.text(nameOf(comparison, kind, Side::Original, link.original).toStdString()));
    set(QStringLiteral("trace.perturbed"),
        builder.text(nameOf(comparison, kind, Side::Perturbed, link.perturbed).toStdString()));
    const Side newest = link.perturbed == none ? Side::Original : Side::Perturbed;
    for (const Attribute& attribute : comparison.graph(newest).attributes[kind]) {
        if (!attribute.name.startsWith(u"trace.")) {
            set(attribute.name,
                copied(newest, attribute.values[link.perturbed == none ? link.original : link.perturbed]));
        }
    }
    for (const Field& field : comparison.fields(kind)) {
        if (link.label == Label::Modified && !comparison.agree(field, link.original, link.perturbed)) {
            set(field.name + ".before", copied(Side::Original, field.value(Side::Original, link.original)));
        }
    }
    // What is not compared makes no item modified, but its old value is not lost.
    const Graph& original = comparison.graph(Side::Original);
    const Graph& perturbed = comparison.graph(Side::Perturbed);
    for (const Attribute& before :
         link.isPair() ? std::span(original.attributes[kind]) : std::span<const Attribute>()) {
        const bool isCompared = std::ranges::any_of(
            comparison.fields(kind), [&](const Field& field) { return field.attribute.original == &before; });
        const Attribute* after =
            isCompared || before.name.startsWith(u"trace.") ? nullptr : perturbed.attribute(kind, before.name);
        if (after &&
            original.spelling(before.values[link.original]) != perturbed.spelling(after->values[link.perturbed])) {
            set(before.name + ".before", copied(Side::Original, before.values[link.original]));
        }
    }
}

} // namespace

Graph mergedGraph(const Changes& changes) {
    const Comparison& comparison = changes.comparison();
    const Links& links = changes.links();
    GraphBuilder builder;
    std::vector<NodeIndex> placeOfPerturbed(comparison.nodeCount(Side::Perturbed));
    for (const Link& link : links.nodes) {
        std::string id(link.original != none ? comparison.graph(Side::Original).ids[link.original]
                                             : comparison.graph(Side::Perturbed).ids[link.perturbed]);
        for (bool mark = link.original == none; mark; mark = builder.graph().ids.find(std::string_view(id)) != none) {
            id.insert(id.begin(), '+');
        }
        const NodeIndex node = builder.node(id);
        if (link.perturbed != none) {
            placeOfPerturbed[link.perturbed] = node;
        }
        describeLink(changes, Kind::Node, link, node, builder);
    }
    for (const Link& link : links.edges) {
        Edge ends = link.original != none ? comparison.graph(Side::Original).edges[link.original]
                                          : comparison.graph(Side::Perturbed).edges[link.perturbed];
        if (link.original == none) {
            ends = {placeOfPerturbed[ends.source], placeOfPerturbed[ends.target]};
        }
        describeLink(changes, Kind::Edge, link, builder.addEdge(ends.source, ends.target), builder);
    }
    return builder.finish(comparison.directed());
}

} // namespace lw::graphs
