#include "core/analyses/bridges/own_tables.h"
#include "core/analyses/trace/labelling.h"

namespace lw::analyses {
namespace {

/// What is said of one side of a link: its name, an edge's ends, and the attributes.
void addSideValues(OwnTables::Values& values, const graphs::Comparison& comparison, graphs::Kind kind,
                   graphs::Side side, graphs::Index item) {
    if (item == graphs::none) {
        return;
    }
    const bool isOriginal = side == graphs::Side::Original;
    const QString name = isOriginal ? "original" : "perturbed";
    const graphs::Graph& graph = comparison.graph(side);
    values.append({name, nameOf(comparison, kind, side, item)});
    if (kind == graphs::Kind::Edge) {
        values.append({name + "_source", graph.id(graph.edges[item].source)});
        values.append({name + "_target", graph.id(graph.edges[item].target)});
    }
    for (const graphs::Attribute& attribute : graph.attributes[kind]) {
        if (const graphs::Value value = attribute.values[item]; !value.isAbsent()) {
            values.append(
                {(isOriginal ? "before_" : "after_") + attribute.name, QString::fromStdString(graph.spelling(value))});
        }
    }
}

OwnTables::Values standingValuesOf(const Labelling& labelling, const graphs::Link& node) {
    using enum Standing;
    const Standing standing = labelling.standingOf(node);
    const Verdict decided = standing == Accepted ? Verdict::Accepted : Verdict::Rejected;
    return {{"verdict", wordOf(isToReview(standing) ? Verdict::Undecided : decided)},
            {"look_again", yesOrNo(standing == Suspect)}};
}

void addTraceRow(OwnTables& tables, const Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    const graphs::Comparison& comparison = labelling.comparison();
    QStringList names{nameOf(comparison, kind, graphs::Side::Original, link.original),
                      nameOf(comparison, kind, graphs::Side::Perturbed, link.perturbed)};
    const OwnTables::Name name{names.join(u'/'), names};
    names.removeAll(QString());
    names.removeDuplicates();
    OwnTables::Values lasting{{"title", names.join(" → ")}, {"label", keyOf(link.label)}};
    for (const graphs::Side side : graphs::sides) {
        addSideValues(lasting, comparison, kind, side, link.item(side));
    }
    OwnTables::Values passing{{"confidence", QString::number(link.confidence(), 'f', 4)}};
    const bool isNode = kind == graphs::Kind::Node;
    if (isNode) {
        passing += standingValuesOf(labelling, link);
    }
    tables.add(isNode ? "nodes" : "edges", name, lasting, passing);
}

} // namespace

LoadedData traceRecords(const Labelling& labelling, const Progress& progress) {
    OwnTables tables(RecordSource::Trace, progress);
    for (const graphs::Kind kind : graphs::kinds) {
        for (const graphs::Link& link : labelling.links()[kind]) {
            addTraceRow(tables, labelling, kind, link);
        }
    }
    // Decisions are on nodes, so an edge leads to the one that it starts from.
    return tables.finish([](const rules::Record& record) {
        const std::string ending = record.group == "edges" ? "_source" : "";
        return subjectOf(graphs::Pin{fieldOf(record, "original" + ending), fieldOf(record, "perturbed" + ending)});
    });
}

} // namespace lw::analyses
