#include "core/base/tr.h"
#include "core/engines/graphs/formats/first_line.h"
#include "core/engines/graphs/formats/import.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace lw::graphs {
namespace {

/// A format is told by its ending, or by the start of its text with or without the comments.
struct OtherGraphFormat {
    QString name;
    QStringList suffixes;
    QString sign;
    bool needsComments = false;
};

const std::vector<OtherGraphFormat>& otherGraphFormats() {
    static const std::vector<OtherGraphFormat> formats{
        {"TGF", {"tgf"}, R"(\A(\d++([ \t]++[^\d\s][^\n]*+)?\s*\n)++#[ \t\r]*+\n(?!#))"},
        {"LGL",
         {"lgl"},
         R"(\A(?=(?s:.*?)\n[^#\s]++\r?\n|((?s:.*?)\n# ){2})(# \S++\r?\n([^#\s]++( [-+\d.eE]++)?\r?\n)*+)++[^\n]*+\s*+\z)",
         true},
        {"UCINET DL", {"dl"}, R"((?i)\Adl[\s,]+(n[rcm]?\s*(=|\d)|format\b))"},
        {"Matrix Market", {"mtx"}, R"((?i)\A%%MatrixMarket)", true},
        {"DIMACS", {"dimacs", "col", "gr"}, R"(\A(c\b[^\n]*+\n\s*+)*+p [a-z]+ +\d+ +\d+)"},
        {"LEDA", {"gw", "leda"}, R"(\ALEDA\.GRAPH)"},
        {"GDF", {"gdf"}, R"((?i)\Anodedef>)"},
        {"Tulip", {"tlp"}, R"(\A\(tlp\b)"},
        {"VNA", {"vna"}, R"((?i)\A\*(node|tie) (data|properties))"},
        {"METIS", {"metis"}},
        {"graph6", {"g6", "s6", "d6"}, R"(\A>>(graph|sparse|digraph)6<<)"},
        {"multiline_adjlist", {}, R"(\A[^\n{]+ \d+\r?\n[^\s{]+ \{)"},
        {"RDF", {"ttl", "nt", "nq", "rdf", "owl"}, R"(\A(@prefix|@base|<\w+:[^>\s]*>\s+<\w+:[^>\s]*>\s))"},
        {"XGMML", {"xgmml"}, R"(\A(<[?!][^>]*>\s*)*+<graph\s[^>]*XGMML)"},
        {"GXL", {"gxl"}, R"(\A(<[?!][^>]*>\s*)*+<gxl\b)"},
        {"Cytoscape CX", {"cx", "cx2"}, R"re(\A\[\s*\{\s*"(numberVerification|CXVersion)")re"},
        {"Cypher", {"cypher", "cql"}, R"(\A(CREATE|MERGE) \()"},
    };
    return formats;
}

void refuseDiagram(const QString& path, const QString& text) {
    static const QRegularExpression mermaid(
        R"(\A(---(?s:.*?)\n---\s*)?((graph|flowchart)[ \t]+(T[BD]|BT|LR|RL)\b|)"
        R"((graph|flowchart|(class|state|sequence|er|requirement)Diagram(-v2)?)[ \t]*[\r\n]))");
    if (const bool isPlantUml = text.startsWith(u"@startuml"); isPlantUml || text.contains(mermaid)) {
        throw Error({path},
                    Tr::tr("is a %1 diagram, which cannot be imported. Save the graph as DOT, GraphML or an edge list.")
                        .arg(isPlantUml ? u"PlantUML" : u"Mermaid"));
    }
}

} // namespace

void refuseOtherGraphFormat(const QString& path, Format format, const QString& start, const QString& afterComments) {
    const bool hasNoSign = !statesDirection(format);
    if (hasNoSign) {
        refuseDiagram(path, afterComments);
    } else if (format != Format::GraphMl && format != Format::NetGameSimJson) {
        return;
    }
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"adjlist" || suffix == u"sif") {
        return;
    }
    for (const OtherGraphFormat& other : otherGraphFormats()) {
        if (other.suffixes.contains(suffix) ||
            (!other.sign.isEmpty() &&
             (other.needsComments ? start : afterComments).contains(QRegularExpression(other.sign)))) {
            throw Error({path}, Tr::tr("is in the format %1, which cannot be imported. Save the graph as GraphML, GEXF "
                                       "or an edge list.")
                                    .arg(other.name));
        }
    }
}

void refuseRowsOfNeighbours(const GraphInput& input, const QString& start) {
    static const QRegularExpression lineEnds(R"([\r\n]+)");
    static const QRegularExpression quoted(R"("[^"]*+")");
    static const QRegularExpression separator(R"(\s*[,;\t]\s*)");
    const bool hasSemicolons = start.contains(u';');
    QSet<qsizetype> widths;
    QSet<QString> sources;
    QSet<QString> ends;
    QStringList further;
    qsizetype rows = 0;
    for (QString line : QString(start).replace(quoted, "\"").split(lineEnds, Qt::SkipEmptyParts)) {
        QStringList cells = (hasSemicolons ? line.replace(u',', u'.') : line).split(separator);
        const qsizetype width = cells.size();
        cells.removeAll(QString());
        const auto names = [&](auto fits) { return std::ranges::count_if(cells, fits); };
        if (names(isUsualName) > 1 || names(isSourceColumn) + names(isTargetColumn) > 1) {
            return;
        }
        if (cells.size() > 1) {
            ++rows;
            // A spreadsheet fills up short rows, but a table of edges seldom has more than one blank cell in a row.
            widths << (width - cells.size() > 1 ? cells.size() : width);
            sources << cells[0];
            ends << cells[0] << cells[1];
            further << cells.sliced(2);
        }
    }
    const auto isNumber = [](const QString& text) { return parseNumber(text.toStdString()).has_value(); };
    const bool areWeights = std::ranges::all_of(further, isNumber) && !std::ranges::all_of(ends, isNumber);
    const auto known = std::ranges::count_if(further, [&](const QString& text) { return ends.contains(text); });
    if (widths.size() > 1 && !areWeights && (sources.size() == rows || 2 * known > further.size())) {
        throw Error(
            {input.path},
            adviceFor(Tr::tr("has rows of different lengths, as Gephi's adjacency lists do. If it is one, rename "
                             "it to end in .adjlist. If each row is one edge, set \"Header line\"."),
                      Tr::tr("has rows of different lengths, as Gephi's adjacency lists do. If it is one, rename "
                             "it to end in .adjlist. If each row is one edge, set --header.")));
    }
}

} // namespace lw::graphs
