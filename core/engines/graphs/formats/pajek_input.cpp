#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/readers.h"
#include "core/io/tables/table.h"

namespace lw::graphs {
namespace {

/// A word may be in quotes, or be a set of times in brackets. networkx leaves the quotes inside a word as they are.
Words pajekWordsOf(std::string_view line) {
    Words words;
    for (line = trimmed(line); !line.empty() && (line.front() != '%' || !words.empty());) {
        const char closer = line.front() == '[' ? ']' : '"';
        std::size_t close = line.front() == '"' || line.front() == '[' ? line.find(closer, 1) : std::string_view::npos;
        while (close < line.size() - 1 && line[close + 1] != ' ' && line[close + 1] != '\t') {
            close = line.find(closer, close + 1);
        }
        const bool isClosed = close != std::string_view::npos;
        const std::size_t length = isClosed ? close + 1 : std::min(line.size(), line.find_first_of(" \t"));
        words.push_back(isClosed && closer == '"' ? line.substr(1, close - 1) : line.substr(0, length));
        if (!isClosed && (line.front() == '"' || line.front() == '[')) {
            // Searching on for each further word would take quadratic time.
            words.back() = line;
            break;
        }
        line = trimmed(line.substr(length));
    }
    return words;
}

class PajekReader {
public:
    explicit PajekReader(const GraphInput& input) : m_input(input), m_builder(input.path) {}

    Graph read() {
        forEachLine(m_input.text(), [&](std::string_view line, qint64 number) {
            m_input.progress.checkpoint();
            m_line = number;
            if (const Words words = pajekWordsOf(line); !words.empty()) {
                words[0].starts_with('*') ? startSection(words) : take(words);
            }
        });
        endSection();
        return finishWithDirection(m_builder, m_directedEdges, true, m_input);
    }

private:
    enum class Section : quint8 { None, Vertices, Pairs, Lists, Matrix };

    Error error(const QString& cause) const { return {{m_input.path, m_line}, cause}; }

    void startSection(const Words& words) {
        endSection();
        const QString name = toQString(words[0]).toLower();
        const bool hasVertices = m_section != Section::None;
        if (name == u"*network" && !hasVertices) {
            return;
        }
        if (name == u"*vertices" && !hasVertices) {
            startVertices(words);
            return;
        }
        static const QHash<QString, Section> sections{{"*arcs", Section::Pairs},
                                                      {"*edges", Section::Pairs},
                                                      {"*arcslist", Section::Lists},
                                                      {"*edgeslist", Section::Lists},
                                                      {"*matrix", Section::Matrix}};
        if (!hasVertices || !sections.contains(name)) {
            throw error(Tr::tr("the section \"%1\" cannot be read here. In Pajek, save one network as a .net file.")
                            .arg(io::excerpt(toQString(words[0]))));
        }
        m_section = sections[name];
        m_isDirected = name.startsWith(u"*arcs") || (m_section == Section::Matrix && m_firstMode == 0);
        // As in *Arcs :2 "likes".
        m_relation = words.size() > 1 && words[1].starts_with(':') ? words[words.size() > 2 ? 2 : 1] : "";
        m_row = 0;
    }

    void startVertices(const Words& words) {
        bool isNumber = false;
        m_count = words.size() > 1 ? toQString(words[1]).toLongLong(&isNumber) : 0;
        m_firstMode = words.size() > 2 ? toQString(words[2]).toLongLong() : 0;
        if (!isNumber || m_count < 0 || m_firstMode < 0 || m_firstMode > m_count) {
            throw error(Tr::tr("*Vertices must be followed by the number of nodes."));
        }
        if (m_count > limits::graphNodes) {
            throw error(Tr::tr("has more than the limit of %1 nodes.").arg(limits::graphNodes));
        }
        m_section = Section::Vertices;
    }

    void endSection() {
        // Vertices without a label need no line.
        for (qint64 number = 1; m_section == Section::Vertices && m_builder.graph().ids.size() < m_count; ++number) {
            m_builder.node(std::to_string(number));
        }
        if (m_section == Section::Matrix && m_row != (m_firstMode > 0 ? m_firstMode : m_count)) {
            throw error(Tr::tr("the matrix that ends here does not have a row for each node."));
        }
    }

    void take(const Words& words) {
        if (m_section == Section::Vertices) {
            addVertex(words);
        } else if (m_section == Section::Matrix) {
            addRow(words);
        } else if (m_section == Section::Lists) {
            const NodeIndex from = vertex(words[0]);
            std::for_each(words.begin() + 1, words.end(), [&](std::string_view to) { addEdge(from, vertex(to), "1"); });
        } else if (m_section == Section::Pairs) {
            addPair(words);
        } else {
            throw error(Tr::tr("is not a Pajek network: it must start with *Vertices."));
        }
    }

    void addVertex(std::span<const std::string_view> words) {
        const Index node = m_builder.graph().ids.size();
        if (node >= m_count || !parseNumber(words[0])) {
            throw error(Tr::tr("this line is not one of the numbered nodes that *Vertices announces."));
        }
        if (m_builder.node(words[0]) != node) {
            throw repeatedId({m_input.path, m_line}, toQString(words[0]));
        }
        if (words.size() > 1) {
            m_builder.set(Kind::Node, m_builder.column(Kind::Node, "label"), node, m_builder.text(words[1]));
        }
        words = words.subspan(std::min<std::size_t>(2, words.size()));
        for (const char* axis : {"x", "y", "z"}) {
            if (!words.empty() && parseNumber(words[0])) {
                set(Kind::Node, node, axis, words[0]);
                words = words.subspan(1);
            }
        }
        setNamedValues(Kind::Node, node, words);
    }

    void addPair(std::span<const std::string_view> words) {
        // A line may start with the number of its relation, as in "2: 1 3".
        const std::string_view relation = words[0].ends_with(':') ? words[0] : std::string_view();
        words = words.subspan(relation.empty() ? 0 : 1);
        if (words.size() < 2) {
            throw error(Tr::tr("this line needs the numbers of two nodes."));
        }
        const bool hasWeight = words.size() > 2 && parseNumber(words[2]);
        const NodeIndex from = vertex(words[0]);
        const EdgeIndex edge = addEdge(from, vertex(words[1]), hasWeight ? words[2] : "1");
        if (!relation.empty()) {
            set(Kind::Edge, edge, "relation", relation.substr(0, relation.size() - 1));
        }
        setNamedValues(Kind::Edge, edge, words.subspan(hasWeight ? 3 : 2));
    }

    /// In a network of two modes, the rows are the first mode's nodes and the columns the second's.
    void addRow(const Words& words) {
        if (std::ssize(words) != m_count - m_firstMode ||
            !std::ranges::all_of(words, [](auto word) { return parseNumber(word).has_value(); })) {
            throw error(Tr::tr("this row of the matrix does not have a number for each node."));
        }
        const NodeIndex from = vertex(std::to_string(++m_row));
        for (qint64 column = 0; column < std::ssize(words); ++column) {
            if (const std::string_view word = words[std::size_t(column)]; *parseNumber(word) != 0) {
                addEdge(from, vertex(std::to_string(m_firstMode + column + 1)), word);
            }
        }
    }

    NodeIndex vertex(std::string_view number) const {
        const NodeIndex node = m_builder.graph().ids.find(number);
        if (node == none) {
            throw error(Tr::tr("no node has the number \"%1\".").arg(io::excerpt(toQString(number))));
        }
        return node;
    }

    EdgeIndex addEdge(NodeIndex from, NodeIndex to, std::string_view weight) {
        const EdgeIndex edge = m_builder.addEdge(from, to);
        m_directedEdges += m_isDirected ? 1 : 0;
        m_builder.set(Kind::Edge, m_builder.column(Kind::Edge, "weight"), edge, Value::ofNumber(*parseNumber(weight)));
        if (!m_relation.empty()) {
            set(Kind::Edge, edge, "relation", m_relation);
        }
        return edge;
    }

    /// Takes pairs of a name and a value. A node's shape may come before them, and the times of an item after them.
    void setNamedValues(Kind kind, Index item, std::span<const std::string_view> words) {
        const bool hasShape =
            kind == Kind::Node && !words.empty() &&
            QStringList{"ellipse", "box", "diamond", "triangle", "cross", "empty", "house", "man", "woman"}.contains(
                toQString(words[0]), Qt::CaseInsensitive);
        if (!words.empty() && words.back().starts_with('[') && words.size() % 2 != (hasShape ? 1 : 0)) {
            set(kind, item, "time", words.back());
            words = words.first(words.size() - 1);
        }
        if (words.size() % 2 == 1) {
            set(kind, item, kind == Kind::Node ? "shape" : "label", words[0]);
        }
        for (std::size_t at = words.size() % 2; at < words.size(); at += 2) {
            // networkx writes a node's attribute "label" beside its name.
            set(kind, item, kind == Kind::Node && words[at] == "label" ? "title" : words[at], words[at + 1]);
        }
    }

    void set(Kind kind, Index item, std::string_view name, std::string_view text) {
        m_builder.set(kind, m_builder.column(kind, toQString(name)), item, m_builder.numberOrText(text));
    }

    const GraphInput& m_input;
    GraphBuilder m_builder;
    Section m_section = Section::None;
    qint64 m_line = 0;
    qint64 m_count = 0;
    qint64 m_firstMode = 0;
    qint64 m_row = 0;
    std::string m_relation;
    bool m_isDirected = true;
    std::size_t m_directedEdges = 0;
};

} // namespace

Graph readPajek(const GraphInput& input) {
    return PajekReader(input).read();
}

} // namespace lw::graphs
