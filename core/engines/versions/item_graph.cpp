#include "core/engines/versions/item_graph.h"

#include "core/engines/graphs/graph_builder.h"

#include <QDateTime>
#include <QMap>
#include <QTimeZone>

#include <set>

namespace lw::versions {
namespace {

using graphs::Kind;

/// A further column must not pass for one of the item's own parts.
QString attributeFor(const QString& column) {
    static const QStringList own{nameAttribute, textAttribute, "created", "component", "label"};
    return own.contains(column, Qt::CaseInsensitive) ? column + " (column)" : column;
}

QString inAnyOrder(QStringList values) {
    values.sort();
    return values.join("; ");
}

void addItemNode(graphs::GraphBuilder& builder, const requirements::Item& item) {
    const graphs::NodeIndex node = builder.node(item.key.id.toStdString());
    const auto set = [&](const QString& name, const QString& value) {
        if (const std::string text = value.simplified().toStdString(); !text.empty()) {
            const graphs::Index column = builder.column(Kind::Node, name);
            builder.set(Kind::Node, column, node, builder.text(text));
            builder.attribute(Kind::Node, column).isIncidental = name == u"label";
        }
    };
    set(nameAttribute, item.name);
    set(textAttribute, item.text);
    set("label", item.name.isEmpty() ? item.title() : QString());
    if (item.createdAt) {
        set("created", QDateTime::fromMSecsSinceEpoch(*item.createdAt, QTimeZone::utc()).toString(Qt::ISODate));
    }
    set("component", inAnyOrder(item.components));
    QMap<QString, QStringList> columns;
    for (const requirements::Field& field : item.fields) {
        // ReqIF repeats the id as an attribute.
        if (field.value != item.key.id || field.name != u"ReqIF.ForeignID") {
            columns[attributeFor(field.name)] << field.value;
        }
    }
    for (auto column = columns.cbegin(); column != columns.cend(); ++column) {
        set(column.key(), inAnyOrder(*column));
    }
}

} // namespace

graphs::Graph graphOfItems(const requirements::Contents& contents) {
    graphs::GraphBuilder builder;
    for (const requirements::Item& item : contents.items) {
        addItemNode(builder, item);
    }
    std::set<std::tuple<graphs::NodeIndex, graphs::NodeIndex, QString>> known;
    for (const requirements::LinkRecord& link : contents.links) {
        const graphs::NodeIndex from = builder.graph().ids.find(link.from);
        const graphs::NodeIndex to = builder.graph().ids.find(link.to);
        if (link.verdict == Verdict::Accepted && from != graphs::none && to != graphs::none &&
            known.emplace(from, to, link.type.name()).second) {
            builder.set(Kind::Edge, builder.column(Kind::Edge, "type"), builder.addEdge(from, to),
                        builder.text(link.type.name().toStdString()));
        }
    }
    return builder.finish(true);
}

} // namespace lw::versions
