#include "core/base/tr.h"
#include "core/graphs/formats/import.h"
#include "core/graphs/formats/readers.h"

#include <QRegularExpression>

namespace lw::graphs {
namespace {

QString folded(const QString& name) {
    static const QRegularExpression notLetters("[^\\p{L}\\d]");
    return name.toLower().remove(notLetters);
}

bool isIdColumn(const QString& name) {
    return QStringList{"id", "nodeid", "node", "vertex", "key"}.contains(folded(name));
}

/// The column that the option names, or else the first whose name fits, or noColumn.
int columnFor(const io::Table& table, const GraphInput& input, const char* option, const io::KnownColumn& fits) {
    const QString chosen = input.options.value(option).toString();
    if (chosen.isEmpty()) {
        const auto found = std::ranges::find_if(table.columns(), fits);
        return found == table.columns().end() ? io::noColumn : int(found - table.columns().begin());
    }
    if (table.find(chosen) == io::noColumn) {
        throw Error(
            {table.file()},
            Tr::tr("has no column \"%1\". Its columns are: %2.").arg(chosen, io::excerpt(table.columns().join(", "))));
    }
    return table.find(chosen);
}

NodeIndex nodeInCell(const io::Table& table, const io::Row& row, int column, GraphBuilder& builder) {
    const QString id = row.first(column).trimmed();
    if (id.isEmpty()) {
        throw Error(table.locationOf(row),
                    Tr::tr("has nothing under \"%1\". Fill it in, or remove the row.").arg(table.columns()[column]));
    }
    return builder.node(id.toStdString());
}

void copyCells(const io::Table& table, const io::Row& row, std::span<const int> skipped, Kind kind, Index item,
               GraphBuilder& builder) {
    for (const io::Cell& cell : row.cells) {
        if (std::ranges::count(skipped, cell.column) == 0) {
            builder.set(kind, builder.column(kind, table.columns()[cell.column]), item,
                        builder.numberOrText(cell.text.trimmed().toStdString()));
        }
    }
}

void passOnNotes(const io::Table& table, const GraphInput& input) {
    for (const QString& note : table.notes) {
        input.notes << Tr::tr("%1: %2").arg(input.path, note);
    }
}

/// Whether what was taken for the names of the first two columns is also among their values.
bool hasEdgeForHeader(const io::Table& table) {
    const QStringList names = table.columns().mid(0, 2);
    return std::ranges::any_of(table.rows(), [&](const io::Row& row) {
        return names.contains(row.first(0).simplified()) || names.contains(row.first(1).simplified());
    });
}

bool isHeaderOpen(const GraphInput& input) {
    return io::headerOption().valueIn(input.options).toString().compare(u"auto", Qt::CaseInsensitive) == 0;
}

/// Unknown names cannot be told from ids that occur only once.
void warnOfGuessedHeader(io::Table& table, const GraphInput& input) {
    if (isHeaderOpen(input) && table.columns().value(0) != u"Column 1") {
        table.notes << Tr::tr("The line \"%1\" is taken to name the columns, and is not read as data. If it is data, "
                              "set the \"header\" option to none.")
                           .arg(io::excerpt(table.columns().join(", ")));
    }
}

std::vector<std::string_view> wordsOf(std::string_view line) {
    const char* const blanks = line.find('\t') == std::string_view::npos ? " " : "\t";
    std::vector<std::string_view> words;
    for (line = trimmed(line); !line.empty() && line.front() != '#' && (line.front() != '%' || !words.empty());) {
        // networkx ends a line with a dictionary, which stays whole.
        const bool isDictionary = words.size() >= 2 && line.front() == '{';
        const std::size_t length = std::min(line.size(), isDictionary ? line.size() : line.find_first_of(blanks));
        words.push_back(trimmed(line.substr(0, length)));
        line = trimmed(line.substr(length));
    }
    return words;
}

} // namespace

bool isSourceColumn(const QString& name) {
    return QStringList{"source", "sourceid", "sourcenode", "from", "fromnode", "fromnodeid", "src", "node1"}.contains(
        folded(name));
}

bool isTargetColumn(const QString& name) {
    return QStringList{"target", "targetid", "targetnode", "to", "tonode", "tonodeid", "dst", "destination", "node2"}
        .contains(folded(name));
}

void readEdgeList(const GraphInput& input, GraphBuilder& builder) {
    QStringList names{"source", "target", "weight"};
    const std::string text = input.text();
    if (text.starts_with("%%MatrixMarket") || text.starts_with('*') || text.find('\0') != std::string::npos) {
        throw Error({input.path},
                    Tr::tr("is in no format that holds a graph here. Export it as GraphML or an edge list."));
    }
    forEachLine(text, [&](std::string_view line, qint64 number) {
        const std::vector<std::string_view> words = wordsOf(line);
        if (words.size() >= 2 && builder.graph().edges.empty() && isSourceColumn(toQString(words[0])) &&
            isTargetColumn(toQString(words[1]))) {
            names.clear();
            std::ranges::transform(words, std::back_inserter(names), toQString);
            return;
        }
        io::checkColumnCount(std::ssize(words), {input.path, number});
        const NodeIndex source = words.empty() ? none : builder.node(words[0]);
        const EdgeIndex edge = words.size() < 2 ? none : builder.addEdge(source, builder.node(words[1]));
        for (std::size_t at = 2; at < words.size(); ++at) {
            const QString name = names.value(qsizetype(at), QStringLiteral("Column %1").arg(at + 1));
            builder.set(Kind::Edge, builder.column(Kind::Edge, name), edge,
                        builder.numberOrText(words[at] == "{}" ? "" : words[at]));
        }
    });
}

void readEdgeTable(const GraphInput& input, GraphBuilder& builder) {
    const auto isKnown = [&](const QString& name) {
        return isSourceColumn(name) || isTargetColumn(name) || input.options.values().contains(name);
    };
    io::Table table = readAnyTable(input.path, input.options, isKnown, input.progress);
    int source = columnFor(table, input, "source", isSourceColumn);
    int target = columnFor(table, input, "target", isTargetColumn);
    if (source == io::noColumn && target == io::noColumn && table.columns().size() >= 2) {
        if (isHeaderOpen(input) && hasEdgeForHeader(table)) {
            QVariantMap options = input.options;
            options["header"] = "none";
            table = readAnyTable(input.path, options, isKnown, input.progress);
        }
        warnOfGuessedHeader(table, input);
        source = 0;
        target = 1;
        table.notes
            << Tr::tr("Edges are read as going from \"%1\" to \"%2\".").arg(table.columns()[0], table.columns()[1]);
    }
    if (source == io::noColumn || target == io::noColumn || source == target) {
        throw Error({input.path},
                    Tr::tr("needs a column for sources and one for targets. Name them with the \"source\" "
                           "and \"target\" options. Its columns are: %1.")
                        .arg(io::excerpt(table.columns().join(", "))));
    }
    for (const io::Row& row : table.rows()) {
        const NodeIndex from = nodeInCell(table, row, source, builder);
        const EdgeIndex edge = builder.addEdge(from, nodeInCell(table, row, target, builder));
        copyCells(table, row, std::array{source, target}, Kind::Edge, edge, builder);
    }
    if (const int numbers = table.find("id"); numbers != io::noColumn && numbers != source && numbers != target) {
        builder.attribute(Kind::Edge, builder.column(Kind::Edge, table.columns()[numbers])).isIncidental = true;
    }
    passOnNotes(table, input);
}

void readNodeTable(const GraphInput& input, GraphBuilder& builder) {
    const auto isKnown = [&](const QString& name) { return isIdColumn(name) || name == input.options.value("id"); };
    io::Table table = readAnyTable(input.path, input.options, isKnown, input.progress);
    int id = columnFor(table, input, "id", isIdColumn);
    if (id == io::noColumn) {
        warnOfGuessedHeader(table, input);
        id = 0;
        table.notes << Tr::tr("Ids are read from \"%1\".").arg(table.columns().value(0));
    }
    for (const io::Row& row : table.rows()) {
        const Index count = builder.graph().ids.size();
        if (nodeInCell(table, row, id, builder) != count) {
            throw Error(table.locationOf(row),
                        Tr::tr("two nodes have the id \"%1\". Give each its own.").arg(io::excerpt(row.first(id))));
        }
        copyCells(table, row, std::array{id}, Kind::Node, count, builder);
    }
    passOnNotes(table, input);
}

} // namespace lw::graphs
