#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/first_line.h"
#include "core/engines/graphs/formats/import.h"
#include "core/io/tables/spreadsheet_traces.h"

#include <QFileInfo>

namespace lw::graphs {
namespace {

bool namesTheColumns(const Words& words, qint64 line, const GraphInput& input) {
    if (!isHeaderOpen(input.options)) {
        return io::headerOption().valueIn(input.options).toLongLong() == line;
    }
    return isSourceColumn(toQString(words[0])) && isTargetColumn(toQString(words[1]));
}

/// A line of Cytoscape's SIF or of an adjacency list: a node, for SIF the kind of its edges, and then its neighbours.
void addNeighbours(const Words& words, bool hasKind, const Location& location, GraphBuilder& builder) {
    if (hasKind && words.size() == 2) {
        throw Error(location,
                    Tr::tr("this line has an edge type but no target node. Add the target, or remove the type."));
    }
    const NodeIndex source = words.empty() ? none : builder.node(words[0]);
    for (std::size_t at = hasKind ? 2 : 1; at < words.size(); ++at) {
        const EdgeIndex edge = builder.addEdge(source, builder.node(words[at]));
        if (hasKind) {
            builder.set(Kind::Edge, builder.column(Kind::Edge, "interaction"), edge, builder.text(words[1]));
        }
    }
}

bool isArrow(std::string_view word) {
    constexpr std::array arrows{"->", "-->", "=>", "→", "--", "<->", "<-"};
    return std::ranges::count(arrows, word) > 0;
}

/// Makes three words of a line that is only "a->b".
void partArrows(Words& words) {
    if (words.size() != 1) {
        return;
    }
    for (const std::string_view arrow : {"<->", "-->", "->", "→"}) {
        for (auto at = words.back().find(arrow, 1);
             at != std::string_view::npos && at + arrow.size() < words.back().size();
             at = words.back().find(arrow, 1)) {
            const std::string_view both = words.back();
            words.back() = both.substr(0, at);
            words.insert(words.end(), {arrow, both.substr(at + arrow.size())});
        }
    }
}

/// The edges of a line without their arrows, each as source, target and values. "a -> b -> c" has two.
void forEachEdge(Words words, const std::function<void(const Words&)>& take) {
    partArrows(words);
    std::size_t at = 0;
    for (; at + 4 < words.size() && isArrow(words[at + 1]) && isArrow(words[at + 3]); at += 2) {
        take(words[at + 1] == "<-" ? Words{words[at + 2], words[at]} : Words{words[at], words[at + 2]});
    }
    words.erase(words.begin(), words.begin() + std::ptrdiff_t(at));
    if (words.size() >= 3 && isArrow(words[1])) {
        std::swap(words[0], words[words[1] == "<-" ? 2 : 0]);
        words.erase(words.begin() + 1);
    }
    take(words);
}

bool isMoreThanAWeight(const Words& words) {
    return words.size() > 2 && !words[2].starts_with('{') && (words.size() > 3 || !parseNumber(words[2]));
}

/// Counts the lines that are plainly edges, which is many times quicker than making them.
void checkEdgesOfLongList(std::string_view text, const GraphInput& input) {
    constexpr std::string_view shortestEdge = "a b\n";
    if (std::ssize(text) / std::ssize(shortestEdge) <= limits::graphEdges) {
        return;
    }
    qint64 count = 0;
    forEachLine(text, [&](std::string_view line, qint64 number) {
        const char blank = std::ranges::find(line, '\t') == line.end() ? ' ' : '\t';
        const auto isPlain = [&](auto at) { return at < line.end() && *at > '%'; };
        const auto gap = std::ranges::find(line, blank);
        if (isPlain(line.begin()) && gap != line.end() && isPlain(gap + 1)) {
            count += count == 0 && namesTheColumns(wordsOf(line), number, input) ? 0 : 1;
        }
    });
    checkEdgeCount(count, input);
}

class EdgeListReader {
public:
    EdgeListReader(const GraphInput& input, GraphBuilder& builder) : m_input(input), m_builder(builder) {}

    void take(const Words& words, qint64 line) {
        const bool isFirst = m_builder.graph().edges.empty();
        if (words.size() >= 2 && isFirst && namesTheColumns(words, line, m_input)) {
            m_names.clear();
            std::ranges::transform(words, std::back_inserter(m_names), toQString);
            m_hasHeader = true;
            return;
        }
        if (!m_hasHeader && isMoreThanAWeight(words) && m_wordyLines++ == 0) {
            m_firstWordyLine = line;
            m_startsWordy = isFirst;
        }
        io::checkColumnCount(std::ssize(words), {m_input.path, line});
        const NodeIndex source = words.empty() ? none : node(words[0], line);
        const EdgeIndex edge = words.size() < 2 ? none : m_builder.addEdge(source, node(words[1], line));
        for (std::size_t at = 2; at < words.size(); ++at) {
            const QString name = m_names.value(qsizetype(at), QStringLiteral("Column %1").arg(at + 1));
            m_builder.set(Kind::Edge, m_builder.column(Kind::Edge, name), edge,
                          m_builder.numberOrText(words[at] == "{}" ? "" : words[at]));
        }
    }

    void finish() const {
        if (m_startsWordy && m_wordyLines == 1 && m_builder.graph().edges.size() > 1 && isHeaderOpen(m_input.options)) {
            throw Error({m_input.path, m_firstWordyLine},
                        adviceFor(Tr::tr("this line has more words than the edges below it. If it is a title, put # in "
                                         "front of it. If it is an edge, set \"Header line\" to (none)."),
                                  Tr::tr("this line has more words than the edges below it. If it is a title, put # in "
                                         "front of it. If it is an edge, set --header to none.")));
        }
        if (m_wordyLines > 0) {
            m_input.notes
                << Tr::tr("%1: line %2 was read as one edge from its first word to its second, with the other words as "
                          "attributes. If it is a list of neighbours, rename the file to end in .adjlist or .sif.")
                       .arg(m_input.path, QString::number(m_firstWordyLine));
        }
    }

private:
    NodeIndex node(std::string_view id, qint64 line) {
        if (id.find('+') != std::string_view::npos) {
            io::refuseSpoiltId(toQString(id), {m_input.path, line});
        }
        return m_builder.node(id);
    }

    const GraphInput& m_input;
    GraphBuilder& m_builder;
    QStringList m_names{"source", "target", "weight"};
    bool m_hasHeader = false;
    /// Lines with more than two ends and a weight.
    qint64 m_wordyLines = 0;
    qint64 m_firstWordyLine = 0;
    bool m_startsWordy = false;
};

} // namespace

Words wordsOf(std::string_view line, bool hasTabs) {
    const char* const blanks = !hasTabs && line.find('\t') == std::string_view::npos ? " " : "\t";
    Words words;
    for (line = trimmed(line); !line.empty() && line.front() != '#' && (line.front() != '%' || !words.empty());) {
        // networkx ends a line with a dictionary, which stays whole.
        const bool isDictionary = words.size() >= 2 && line.front() == '{';
        const std::size_t quote = line.front() == '"' ? line.find('"', 2) : std::string_view::npos;
        const bool isQuoted =
            quote != std::string_view::npos && (quote + 1 == line.size() || line[quote + 1] == *blanks);
        const std::size_t length =
            isQuoted ? quote + 1 : std::min(line.size(), isDictionary ? line.size() : line.find_first_of(blanks));
        words.push_back(isQuoted ? line.substr(1, quote - 1) : trimmed(line.substr(0, length)));
        line = trimmed(line.substr(length));
    }
    return words;
}

void readEdgeList(const GraphInput& input, GraphBuilder& builder) {
    const std::string text = input.text();
    if (text.starts_with('*') || text.find('\0') != std::string::npos) {
        throw Error({input.path}, Tr::tr("is not in a supported graph format. Export it as GraphML or an edge list."));
    }
    if (const QString suffix = QFileInfo(input.path).suffix().toLower(); suffix == u"sif" || suffix == u"adjlist") {
        // As in Cytoscape, one tab anywhere allows spaces in every name.
        const bool hasTabs = text.find('\t') != std::string::npos;
        forEachLine(text, [&](std::string_view line, qint64 number) {
            addNeighbours(wordsOf(line, hasTabs), suffix == u"sif", {input.path, number}, builder);
        });
        return;
    }
    checkEdgesOfLongList(text, input);
    EdgeListReader reader(input, builder);
    forEachLine(text, [&](std::string_view line, qint64 number) {
        forEachEdge(wordsOf(line), [&](const Words& words) { reader.take(words, number); });
    });
    reader.finish();
}

} // namespace lw::graphs
