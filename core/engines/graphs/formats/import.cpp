#include "core/engines/graphs/formats/import.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/first_line.h"
#include "core/engines/graphs/formats/id_spellings.h"
#include "core/engines/graphs/formats/node_names.h"
#include "core/engines/graphs/formats/readers.h"
#include "core/io/input/input_file.h"
#include "core/io/input/other_formats.h"
#include "core/io/tables/csv_reader.h"
#include "core/io/xlsx/xlsx_workbook.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lw::graphs {
namespace {

constexpr qint64 startBytes = 64 * 1024;

QByteArray startOf(const QString& path) {
    // NetGameSim's JSON may be larger than the files that openFile() takes, which has the words for any other trouble.
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.size() > 0) {
        return file.read(startBytes);
    }
    io::openFile(path);
    throw Error({path},
                Tr::tr("is not a regular file (it may be a pipe or a device). Save its content to a file first."));
}

QString textOf(const QByteArray& start) {
    return QStringDecoder(QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8))(start);
}

QString afterComments(const QByteArray& start) {
    static const QRegularExpression comments(R"((?s)\A(\s+|/\*.*?\*/|(//|#|%|```)[^\r\n]*)++)");
    return textOf(start).remove(comments);
}

/// Makes the sign of a JSON object that has such a member at its top level.
QRegularExpression withMember(const QString& member) {
    return QRegularExpression(R"re((?(DEFINE)(?<text>"(?:[^"\\]++|\\.)*+"))re"
                              R"re((?<nest>[\[{](?:[^"\[\]{}]++|(?&text)|(?&nest))*+[\]}])))re"
                              R"re(\A\{(?:[^"\[\]{}]++|(?&text)|(?&nest))*?)re" +
                              member);
}

void readEdgesOfTable(const GraphInput& input, GraphBuilder& builder) {
    if (input.path.endsWith(u".adjlist", Qt::CaseInsensitive)) {
        readNeighbourTable(input, builder);
        return;
    }
    const QByteArray start = startOf(input.path);
    if (!start.startsWith("PK\x03\x04") && isHeaderOpen(input.options) && !areEndsChosen(input.options)) {
        // The last line may be cut short.
        refuseRowsOfNeighbours(input,
                               afterComments(start.size() < startBytes ? start : start.left(start.lastIndexOf('\n'))));
    }
    readEdgeTable(input, builder);
}

template <void (*ReadEdges)(const GraphInput&, GraphBuilder&)>
Graph readEdgesAndNodes(const GraphInput& input) {
    GraphBuilder builder(input.path);
    if (!input.nodeTable.isEmpty()) {
        readNodeTable({input.nodeTable, input.options, input.progress, input.notes}, input, builder);
    }
    const Index listed = builder.graph().ids.size();
    const bool listsNeighbours = QStringList{"adjlist", "sif"}.contains(QFileInfo(input.path).suffix().toLower());
    if (listsNeighbours || !readMatrix(input, afterComments(startOf(input.path)), builder)) {
        ReadEdges(input, builder);
    }
    refuseDecimalIds(input.path, builder.graph(), builder.graph());
    if (!input.nodeTable.isEmpty() && builder.graph().ids.size() > listed) {
        input.notes << Tr::plural("%1: %Ln {node is not in the node table and has|nodes are not in the node table and "
                                  "have} no attributes ({its id is|the first is} \"%2\").",
                                  qint64(builder.graph().ids.size() - listed))
                           .arg(input.path, io::excerpt(builder.graph().id(listed)));
    }
    // Gephi's tables say it in every row.
    const Attribute* type = builder.graph().attribute(Kind::Edge, u"type");
    const bool isUndirected =
        type && std::ranges::all_of(type->values, [&](Value value) {
            return toQString(builder.graph().spelling(value)).compare(u"undirected", Qt::CaseInsensitive) == 0;
        });
    if (isUndirected) {
        input.notes << Tr::tr("%1: the column \"%2\" says that the edges are undirected.").arg(input.path, type->name);
    }
    return builder.finish(!isUndirected);
}

Graph refuseShards(const GraphInput& input) {
    throw Error(
        {input.path},
        Tr::tr(
            "is a shard file, which already contains both versions. Do not combine it with files in other formats."));
}

Graph refuseGolden(const GraphInput& input) {
    throw Error({input.path},
                adviceFor(Tr::tr("is a NetGameSim golden file, not a graph. Import it as \"True links\"."),
                          Tr::tr("is a NetGameSim golden file, not a graph. Give it with --truth.")));
}

/// A row of the table of formats. A file is told by its first bytes, or else by its text, or else by its ending.
struct ImportFormat {
    Format format{};
    QString (*name)() = nullptr;
    QByteArray firstBytes;
    /// This is looked for in the start of the text, after any comments.
    std::optional<QRegularExpression> text;
    QStringList tellingSuffixes;
    /// These are usual too, but say nothing about the content.
    QStringList otherSuffixes;
    bool statesDirection = true;
    Graph (*read)(const GraphInput& input) = nullptr;
};

/// If the signs of several rows fit, the first row wins.
const std::vector<ImportFormat>& importFormats() {
    static const std::vector<ImportFormat> formats{
        {.format = Format::Ngs,
         .name = [] { return Tr::tr("NetGameSim binary"); },
         .firstBytes = "\xAC\xED",
         .otherSuffixes = {"ngs", "perturbed"},
         .read = readNgs},
        {.format = Format::Dot,
         .name = [] { return Tr::tr("DOT"); },
         .text = QRegularExpression(R"((?i)\A(strict\s+)?(di)?graph\b\s*("(\\.|[^"\\])*"|[^\s{\[,;]+)?\s*\{)"),
         .tellingSuffixes = {"dot", "gv"},
         .read = readDot},
        {.format = Format::Gml,
         .name = [] { return Tr::tr("GML"); },
         .text = QRegularExpression(R"((\A|\n)\s*graph\s*\[)"),
         .tellingSuffixes = {"gml"},
         .read = readGml},
        {.format = Format::Shards,
         .name = [] { return Tr::tr("shards"); },
         .text = QRegularExpression(R"(\A[|\s]*\([^(),|\s]+, [^(),|\s]+, [^,]+, List\()"),
         .otherSuffixes = {"shards"},
         .read = refuseShards},
        {.format = Format::Golden,
         .name = [] { return Tr::tr("golden YAML"); },
         .text = QRegularExpression(R"(\A(---\s*)?(Nodes|Edges):\s)"),
         .read = refuseGolden},
        {.format = Format::Pajek,
         .name = [] { return Tr::tr("Pajek"); },
         .text = QRegularExpression(R"((?i)\A\*(network|vertices)\b)"),
         .otherSuffixes = {"net", "paj"},
         .read = readPajek},
        {.format = Format::CytoscapeJson,
         .name = [] { return Tr::tr("Cytoscape JSON"); },
         .text = withMember(R"re("elements"\s*:\s*(\{\s*"(nodes|edges)"|\[\s*\{\s*"(data|group|position|classes)"))re"
                            R"re(|\A\[\s*\{\s*("group"\s*:\s*"(nodes|edges)"|"data"\s*:\s*\{\s*"(id|source)"))re"),
         .otherSuffixes = {"cyjs"},
         .read = readNodeLinkJson},
        {.format = Format::NodeLinkJson,
         .name = [] { return Tr::tr("node-link JSON"); },
         .text = withMember(R"re(("nodes"\s*:\s*\[|"(links|edges)"\s*:\s*\[\s*\{[^{}]*"source"\s*:))re"),
         .read = readNodeLinkJson},
        {.format = Format::NetGameSimJson,
         .name = [] { return Tr::tr("NetGameSim JSON"); },
         .text = QRegularExpression(R"(\A(\[\s*[\[{\]"]|\{))"),
         .otherSuffixes = {"json"},
         .read = readNetGameSimJson},
        {.format = Format::Gexf,
         .name = [] { return Tr::tr("GEXF"); },
         .text = QRegularExpression(R"((?s)\A(<!--.*?-->\s*|<[?!][^>]*>\s*)*+<(\w+:)?gexf\b)"),
         .otherSuffixes = {"gexf"},
         .read = readGexf},
        {.format = Format::GraphMl,
         .name = [] { return Tr::tr("GraphML"); },
         .text = QRegularExpression(R"(\A<)"),
         .otherSuffixes = {"graphml", "xml"},
         .read = readGraphMl},
        {.format = Format::Table,
         .name = [] { return Tr::tr("table"); },
         .firstBytes = "PK\x03\x04",
         .tellingSuffixes = {"csv", "tsv"},
         .otherSuffixes = {"xlsx"},
         .statesDirection = false,
         .read = readEdgesAndNodes<readEdgesOfTable>},
        {.format = Format::EdgeList,
         .name = [] { return Tr::tr("edge list"); },
         .tellingSuffixes = {"sif"},
         .otherSuffixes = {"edges", "edgelist", "adjlist", "txt"},
         .statesDirection = false,
         .read = readEdgesAndNodes<readEdgeList>},
    };
    return formats;
}

const ImportFormat& rowOf(Format format) {
    return *std::ranges::find(importFormats(), format, &ImportFormat::format);
}

struct ReadFile {
    Format format{};
    Graph graph;
    /// This is the attribute that holds the true ids, if one does.
    QString names;
};

ReadFile readFile(const GraphFile& file, const QVariantMap& options, QStringList& notes, const Progress& progress) {
    const Format format = formatOf(file.path);
    if (!file.nodeTable.isEmpty() && statesDirection(format)) {
        throw Error({file.nodeTable},
                    Tr::tr("a node table can only be used with an edge list or an edge table. Leave it out."));
    }
    const QByteArray start = startOf(file.path);
    refuseOtherGraphFormat(file.path, format, textOf(start), afterComments(start));
    ReadFile read{format, rowOf(format).read({file.path, options, progress, notes, file.nodeTable})};
    if (read.graph.ids.size() == 0) {
        throw Error({file.path}, Tr::tr("contains no nodes. Export it again."));
    }
    read.names = attributeWithIds(read.graph, format);
    return read;
}

Graph named(ReadFile& read, bool takesNames) {
    if (takesNames) {
        takeIdsFrom(read.graph, read.names);
    }
    return std::move(read.graph);
}

BySide<SharedGraph> readShardFiles(const BySide<GraphFile>& files, const QVariantMap& options, QStringList& notes,
                                   const Progress& progress) {
    BySide<GraphBuilder> builders{GraphBuilder(files.original.path), GraphBuilder(files.original.path)};
    for (const Side side : sides) {
        if (!files[side].path.isEmpty()) {
            readShards({files[side].path, options, progress, notes}, builders);
        }
    }
    return {std::make_shared<const Graph>(builders.original.finish(true)),
            std::make_shared<const Graph>(builders.perturbed.finish(true))};
}

} // namespace

Format formatOf(const QString& path) {
    io::refuseOtherFormat(path);
    const QByteArray start = startOf(path);
    const QString text = afterComments(start);
    const QString suffix = QFileInfo(path).suffix().toLower();
    const std::array<std::function<bool(const ImportFormat&)>, 3> signs{
        [&](const ImportFormat& row) { return !row.firstBytes.isEmpty() && start.startsWith(row.firstBytes); },
        [&](const ImportFormat& row) { return row.text && text.contains(*row.text); },
        [&](const ImportFormat& row) { return row.tellingSuffixes.contains(suffix); }};
    for (const auto& fits : signs) {
        if (const auto row = std::ranges::find_if(importFormats(), fits); row != importFormats().end()) {
            return row->format;
        }
    }
    // A table is in Markdown, or has separators in its first line or, below a title, in the next three.
    static const QRegularExpression table(
        R"(\A(\||[^\r\n{]*[,;]|[^\r\n]*+([\r\n]++[^\r\n{\t,;]*+[,;][^\r\n\t]*+){3}))");
    return text.contains(table) ? Format::Table : Format::EdgeList;
}

QString nameOf(Format format) {
    return rowOf(format).name();
}

bool statesDirection(Format format) {
    return rowOf(format).statesDirection;
}

QStringList importSuffixes() {
    QStringList suffixes;
    for (const ImportFormat& row : importFormats()) {
        suffixes << row.tellingSuffixes << row.otherSuffixes;
    }
    return suffixes;
}

Parameters readingOptions() {
    const auto column = [](const QString& key, const QString& label, const QString& help) {
        return Parameter{.key = key, .label = label, .help = help, .byDefault = QString()};
    };
    return {column(keys::source, Tr::tr("Source column"),
                   Tr::tr("The column of an edge table with the id of the node that each edge starts at.")),
            column(keys::target, Tr::tr("Target column"),
                   Tr::tr("The column of an edge table with the id of the node that each edge points to.")),
            column(keys::id, Tr::tr("Id column"),
                   Tr::tr("The column that contains the ids, in a node table or an export of requirements.")),
            io::encodingOption(),
            io::separatorOption(),
            io::headerOption(),
            io::sheetOption()};
}

io::Table readAnyTable(const QString& path, const QVariantMap& options, const io::KnownColumn& isKnown,
                       const Progress& progress) {
    return (startOf(path).startsWith("PK\x03\x04") ? io::readXlsx : io::readCsv)(path, options, isKnown, progress);
}

Graph readGraph(const GraphFile& file, const QVariantMap& options, QStringList& notes, const Progress& progress) {
    ReadFile read = readFile(file, options, notes, progress);
    return named(read, !read.names.isEmpty());
}

BySide<SharedGraph> readGraphs(const BySide<GraphFile>& files, const QVariantMap& options, QStringList& notes,
                               const Progress& progress) {
    if (formatOf(files.original.path) == Format::Shards) {
        return readShardFiles(files, options, notes, progress);
    }
    if (files.perturbed.path.isEmpty()) {
        throw Error({files.original.path},
                    Tr::tr("contains only one graph. A trace needs two: the old and the new version."));
    }
    BySide<ReadFile> read;
    BySide<QStringList> ownNotes;
    // The two files take about as long, so one of them reports for both.
    parallelFor(2, 1, progress.quiet(), [&](const Chunk& chunk) {
        const Side side = sides.at(chunk.begin);
        read[side] =
            readFile(files[side], options, ownNotes[side], side == Side::Original ? progress : progress.quiet());
    });
    // Two files of one format name their nodes in one way.
    const bool disagree = read.original.format == read.perturbed.format && read.original.names != read.perturbed.names;
    BySide<SharedGraph> graphs;
    for (const Side side : sides) {
        graphs[side] = std::make_shared<const Graph>(named(read[side], !disagree && !read[side].names.isEmpty()));
    }
    for (const auto& [side, other] : {std::pair(Side::Original, Side::Perturbed), {Side::Perturbed, Side::Original}}) {
        refuseDecimalIds(files[side].path, *graphs[side], *graphs[other]);
    }
    notes << ownNotes.original << ownNotes.perturbed;
    return graphs;
}

} // namespace lw::graphs
