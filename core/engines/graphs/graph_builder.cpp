#include "core/engines/graphs/graph_builder.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <charconv>

namespace lw::graphs {
namespace {

bool isLayout(const QString& name) {
    static const QRegularExpression layout(
        R"(^((position\.)?[xyz]|pos|(x|head_|tail_)?lp|_[a-z]*draw_|graphics\.([xyzwhd]|(line|center)\..*))$)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(layout);
}

/// Small numbers are written both as 0.00005 and as 5e-05.
bool isShortFraction(std::string_view text, double number) {
    return std::abs(number) < 1 &&
           std::ranges::any_of(
               std::array{std::chars_format::fixed, std::chars_format::scientific},
               [&](auto format) {
                   std::array<char, 48> digits{};
                   const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number, format);
                   return written.ec == std::errc() && text == std::string_view(digits.data(), written.ptr);
               });
}

} // namespace

NodeIndex GraphBuilder::node(std::string_view id) {
    const NodeIndex node = m_graph.ids.add(id);
    if (node >= limits::graphNodes) {
        throw Error({m_name}, Tr::tr("has more than the limit of %1 nodes.").arg(limits::graphNodes));
    }
    return node;
}

EdgeIndex GraphBuilder::addEdge(NodeIndex source, NodeIndex target) {
    if (std::ssize(m_graph.edges) >= limits::graphEdges) {
        throw Error({m_name}, Tr::tr("has more than the limit of %1 edges.").arg(limits::graphEdges));
    }
    m_graph.edges.push_back({source, target});
    return EdgeIndex(m_graph.edges.size() - 1);
}

Index GraphBuilder::column(Kind kind, const QString& name) {
    if (const auto known = m_columns[kind].constFind(name); known != m_columns[kind].cend()) {
        return *known;
    }
    std::vector<Attribute>& all = m_graph.attributes[kind];
    if (std::ssize(all) >= limits::tableColumns) {
        throw Error({m_name}, Tr::tr("has more than the limit of %1 attributes.").arg(limits::tableColumns));
    }
    all.push_back({.name = name, .isIncidental = isLayout(name)});
    m_room[kind] = limits::graphValues / std::ssize(all);
    return *m_columns[kind].insert(name, Index(all.size() - 1));
}

Value GraphBuilder::text(std::string_view text) {
    return text.empty() ? Value() : Value::ofText(m_graph.texts.add(text));
}

Value GraphBuilder::numberOrText(std::string_view text) {
    if (const auto number = parseNumber(text)) {
        const std::string shortest = spellNumber(*number);
        if (text == shortest || text == shortest + ".0" || isShortFraction(text, *number)) {
            return Value::ofNumber(*number);
        }
    }
    return this->text(text);
}

Graph GraphBuilder::finish(bool directed) {
    m_graph.directed = directed;
    for (const Kind kind : kinds) {
        checkValueCount(kind, m_graph.count(kind));
        for (Attribute& each : m_graph.attributes[kind]) {
            each.values.resize(m_graph.count(kind));
        }
    }
    return std::move(m_graph);
}

void GraphBuilder::place(Kind kind, std::vector<Value>& values, Index item, Value value) {
    if (item >= values.size()) {
        checkValueCount(kind, item + 1);
        if (item >= values.capacity()) {
            // Doubling past the limit would take the memory that it is there to save.
            values.reserve(std::min(std::max<std::size_t>(2 * values.size(), item + 1), std::size_t(m_room[kind])));
        }
        values.resize(item + 1);
    }
    values[item] = value;
}

void GraphBuilder::checkValueCount(Kind kind, Index items) const {
    if (!m_graph.attributes[kind].empty() && items > m_room[kind]) {
        throw Error({m_name}, Tr::tr("has more than the limit of %1 attribute values. Export it with fewer attributes.")
                                  .arg(limits::graphValues));
    }
}

} // namespace lw::graphs
