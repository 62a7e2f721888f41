#include "core/io/tables/table_body.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"

#include <QSet>

#include <map>

namespace lw::io {
namespace {

enum class RowKind : quint8 { Data, SameHeader, FittingHeader, OtherHeader };

/// Where files were joined, a byte-order mark keeps the quotes of the first name from being taken as such.
bool repeats(const Row& row, const Row& header) {
    return std::ranges::equal(row.cells, header.cells, [](const Cell& cell, const Cell& name) {
        return cell == name || (cell.column == 0 && cell.text.startsWith(u'"') && cell.text == u'"' + name.text + u'"');
    });
}

/// Tells the headers of further tables from the rows of data.
class LaterHeaders {
public:
    LaterHeaders(const Row& header, const KnownColumn& isKnown)
        : m_header(header), m_isKnown(isKnown), m_known(knownNamesOf(header)) {
        for (const Cell& cell : header.cells) {
            m_names.insert(cell.text.toCaseFolded());
            m_longestName = std::max(m_longestName, cell.text.size());
        }
    }

    /// The row is not the first.
    RowKind kindOf(std::span<const Row> rows, std::size_t at) const {
        const Row& row = rows[at];
        if (repeats(row, m_header)) {
            return RowKind::SameHeader;
        }
        if (row.cells.size() < 2 || m_header.cells.size() < 2) {
            return RowKind::Data;
        }
        const bool isApart = rows[at - 1].cells.size() == 1 || isSetApart(rows[at - 1], row);
        if (!isApart && !isName(row.cells[0]) && !isName(row.cells[1])) {
            return RowKind::Data;
        }
        // A row that goes on with the numbering is data, whatever words it has.
        if (looksLikeData({.cells = {row.cells.front()}}, rows.subspan(at - 1, 1), {})) {
            return RowKind::Data;
        }
        const QSet<QString> known = knownNamesOf(row);
        const auto shared = std::ranges::count_if(row.cells, [&](const Cell& cell) { return isName(cell); });
        const bool isAlike = shared > 1 && (isApart || known.size() > 1 || isNameBelowNumber(rows[at - 1], row));
        const bool isNamed = known.size() > 1 && (isApart || shared > 0) && known.size() * 2 >= std::ssize(row.cells);
        if (!(isAlike || isNamed) || looksLikeData(row, rows.subspan(at + 1), m_isKnown) ||
            (!isAlike && isLikeNeighbours(rows, at))) {
            return RowKind::Data;
        }
        // Where each has a known name that the other lacks, one column probably goes by two names.
        return shared > 0 && (known.contains(m_known) || m_known.contains(known) || shared > 2) ? RowKind::FittingHeader
                                                                                                : RowKind::OtherHeader;
    }

private:
    bool isName(const Cell& cell) const {
        return cell.text.size() <= m_longestName && m_names.contains(cell.text.toCaseFolded());
    }

    QSet<QString> knownNamesOf(const Row& row) const {
        QSet<QString> names;
        for (const Cell& cell : row.cells) {
            if (isKnownName(cell.text, m_isKnown)) {
                names.insert(cell.text.toCaseFolded());
            }
        }
        return names;
    }

    bool isNameBelowNumber(const Row& above, const Row& row) const {
        const auto isBelowNumber = [&](const Cell& name, const Cell& value) {
            return isName(name) && !name.text.front().isDigit() && value.text.front().isDigit();
        };
        return !std::ranges::equal(std::span(row.cells).first(std::min(row.cells.size(), above.cells.size())),
                                   std::span(above.cells).first(std::min(row.cells.size(), above.cells.size())),
                                   std::not_fn(isBelowNumber));
    }

    /// Known words are values too, and then the rows around have them as well.
    bool isLikeNeighbours(std::span<const Row> rows, std::size_t at) const {
        return at + 1 == rows.size() || countSharedNames(rows[at], rows[at - 1]) > 0 ||
               countSharedNames(rows[at], rows[at + 1]) > 0 ||
               looksLikeData(rows[at], rows.subspan(at - 1, 1), m_isKnown);
    }

    const Row& m_header;
    const KnownColumn& m_isKnown;
    QSet<QString> m_known;
    QSet<QString> m_names;
    qsizetype m_longestName = 0;
};

/// Returns the table's column for each position in the grid that the header or the rows use.
QHash<int, int> addColumns(Table& table, const Row& header, std::span<const Row> body) {
    std::map<int, QString> names;
    for (const Cell& cell : header.cells) {
        if (cell.text.contains(QChar(0))) {
            throw Error(
                table.locationOf(header),
                adviceFor(
                    Tr::tr("is not a text table. If it is in UTF-16, choose UTF-16LE or UTF-16BE under \"Encoding\"."),
                    Tr::tr("is not a text table. If it is in UTF-16, set --encoding to UTF-16LE or UTF-16BE.")));
        }
        names.emplace(cell.column, cell.text.simplified().normalized(QString::NormalizationForm_C));
    }
    for (const Row& row : body) {
        for (const Cell& cell : row.cells) {
            if (const auto [name, isNew] = names.try_emplace(cell.column); isNew) {
                // Not translated: a stored mapping names its columns.
                name->second = QStringLiteral("Column %1").arg(cell.column + 1);
            }
        }
    }
    QHash<int, int> columns;
    for (const auto& [position, name] : names) {
        columns.insert(position, table.column(name));
    }
    return columns;
}

/// Moves rows from a grid to a table, and counts what is worth a note.
struct BodyRows {
    void take(const Row& header, std::span<Row> body) {
        const QHash<int, int> columns = addColumns(table, header, body);
        for (Row& row : body) {
            if (!header.cells.empty() && row.cells.back().column > header.cells.back().column) {
                overlong.add(row.line);
            }
            for (Cell& cell : row.cells) {
                cell.column = columns.value(cell.column);
            }
            for (FormattedCell& cell : std::ranges::equal_range(table.formatted, row.line, {}, &FormattedCell::line)) {
                cell.column = columns.value(cell.column, noColumn);
            }
            table.append(std::move(row));
        }
    }

    /// Returns the rows without a title at their end, which belongs to the next table. Above a mere repetition of the
    /// first header, only a row after an empty line is a title.
    std::span<Row> withoutTitle(std::span<Row> body, const Row& first, const Row& header) {
        const bool hasTitle = body.size() > 1 && header.cells.size() > 1 && body.back().cells.size() == 1 &&
                              body.back().cells.front().column <= header.cells.front().column &&
                              body[body.size() - 2].cells.size() > 1 &&
                              (isSetApart(body[body.size() - 2], body.back()) || !repeats(header, first)) &&
                              !looksLikeData(body.back(), body.subspan(body.size() - 2, 1), {});
        if (hasTitle) {
            titles.add(body.back().line);
        }
        return body.first(body.size() - (hasTitle ? 1 : 0));
    }

    Table finish() {
        repeated.report(Tr::plural("Skipped %Ln repeated header {line|lines}", repeated.count()), table.notes);
        stacked.report(
            Tr::plural("%Ln more {table was|tables were} read below the first, by {its|their} own column names",
                       stacked.count()),
            table.notes);
        titles.report(Tr::plural("Skipped %Ln {title|titles} between tables", titles.count()), table.notes);
        overlong.report(
            Tr::plural("%Ln {row has|rows have} more values than the header has columns. The extra values were "
                       "kept; check for shifted columns",
                       overlong.count()),
            table.notes);
        return std::move(table);
    }

    Table table;
    Tally repeated;
    Tally stacked;
    Tally titles;
    Tally overlong;
};

Error otherTableError(const Location& location, qint64 firstLine) {
    return {location, adviceFor(Tr::tr("a second table with other columns starts here. Give both tables the same "
                                       "column names, or choose %1 or %2 under \"Header line\" to read one of them."),
                                Tr::tr("a second table with other columns starts here. Give both tables the same "
                                       "column names, or set --header to %1 or %2 to read one of them."))
                          .arg(QString::number(firstLine), QString::number(location.line))};
}

} // namespace

Table bodyOf(Table grid, std::optional<std::size_t> headerAt, bool isChosen, const KnownColumn& isKnown) {
    std::vector<Row> rows = grid.takeRows();
    BodyRows body{.table = std::move(grid)};
    if (!headerAt) {
        body.take({}, rows);
        return body.finish();
    }
    const LaterHeaders later(rows[*headerAt], isKnown);
    std::size_t header = *headerAt;
    for (std::size_t at = header + 1; at < rows.size(); ++at) {
        const RowKind kind = later.kindOf(rows, at);
        if (kind == RowKind::Data) {
            continue;
        }
        if (kind == RowKind::OtherHeader && !isChosen) {
            throw otherTableError(body.table.locationOf(rows[at]), rows[*headerAt].line);
        }
        body.take(rows[header],
                  body.withoutTitle(std::span(rows).subspan(header + 1, at - header - 1), rows[*headerAt], rows[at]));
        if (kind == RowKind::OtherHeader) {
            body.table.notes
                << Tr::tr("The table that starts on line %1 has other columns and was not read.").arg(rows[at].line);
            return body.finish();
        }
        (kind == RowKind::SameHeader ? body.repeated : body.stacked).add(rows[at].line);
        if (kind == RowKind::SameHeader) {
            rows[at].cells = rows[*headerAt].cells;
        }
        header = at;
    }
    body.take(rows[header], std::span(rows).subspan(header + 1));
    return body.finish();
}

} // namespace lw::io
