#include "core/base/tr.h"
#include "core/engines/graphs/formats/readers.h"
#include "core/io/tables/table.h"

namespace lw::graphs {
namespace {

/// The items of "(a, b, List(c, d))", a list as "c d". Empty if the record is not like that.
std::vector<std::string> itemsOf(std::string_view record) {
    if (!record.starts_with('(') || !record.ends_with(')')) {
        return {};
    }
    std::vector<std::string> items(1);
    bool inList = false;
    for (const char sign : record.substr(1, record.size() - 2)) {
        if (sign == '(' || sign == ')') {
            if (inList == (sign == '(') || (!inList && std::exchange(items.back(), {}) != "List")) {
                return {};
            }
            inList = !inList;
        } else if (sign == ',' && !inList) {
            items.emplace_back();
        } else if (sign != ' ') {
            items.back() += sign == ',' ? ' ' : sign;
        }
    }
    return inList || items.front().empty() ? std::vector<std::string>() : items;
}

void describeNode(GraphBuilder& builder, NodeIndex node, const std::string& properties, const std::string& childHashes,
                  const std::string* valuable) {
    builder.set(Kind::Node, propertiesColumn(builder), node, builder.text(properties));
    builder.set(Kind::Node, childHashesColumn(builder), node, builder.text(childHashes));
    if (valuable) {
        builder.set(Kind::Node, builder.column(Kind::Node, "valuableData"), node, builder.text(*valuable));
    }
}

void addNodeRecord(GraphBuilder& builder, const std::vector<std::string>& items) {
    const NodeIndex node = builder.node(items[0]);
    for (const auto& [name, at] : {std::pair("inDegree", 1U), {"outDegree", 2U}}) {
        const Index column = builder.column(Kind::Node, name);
        builder.attribute(Kind::Node, column).isIncidental = true;
        builder.set(Kind::Node, column, node, builder.numberOrText(items[at]));
    }
    describeNode(builder, node, items[4], items[3], items.size() > 5 ? &items[5] : nullptr);
}

void addEdgeRecord(GraphBuilder& builder, const std::vector<std::string>& items) {
    std::array<NodeIndex, 2> ends{};
    for (std::size_t end = 0; end < ends.size(); ++end) {
        // What the node shards say stands: an edge's copy of a node may be out of date.
        const Index count = builder.graph().ids.size();
        ends.at(end) = builder.node(items[end]);
        if (ends.at(end) == count) {
            describeNode(builder, count, items[3 + end], items[5 + end], items.size() > 7 ? &items[7 + end] : nullptr);
        }
    }
    const EdgeIndex edge = builder.addEdge(ends[0], ends[1]);
    builder.set(Kind::Edge, builder.column(Kind::Edge, "cost"), edge, Value::ofNumber(*parseNumber(items[2])));
}

void addRecord(GraphBuilder& builder, std::string_view record, const Location& location) {
    const std::vector<std::string> items = itemsOf(record);
    if (items.size() == 5 || items.size() == 6) {
        addNodeRecord(builder, items);
    } else if ((items.size() == 7 || items.size() == 9) && !items[1].empty() && parseNumber(items[2])) {
        addEdgeRecord(builder, items);
    } else {
        throw Error(location,
                    Tr::tr("\"%1\" is not a valid shard record for a node or an edge. Generate the shard files again.")
                        .arg(io::excerpt(toQString(record))));
    }
}

} // namespace

void readShards(const GraphInput& input, BySide<GraphBuilder>& builders) {
    BySide<TextTable> seen;
    forEachLine(input.text(), [&](std::string_view line, qint64 number) {
        input.progress.checkpoint();
        const std::size_t bar = line.find('|');
        if (bar == std::string_view::npos && !trimmed(line).empty()) {
            throw Error(
                {input.path, number},
                Tr::tr(
                    "has no \"|\" between the records of the two graphs. Check that all the files are shard files."));
        }
        for (const Side side : sides) {
            std::string_view records = trimmed(side == Side::Original ? line.substr(0, bar) : line.substr(bar + 1));
            while (!records.empty()) {
                const std::string_view record = records.substr(0, records.find('\t'));
                records = trimmed(records.substr(record.size()));
                if (const Index known = seen[side].size(); seen[side].add(record) == known) {
                    addRecord(builders[side], trimmed(record), {input.path, number});
                }
            }
        }
    });
}

} // namespace lw::graphs
