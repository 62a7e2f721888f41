#include "core/io/tables/table_header.h"

#include "core/base/tr.h"
#include "core/io/tables/spreadsheet_traces.h"
#include "core/io/tables/table_body.h"

#include <QRegularExpression>

namespace lw::io {
namespace {

/// The header's place among the grid's rows, or none if the table has no header.
std::optional<std::size_t> chooseHeader(const Table& grid, const QString& choice, const KnownColumn& isKnown) {
    const std::vector<Row>& rows = grid.rows();
    if (choice.compare(u"none", Qt::CaseInsensitive) == 0) {
        return std::nullopt;
    }
    if (choice.compare(u"auto", Qt::CaseInsensitive) == 0) {
        const Header header = likeliestHeader(grid, isKnown);
        if (header.hasRowsAbove && !header.isData) {
            throw Error(
                grid.locationOf(rows[header.row]),
                adviceFor(Tr::tr("this line looks like column names, but the lines above it look like a table too. "
                                 "Under \"Header line\", choose the line that has the column names, or (none)."),
                          Tr::tr("this line looks like column names, but the lines above it look like a table too. Set "
                                 "--header to the number of the line that has the column names, or to none.")));
        }
        return header.isData ? std::nullopt : std::optional(header.row);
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

} // namespace

Parameter headerOption() {
    return {.key = keys::header,
            .label = Tr::tr("Header line"),
            .help = Tr::tr("The number of the line that contains the column names, or none if the table has no header. "
                           "By default (auto) it is detected."),
            .byDefault = "auto"};
}

Table withNamedColumns(Table grid, const QVariantMap& options, const KnownColumn& isKnown) {
    grid = withoutMarkup(std::move(grid));
    if (grid.rows().empty()) {
        throw Error({grid.file()}, Tr::tr("contains no table. Export it again."));
    }
    const QString choice = headerOption().valueIn(options).toString();
    const auto headerAt = chooseHeader(grid, choice, isKnown);
    if (!headerAt) {
        grid.notes << Tr::tr("The table has no header line, so every line was read as data.");
    } else if (*headerAt > 0) {
        grid.notes << Tr::tr("The column names are on line %1. The lines above it were skipped.")
                          .arg(grid.rows()[*headerAt].line);
    }
    return bodyOf(std::move(grid), headerAt, choice.toLongLong() > 0, isKnown);
}

} // namespace lw::io
