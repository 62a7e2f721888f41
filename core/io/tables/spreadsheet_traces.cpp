#include "core/io/tables/spreadsheet_traces.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw::io {

bool isCodeFence(std::string_view line) {
    static const QRegularExpression fence(R"(\A`{3,}[\w-]*\s*\z)");
    return line.starts_with("```") && QString::fromUtf8(QByteArrayView(line)).contains(fence);
}

bool isTotalLabel(const QString& text) {
    static const QRegularExpression label(R"(\A\W*((grand\W*)?totals?|sum|summe|gesamt(summe|ergebnis)?)\W*\z)",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(label);
}

bool endsWithTotals(const Table& table) {
    static const QRegularExpression number(R"(\A\s*[-+]?\d[\d.,' \x{A0}eE+-]*\z)");
    if (table.rows().size() < 2) {
        return false;
    }
    const std::vector<Cell>& cells = table.rows().back().cells;
    const Cell& label = cells.front();
    const auto isNumber = [](const Cell& cell) { return cell.text.contains(number); };
    const auto hasLabel = [&](const Row& row) { return row.first(label.column) == label.text; };
    return table.columns().size() > 1 && isTotalLabel(label.text) &&
           std::all_of(cells.begin() + 1, cells.end(), isNumber) && std::ranges::count_if(table.rows(), hasLabel) == 1;
}

QString noteOnTotals(const Row& row) {
    return Tr::tr("Skipped line %1, which contains totals.").arg(row.line);
}

void refuseSpoiltId(const QString& id, const Location& location) {
    // Spreadsheets round from twelve digits on. R writes 1e+05 for exactly 100000.
    static const QRegularExpression rounded(R"(\A\d([.,]\d+)?[eE]\+(1[1-9]|[2-9]\d)\z)");
    static const QRegularExpression error(R"(\A#(N/A|NV|NAME\?|(REF|VALUE|NUM|NULL|DIV/0|BEZUG|WERT)!)\z)");
    if (id.contains(u'+') && id.contains(rounded)) {
        throw Error(location, Tr::tr("the id \"%1\" was rounded by a spreadsheet program. Go back to the original "
                                     "file, and open that column as text.")
                                  .arg(id));
    }
    if (id.startsWith(u'#') && id.contains(error)) {
        throw Error(
            location,
            Tr::tr("a cell contains the spreadsheet error \"%1\" instead of an id. Correct it, or empty the cell.")
                .arg(id));
    }
}

} // namespace lw::io
