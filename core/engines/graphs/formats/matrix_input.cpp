#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/first_line.h"
#include "core/engines/graphs/formats/import.h"
#include "core/io/tables/csv_reader.h"

#include <QRegularExpression>
#include <QSet>

namespace lw::graphs {
namespace {

/// Spares an ordinary list of edges a second reading: a matrix is about as wide as it is long, or has a sign of its
/// own.
bool mayBeMatrix(const QString& start) {
    static const QRegularExpression lineEnds(R"([\r\n]+)");
    static const QRegularExpression separator(R"([,;|\t ])");
    static const QRegularExpression ownSign(R"(\A(""|[,;])(?![^\n]*(?i:source|from))|\A[01.,;\s]*+\z)");
    const QStringList lines = start.split(lineEnds, Qt::SkipEmptyParts);
    return start.contains(ownSign) || lines.size() <= lines.value(0).count(separator) + 3;
}

io::Table gridOf(const GraphInput& input, const QString& start) {
    QVariantMap options = input.options;
    options[keys::header] = "none";
    if (formatOf(input.path) == Format::Table || start.contains(u'\t')) {
        return readAnyTable(input.path, options, {}, input.progress);
    }
    io::Table grid(input.path);
    forEachLine(input.text(), [&](std::string_view line, qint64 number) {
        io::Row row{.line = number};
        const Words words = wordsOf(line);
        io::checkColumnCount(std::ssize(words), {input.path, number});
        for (const std::string_view word : words) {
            row.add(int(row.cells.size()), toQString(word));
        }
        grid.append(std::move(row));
    });
    return grid;
}

std::optional<double> numberInCell(const io::Cell& cell) {
    static const QHash<QString, double> truths{{"true", 1}, {"false", 0}};
    const QString text = cell.text.trimmed().replace(u',', u'.');
    if (const auto number = parseNumber(text.toStdString())) {
        return number;
    }
    return truths.contains(text.toLower()) || io::meansNothing(text) ? std::optional(truths.value(text.toLower()))
                                                                     : std::nullopt;
}

/// The rows of a grid's values, in which each column from `first` on belongs to a node.
struct Cells {
    std::span<const io::Row> rows;
    int first = 0;

    auto valuesOf(const io::Row& row) const {
        return std::span(row.cells).subspan(row.cells.front().column < first ? 1 : 0);
    }
    bool areAll(const std::function<bool(const io::Cell&)>& fits) const {
        return std::ranges::all_of(rows, [&](const io::Row& row) { return std::ranges::all_of(valuesOf(row), fits); });
    }
    bool areNumbers() const {
        return areAll([](const io::Cell& cell) { return numberInCell(cell).has_value(); });
    }
    bool areBinary() const {
        return areAll([](const io::Cell& cell) { return numberInCell(cell) == 0 || numberInCell(cell) == 1; });
    }
    bool haveWidth(std::size_t width) const {
        return std::ranges::all_of(rows, [&](const io::Row& row) {
            return row.cells.size() == width && row.cells.back().column == int(width) - 1;
        });
    }

    /// A few weighted edges make a square of numbers too, so a small square has to look like a matrix.
    bool areSquareMatrix() const {
        constexpr std::size_t widestEdge = 4;
        const std::size_t size = rows.size();
        if (size < 3 || !haveWidth(size) || !areNumbers()) {
            return false;
        }
        bool isHollow = true;
        bool hasFractionAsId = false;
        for (std::size_t row = 0; row < size; ++row) {
            isHollow = isHollow && numberInCell(rows[row].cells[row]) == 0;
            hasFractionAsId = hasFractionAsId || std::fmod(*numberInCell(rows[row].cells[0]), 1) != 0;
        }
        return size > widestEdge || isHollow || hasFractionAsId || areBinary();
    }
};

QStringList namesIn(std::span<const io::Cell> cells) {
    return mapped<QStringList>(cells, [](const io::Cell& cell) { return cell.text.trimmed(); });
}

void addCells(const Cells& cells, const QStringList& rowNames, const QStringList& columnNames, const GraphInput& input,
              GraphBuilder& builder) {
    const auto columns = mapped<std::vector<NodeIndex>>(
        columnNames, [&](const QString& name) { return builder.node(name.toStdString()); });
    if (const QSet<NodeIndex> distinct(columns.begin(), columns.end()); distinct.size() < columnNames.size()) {
        throw Error({input.path},
                    Tr::tr("is an adjacency matrix in which two nodes have the same name. Give each node its own."));
    }
    for (qsizetype at = 0; at < rowNames.size(); ++at) {
        input.progress.checkpoint();
        const io::Row& row = cells.rows[std::size_t(at)];
        const NodeIndex source = builder.node(rowNames[at].toStdString());
        for (const io::Cell& cell : cells.valuesOf(row)) {
            const auto column = std::size_t(cell.column - cells.first);
            if (column >= columns.size()) {
                throw Error({input.path, row.line},
                            Tr::tr("this row of the matrix has more values than there are nodes."));
            }
            if (const std::optional<double> number = numberInCell(cell); number != 0) {
                builder.set(Kind::Edge, builder.column(Kind::Edge, "weight"), builder.addEdge(source, columns[column]),
                            number ? Value::ofNumber(*number) : builder.text(cell.text.trimmed().toStdString()));
            }
        }
    }
    input.notes << Tr::tr("%1 was read as an adjacency matrix, with edges from each row's node to each column's.")
                       .arg(input.path);
}

Error notSquare(const GraphInput& input) {
    return {{input.path},
            adviceFor(Tr::tr("looks like a matrix, but its rows and its columns are not the same nodes. If it is a "
                             "table of edges, set \"Source column\" and \"Target column\"."),
                      Tr::tr("looks like a matrix, but its rows and its columns are not the same nodes. If it is a "
                             "table of edges, name its columns with --source and --target."))};
}

bool namesEnds(const QStringList& names) {
    return std::ranges::any_of(names, isSourceColumn) && std::ranges::any_of(names, isTargetColumn);
}

/// Reads a matrix whose rows start with names. The corner may be empty or hold a word, and R leaves it out.
bool readNamedRows(std::span<const io::Row> rows, const GraphInput& input, GraphBuilder& builder) {
    const Cells cells{rows.subspan(1), 1};
    const std::span header(rows[0].cells);
    const bool hasEmptyCorner = header.front().column == 1;
    const auto rowNames = mapped<QStringList>(cells.rows, [](const io::Row& row) { return row.first(0).trimmed(); });
    const bool lacksCorner = !hasEmptyCorner && cells.haveWidth(header.size() + 1);
    const QStringList names = namesIn(header.subspan(hasEmptyCorner || lacksCorner ? 0 : 1));
    const bool areSameNodes = rowNames.size() == names.size() && header.back().column <= names.size() &&
                              QSet(names.begin(), names.end()) == QSet(rowNames.begin(), rowNames.end());
    const bool startsWithWord = !numberInCell(header.front()) || (lacksCorner && names.size() > 2);
    if (areSameNodes && (hasEmptyCorner || (names.size() > 1 && startsWithWord && cells.areNumbers()))) {
        addCells(cells, rowNames, names, input, builder);
        return true;
    }
    const bool isTableOfTicks =
        names.size() > 2 && !numberInCell(header.back()) && !cells.haveWidth(rows.size() - 1) && cells.areBinary();
    if (names.size() > 1 && !namesEnds(names) && (hasEmptyCorner ? cells.areNumbers() : isTableOfTicks)) {
        throw notSquare(input);
    }
    return false;
}

} // namespace

bool readMatrix(const GraphInput& input, const QString& start, GraphBuilder& builder) {
    if (areEndsChosen(input.options) || !isHeaderOpen(input.options) ||
        !(start.startsWith(u"PK") || mayBeMatrix(start))) {
        return false;
    }
    const io::Table grid = gridOf(input, start);
    const auto isComment = [](const io::Row& row) { return row.first(0).startsWith(u'#'); };
    const std::span rows(std::ranges::find_if_not(grid.rows(), isComment), grid.rows().end());
    if (rows.size() < 2) {
        return false;
    }
    if (readNamedRows(rows, input, builder)) {
        return true;
    }
    if (Cells{rows}.areSquareMatrix()) {
        QStringList numbers;
        while (numbers.size() < std::ssize(rows)) {
            numbers << QString::number(numbers.size());
        }
        addCells({rows}, numbers, numbers, input, builder);
        return true;
    }
    const QStringList names = namesIn(rows[0].cells);
    if (const Cells below{rows.subspan(1)};
        names.size() == std::ssize(below.rows) && !namesEnds(names) && below.areSquareMatrix()) {
        addCells(below, names, names, input, builder);
        return true;
    }
    if (rows.size() > 2 && rows[0].cells.size() > 2 && Cells{rows}.areBinary()) {
        throw notSquare(input);
    }
    return false;
}

} // namespace lw::graphs
