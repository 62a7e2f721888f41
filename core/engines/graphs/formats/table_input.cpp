#include "core/base/tr.h"
#include "core/engines/graphs/formats/first_line.h"
#include "core/engines/graphs/formats/import.h"
#include "core/io/tables/column_spelling.h"
#include "core/io/tables/spreadsheet_traces.h"

namespace lw::graphs {
namespace {

bool isIdColumn(const QString& name) {
    return QStringList{"id", "nodeid", "node", "vertex", "key"}.contains(foldedName(name));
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
    const QString id = table.shown(row, column).trimmed();
    if (id.isEmpty()) {
        throw Error(table.locationOf(row),
                    Tr::tr("the column \"%1\" is empty in this row. Fill it in, or remove the row.")
                        .arg(table.columns()[column]));
    }
    io::refuseSpoiltId(id, table.locationOf(row));
    return builder.node(id.toStdString());
}

/// The spelling of each column of attributes; those of ids have none. What the table itself leaves in doubt stays as it
/// is written, because the comparison with the other version tells more.
using AttributeSpellings = std::vector<std::optional<io::ColumnSpelling>>;

AttributeSpellings settleAttributes(io::Table& table, std::span<const int> idColumns, const QVariantMap& options) {
    AttributeSpellings spellings;
    for (const io::ColumnSpelling& spelling : io::settleColumns(table, options)) {
        const int column = int(spellings.size());
        if (std::ranges::count(idColumns, column) > 0) {
            spellings.emplace_back();
        } else if (spelling.isRespelt() && spelling.basis != io::ColumnSpelling::Basis::Separator) {
            spellings.emplace_back(spelling);
            table.notes << spelling.noteOn(table.columns()[column]);
        } else {
            spellings.emplace_back(io::ColumnSpelling());
        }
    }
    return spellings;
}

void copyCells(const io::Table& table, const io::Row& row, const AttributeSpellings& spellings, Kind kind, Index item,
               GraphBuilder& builder) {
    for (const io::Cell& cell : row.cells) {
        if (const auto& spelling = spellings[std::size_t(cell.column)]) {
            builder.set(kind, builder.column(kind, table.columns()[cell.column]), item,
                        builder.numberOrText(spelling->plain(cell.text).toStdString()));
        }
    }
}

void passOnNotes(const io::Table& table, const GraphInput& input) {
    for (const QString& note : table.notes) {
        input.notes << Tr::tr("%1: %2").arg(input.path, note);
    }
}

/// Reads the table again without a header, if the line that was taken for one is data.
void settleHeader(io::Table& table, const GraphInput& input, int idColumns, const KnownNode& isKnownNode) {
    if (!isHeaderOpen(input.options) || table.columns().value(0) == u"Column 1" || table.columns().size() < idColumns) {
        return;
    }
    if (isHeaderData(table, idColumns, isKnownNode)) {
        QVariantMap options = input.options;
        options[keys::header] = "none";
        table = readAnyTable(input.path, options, {}, input.progress);
    }
}

/// Whether a file of edges has the id, apart from in a line that may be its header.
bool mentions(const GraphInput& edges, const QString& id) {
    if (formatOf(edges.path) == Format::EdgeList) {
        GraphBuilder builder(edges.path);
        readEdgeList(edges, builder);
        return builder.graph().ids.find(id) != none;
    }
    const io::Table table = readAnyTable(edges.path, edges.options, {}, edges.progress);
    return std::ranges::any_of(table.rows(), [&](const io::Row& row) {
        return std::ranges::any_of(row.cells, [&](const io::Cell& cell) { return cell.text.trimmed() == id; });
    });
}

} // namespace

bool isSourceColumn(const QString& name) {
    return QStringList{"source", "sourceid", "sourcenode", "from", "fromnode", "fromnodeid", "src", "node1"}.contains(
        foldedName(name));
}

bool isTargetColumn(const QString& name) {
    return QStringList{"target", "targetid", "targetnode", "to", "tonode", "tonodeid", "dst", "destination", "node2"}
        .contains(foldedName(name));
}

void readEdgeTable(const GraphInput& input, GraphBuilder& builder) {
    const auto isKnown = [&](const QString& name) {
        return isSourceColumn(name) || isTargetColumn(name) || input.options.values().contains(name);
    };
    io::Table table = readAnyTable(input.path, input.options, isKnown, input.progress);
    int source = columnFor(table, input, "source", isSourceColumn);
    int target = columnFor(table, input, "target", isTargetColumn);
    if ((source == io::noColumn || target == io::noColumn) && !areEndsChosen(input.options)) {
        settleHeader(table, input, 2, [&](const QString& id) { return builder.graph().ids.find(id) != none; });
        source = columnFor(table, input, "source", isSourceColumn);
        target = columnFor(table, input, "target", isTargetColumn);
    }
    if (source == io::noColumn && target == io::noColumn && table.columns().size() >= 2) {
        source = 0;
        target = 1;
        table.notes << Tr::tr("Edges were read as going from the column \"%1\" to the column \"%2\".")
                           .arg(table.columns()[0], table.columns()[1]);
    }
    if (source == io::noColumn || target == io::noColumn || source == target) {
        throw Error({input.path}, adviceFor(Tr::tr("needs a source column and a target column. Set \"Source column\" "
                                                   "and \"Target column\". Its columns are: %1."),
                                            Tr::tr("needs a source column and a target column. Name them with --source "
                                                   "and --target. Its columns are: %1."))
                                      .arg(io::excerpt(table.columns().join(", "))));
    }
    dropUnitsRow(table, std::array{source, target});
    const AttributeSpellings spellings = settleAttributes(table, std::array{source, target}, input.options);
    const bool hasTotals = io::endsWithTotals(table);
    for (const io::Row& row : table.rows()) {
        if (hasTotals && &row == &table.rows().back() && (row.first(source).isEmpty() || row.first(target).isEmpty())) {
            table.notes << io::noteOnTotals(row);
            break;
        }
        const NodeIndex from = nodeInCell(table, row, source, builder);
        const EdgeIndex edge = builder.addEdge(from, nodeInCell(table, row, target, builder));
        copyCells(table, row, spellings, Kind::Edge, edge, builder);
    }
    if (const int numbers = table.find("id"); numbers != io::noColumn && numbers != source && numbers != target) {
        builder.attribute(Kind::Edge, builder.column(Kind::Edge, table.columns()[numbers])).isIncidental = true;
    }
    passOnNotes(table, input);
}

void readNeighbourTable(const GraphInput& input, GraphBuilder& builder) {
    QVariantMap options = input.options;
    options[keys::header] = "none";
    const io::Table table = readAnyTable(input.path, options, {}, input.progress);
    for (const io::Row& row : table.rows()) {
        const NodeIndex source = nodeInCell(table, row, 0, builder);
        for (const io::Cell& cell : std::span(row.cells).subspan(1)) {
            builder.addEdge(source, builder.node(cell.text.trimmed().toStdString()));
        }
    }
}

void readNodeTable(const GraphInput& input, const GraphInput& edges, GraphBuilder& builder) {
    const auto isKnown = [&](const QString& name) { return isIdColumn(name) || name == input.options.value(keys::id); };
    io::Table table = readAnyTable(input.path, input.options, isKnown, input.progress);
    int id = columnFor(table, input, "id", isIdColumn);
    if (id == io::noColumn) {
        settleHeader(table, input, 1, [&](const QString& name) { return mentions(edges, name); });
        id = 0;
        table.notes << Tr::tr("The ids were taken from the column \"%1\".").arg(table.columns().value(0));
    }
    dropUnitsRow(table, std::array{id});
    const AttributeSpellings spellings = settleAttributes(table, std::array{id}, input.options);
    for (const io::Row& row : table.rows()) {
        if (&row == &table.rows().back() && row.cells.size() > 1 && io::isTotalLabel(row.first(id)) &&
            !mentions(edges, row.first(id).trimmed())) {
            table.notes << io::noteOnTotals(row);
            break;
        }
        const Index count = builder.graph().ids.size();
        if (nodeInCell(table, row, id, builder) != count) {
            throw repeatedId(table.locationOf(row), row.first(id));
        }
        copyCells(table, row, spellings, Kind::Node, count, builder);
    }
    passOnNotes(table, input);
}

} // namespace lw::graphs
