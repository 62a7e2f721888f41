#include "core/io/table_header.h"

#include "core/base/tr.h"
#include "core/io/spreadsheet_traces.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace lw::io {
namespace {

constexpr std::size_t rowsSearchedForHeader = 30;
constexpr qsizetype longestColumnName = 100;

int countKnownNames(const Row& row, const KnownColumn& isKnown) {
    QSet<QString> names;
    for (const Cell& cell : row.cells) {
        if (isKnown && cell.text.size() <= longestColumnName && isKnown(cell.text)) {
            names.insert(cell.text);
        }
    }
    return int(names.size());
}

/// A sentence, or a value such as REQ-1 above REQ-2, is data and no column's name.
bool looksLikeData(const Row& row, const Row* below) {
    static const QRegularExpression digits("\\d+");
    static const QRegularExpression sentence("(\\S+\\s+){4}\\S+\\.\\s*$|(\\S+\\s+){8}");
    const auto shape = [](QString text) { return text.replace(digits, "0"); };
    return std::ranges::any_of(row.cells, [&](const Cell& cell) {
        if (cell.text.size() > longestColumnName || cell.text.contains(sentence)) {
            return true;
        }
        return below && cell.text.contains(digits) && shape(cell.text) == shape(below->first(cell.column));
    });
}

/// The header's place among the grid's rows, or none if the table has no header.
std::optional<std::size_t> chooseHeader(const Table& grid, const QString& choice, const KnownColumn& isKnown) {
    const std::vector<Row>& rows = grid.rows();
    if (choice.compare(u"none", Qt::CaseInsensitive) == 0) {
        return std::nullopt;
    }
    if (choice.compare(u"auto", Qt::CaseInsensitive) == 0) {
        const Header header = likeliestHeader(grid, isKnown);
        const Row* below = header.row + 1 < rows.size() ? &rows[header.row + 1] : nullptr;
        const bool isData = header.knownNames < 2 && looksLikeData(rows[header.row], below) &&
                            (header.knownNames == 0 || header.row > 0);
        return isData ? std::nullopt : std::optional(header.row);
    }
    const auto row = std::ranges::find(rows, choice.toLongLong(), &Row::line);
    if (row == rows.end()) {
        throw Error(
            {grid.file()},
            adviceFor(Tr::tr("no row starts on line %1. Choose another line under \"Header line\"."),
                      Tr::tr("--header must be auto, none, or the number of a line on which a row starts, not \"%1\"."))
                .arg(choice));
    }
    return std::size_t(row - rows.begin());
}

/// The table's column for each position in the grid.
std::vector<int> addColumns(Table& table, const Row& header, std::span<const Row> body) {
    QStringList names;
    const auto nameOnce = [&](int position, const auto& makeName) {
        names.resize(std::max<qsizetype>(names.size(), position + 1));
        if (names[position].isEmpty()) {
            names[position] = makeName();
        }
    };
    for (const Cell& cell : header.cells) {
        if (cell.text.contains(QChar(0))) {
            throw Error(
                table.locationOf(header),
                adviceFor(
                    Tr::tr("is not a text table. If it is in UTF-16, choose UTF-16LE or UTF-16BE under \"Encoding\"."),
                    Tr::tr("is not a text table. If it is in UTF-16, set --encoding to UTF-16LE or UTF-16BE.")));
        }
        nameOnce(cell.column, [&] { return cell.text.simplified().normalized(QString::NormalizationForm_C); });
    }
    for (const Row& row : body) {
        for (const Cell& cell : row.cells) {
            // Not translated: a stored mapping names its columns.
            nameOnce(cell.column, [&] { return QStringLiteral("Column %1").arg(cell.column + 1); });
        }
    }
    return mapped<std::vector<int>>(
        names, [&](const QString& name) { return name.isEmpty() ? noColumn : table.column(name); });
}

/// A code fence, or the rule below the header of a Markdown table.
bool isMarkup(const Row& row) {
    static const QRegularExpression rule(R"(\A:?-{3,}:?\z)");
    const QString& first = row.cells.front().text;
    if (row.cells.size() == 1) {
        return first.startsWith(u'`') && isCodeFence(first.toStdString());
    }
    return first.contains(u"---") &&
           std::ranges::all_of(row.cells, [](const Cell& cell) { return cell.text.contains(rule); });
}

Table withoutMarkup(Table grid) {
    if (std::ranges::any_of(grid.rows(), isMarkup)) {
        for (Row& row : grid.takeRows()) {
            grid.append(isMarkup(row) ? Row() : std::move(row));
        }
    }
    return grid;
}

/// Where files were joined, a byte-order mark keeps the quotes of the first name from being taken as such.
bool repeats(const Row& row, const Row& header) {
    return std::ranges::equal(row.cells, header.cells, [](const Cell& cell, const Cell& name) {
        return cell == name || (cell.column == 0 && cell.text.startsWith(u'"') && cell.text == u'"' + name.text + u'"');
    });
}

} // namespace

Parameter headerOption() {
    return {.key = keys::header,
            .label = Tr::tr("Header line"),
            .help = Tr::tr("The number of the line that contains the column names, or none if the table has no header. "
                           "By default (auto) it is detected."),
            .byDefault = "auto"};
}

Header likeliestHeader(const Table& grid, const KnownColumn& isKnown) {
    const auto top = std::span(grid.rows()).first(std::min(grid.rows().size(), rowsSearchedForHeader));
    std::size_t widest = 0;
    for (const Row& row : top) {
        widest = std::max(widest, row.cells.size());
    }
    Header best;
    std::optional<std::size_t> firstWide;
    for (std::size_t at = 0; at < top.size(); ++at) {
        const std::size_t width = top[at].cells.size();
        const int known = countKnownNames(top[at], isKnown);
        // One known word proves little: it may be a value, or a label such as "Created" in a block above the table.
        const bool counts = known > 1 || (!firstWide && (width * 2 > widest || (width == 1 && at == 0)));
        if (counts && known > best.knownNames) {
            best = {.row = at, .knownNames = known};
        }
        if (!firstWide && width * 4 >= widest * 3) {
            firstWide = at;
        }
    }
    return best.knownNames > 0 ? best : Header{.row = *firstWide};
}

Table withNamedColumns(Table grid, const QVariantMap& options, const KnownColumn& isKnown) {
    grid = withoutMarkup(std::move(grid));
    if (grid.rows().empty()) {
        throw Error({grid.file()}, Tr::tr("contains no table. Export it again."));
    }
    const auto headerAt = chooseHeader(grid, headerOption().valueIn(options).toString(), isKnown);
    std::vector<Row> rows = grid.takeRows();
    const Row header = headerAt ? rows[*headerAt] : Row();
    const auto body = std::span(rows).subspan(headerAt ? *headerAt + 1 : 0);

    Table table(grid.file());
    table.notes = grid.notes;
    if (!headerAt) {
        table.notes << Tr::tr("The table has no header line, so every line was read as data.");
    } else if (*headerAt > 0) {
        table.notes << Tr::tr("The column names are on line %1. The lines above it were skipped.").arg(header.line);
    }
    const std::vector<int> columns = addColumns(table, header, body);
    Tally repeatedHeaders;
    Tally overlong;
    for (Row& row : body) {
        if (repeats(row, header)) {
            repeatedHeaders.add(row.line);
            continue;
        }
        if (headerAt && row.cells.back().column > header.cells.back().column) {
            overlong.add(row.line);
        }
        for (Cell& cell : row.cells) {
            cell.column = columns[std::size_t(cell.column)];
        }
        table.append(std::move(row));
    }
    repeatedHeaders.report(Tr::plural("Skipped %Ln repeated header {line|lines}", repeatedHeaders.count()),
                           table.notes);
    overlong.report(Tr::plural("%Ln {row has|rows have} more values than the header has columns. The extra values were "
                               "kept; check for shifted columns",
                               overlong.count()),
                    table.notes);
    return table;
}

} // namespace lw::io
