#pragma once

#include "core/engines/graphs/text_table.h"

#include <array>
#include <cmath>
#include <memory>
#include <optional>

namespace lw::graphs {

/// What an attribute holds for one node or edge: nothing, a number, or one of its graph's texts.
class Value {
public:
    Value() = default;
    /// The number must be finite.
    static Value ofNumber(double number) { return Value(std::bit_cast<quint64>(number + 0.0)); }
    static Value ofText(Index text) { return Value(textTag | text); }

    bool isAbsent() const { return m_bits == absent; }
    bool isNumber() const { return m_bits < textTag; }
    bool isText() const { return !isNumber() && !isAbsent(); }
    double number() const { return std::bit_cast<double>(m_bits); }
    Index text() const { return Index(m_bits); }
    quint64 bits() const { return m_bits; }
    bool operator==(const Value&) const = default;

private:
    // Both are bit patterns of NaN, which no number has.
    static constexpr quint64 textTag = 0xFFFFFFFF00000000;
    static constexpr quint64 absent = textTag | none;

    explicit Value(quint64 bits) : m_bits(bits) {}

    quint64 m_bits = absent;
};

enum class Kind : quint8 { Node, Edge };
inline constexpr std::array kinds{Kind::Node, Kind::Edge};

/// One of something for nodes, and one for edges.
template <typename Part>
struct ByKind {
    Part nodes{};
    Part edges{};

    Part& operator[](Kind kind) { return kind == Kind::Node ? nodes : edges; }
    const Part& operator[](Kind kind) const { return kind == Kind::Node ? nodes : edges; }
    bool operator==(const ByKind&) const = default;
};

enum class Side : quint8 { Original, Perturbed };
inline constexpr std::array sides{Side::Original, Side::Perturbed};

/// One of something for each version of the graph.
template <typename Part>
struct BySide {
    Part original{};
    Part perturbed{};

    Part& operator[](Side side) { return side == Side::Original ? original : perturbed; }
    const Part& operator[](Side side) const { return side == Side::Original ? original : perturbed; }
    bool operator==(const BySide&) const = default;
};

struct Attribute {
    QString name;
    /// Its texts are lists, with a space between the members.
    bool isList = false;
    /// It tells of the drawing or the surroundings and not of the item, so it is compared only on request.
    bool isIncidental = false;
    /// It was computed from ids, so whatever ignores ids must ignore it.
    bool revealsIds = false;
    /// One for each node, or each edge.
    std::vector<Value> values;
};

struct Edge {
    NodeIndex source = 0;
    NodeIndex target = 0;
};

/// Nodes with distinct ids, edges that may be loops or parallel, and any attributes. GraphBuilder makes one.
struct Graph {
    bool directed = true;
    TextTable ids;
    std::vector<Edge> edges;
    ByKind<std::vector<Attribute>> attributes;
    TextTable texts;

    Index count(Kind kind) const { return kind == Kind::Node ? ids.size() : Index(edges.size()); }
    QString id(NodeIndex node) const { return toQString(ids[node]); }
    /// The node's name, label or title, if it has one that is not its id.
    QString title(NodeIndex node) const;
    /// The attribute of this name, or null.
    const Attribute* attribute(Kind kind, QStringView name) const;
    /// Numbers are in their shortest form, whatever the locale.
    std::string spelling(Value value) const;
    /// The value as a number, also if it is a text that spells one.
    std::optional<double> numberIn(Value value) const;
};

using SharedGraph = std::shared_ptr<const Graph>;

/// The finite number that the whole text spells.
std::optional<double> parseNumber(std::string_view text);
std::string spellNumber(double number);
/// The members of a list attribute's text.
std::vector<std::string_view> membersOf(std::string_view list);

} // namespace lw::graphs
