#include "core/io/tables/header_row.h"

#include "core/base/mapped.h"
#include "core/io/tables/date_spelling.h"

#include <QRegularExpression>
#include <QSet>

namespace lw::io {
namespace {

constexpr std::size_t rowsSearchedForHeader = 30;
constexpr std::size_t rowsCompared = 5;
constexpr qsizetype longestColumnName = 100;

int countKnownNames(const Row& row, const KnownColumn& isKnown) {
    QSet<QString> names;
    for (const Cell& cell : row.cells) {
        if (isKnownName(cell.text, isKnown)) {
            names.insert(cell.text);
        }
    }
    return int(names.size());
}

/// REQ-1 and REQ-22 have one shape. A text without digits has none.
QString shapeOfDigits(const QString& text) {
    static const QRegularExpression digits("\\d+");
    return text.size() <= longestColumnName && text.contains(digits) ? QString(text).replace(digits, "0") : QString();
}

/// What a cell says about its row, when it is compared with other values of its column.
enum class CellSign : quint8 { None, Name, Data, PerhapsData };

CellSign signOfText(const QString& text, const QStringList& others) {
    static const QRegularExpression numeral(R"(\A\s*[-+−(]?\d[\d\s.,:/TZeE%+)-]*\z)");
    static const QRegularExpression code(R"(\A\S*\d\S*\z)");
    static const QRegularExpression sentence(R"(\A\s*+(\S++\s++){4}.*\.\s*\z)",
                                             QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression manyWords(R"(\A\s*+(\S++\s++){8})");
    static const QRegularExpression someWords(R"(\A\s*+(\S++\s++){3})");
    const auto areAll = [&](const QRegularExpression& kind) {
        return !others.isEmpty() && others.filter(kind).size() == others.size();
    };
    if (!text.contains(numeral) && (areAll(numeral) || (areAll(code) && shapeOfDigits(text).isEmpty()))) {
        return CellSign::Name;
    }
    const bool isAmongProse = !others.filter(someWords).isEmpty();
    if (text.contains(sentence)) {
        return isAmongProse ? CellSign::Data : CellSign::PerhapsData;
    }
    const bool isLong = text.size() > longestColumnName || text.contains(manyWords);
    return isLong && (isAmongProse || others.isEmpty()) ? CellSign::PerhapsData : CellSign::None;
}

CellSign signOfCell(const Cell& cell, bool isBesideOthers, const QStringList& others, const KnownColumn& isKnown) {
    static const QRegularExpression year(R"(\A(19|20)\d\d\z)");
    if (meansNothing(cell.text)) {
        return CellSign::None;
    }
    if (isKnownName(cell.text, isKnown) || cell.text.compare(u"id", Qt::CaseInsensitive) == 0) {
        return others.contains(cell.text) ? CellSign::None : CellSign::Name;
    }
    const QString shape = shapeOfDigits(cell.text);
    if (shape.isEmpty() || others.isEmpty() || shape != shapeOfDigits(others.front())) {
        return signOfText(cell.text, others);
    }
    // Numbers name columns too, and years often do.
    if (isBesideOthers && cell.text.contains(year) && !others.front().contains(year)) {
        return CellSign::None;
    }
    return shape == u"0" ? CellSign::PerhapsData : CellSign::Data;
}

/// Two rows that start with ME-1 and ME-2 belong to a table, however narrow it is.
bool areNumbered(const Row& first, const Row& second) {
    const QString shape = shapeOfDigits(first.cells.front().text);
    return first.cells.size() > 1 && second.cells.size() > 1 && !shape.isEmpty() && !shape.contains(u' ') &&
           shape == shapeOfDigits(second.cells.front().text);
}

/// Labels with their values, such as "Exported on, 2024-01-31", are as wide as a table of two columns.
bool areExportDetails(std::span<const Row> rows) {
    const auto isDetail = [](const Row& row) {
        return row.cells.front().text.endsWith(u':') || DateSpelling::of(row.cells.back().text);
    };
    return std::ranges::all_of(rows, [](const Row& row) { return row.cells.size() <= 2; }) &&
           std::ranges::any_of(rows, isDetail);
}

/// Whether the rows above this one are more than titles, details of the export and names for groups of columns.
bool hasTableAbove(std::span<const Row> rows, std::size_t at) {
    const auto above = rows.first(at);
    const auto isFull = [&](const Row& row) {
        const auto texts = mapped<QSet<QString>>(row.cells, &Cell::text);
        const bool namesGroups =
            &row == &above.back() && row.cells.size() > 2 && texts.size() * 2 <= std::ssize(row.cells);
        return row.cells.size() > 1 && row.cells.size() >= rows[at].cells.size() && !namesGroups;
    };
    return std::ranges::adjacent_find(above, areNumbered) != above.end() ||
           (std::ranges::any_of(above, isFull) && !(isSetApart(above.back(), rows[at]) && areExportDetails(above)));
}

/// A column's name is not among the values, except where the whole header is repeated.
bool hasRecurringValue(const Row& row, std::span<const Row> rows) {
    return std::ranges::any_of(
        rows, [&](const Row& other) { return other.cells != row.cells && countSharedNames(row, other) > 0; });
}

/// A single row with stray separators does not set the table's width.
std::size_t usualWidthOf(std::span<const Row> rows) {
    auto widths = mapped<std::vector<std::size_t>>(rows, [](const Row& row) { return row.cells.size(); });
    std::ranges::sort(widths, std::greater());
    return widths.size() > 3 && widths[1] > 2 ? widths[1] : widths[0];
}

/// The first row with the most known names, unless it lies among the rows of a table that starts above it.
std::optional<Header> headerByNames(std::span<const Row> rows, std::size_t firstWide, const KnownColumn& isKnown) {
    const std::size_t usualWidth = usualWidthOf(rows);
    Header best;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const std::size_t width = rows[at].cells.size();
        const int known = countKnownNames(rows[at], isKnown);
        // One known word proves little: it may be a value, or a label such as "Created" in a block above the table.
        const bool counts = known > 1 || (at <= firstWide && (width * 2 > usualWidth || (width == 1 && at == 0)));
        if (!counts || known <= best.knownNames || looksLikeData(rows[at], rows.subspan(at + 1), isKnown)) {
            continue;
        }
        const bool isInside =
            hasTableAbove(rows, at) &&
            (best.knownNames > 1 || hasRecurringValue(rows[at], rows) || areNumbered(rows[at - 1], rows[at]) ||
             (at + 1 < rows.size() && areNumbered(rows[at], rows[at + 1])));
        if (!isInside) {
            best = {.row = at, .knownNames = known};
        }
    }
    return best.knownNames > 0 ? std::optional(best) : std::nullopt;
}

} // namespace

bool isKnownName(const QString& text, const KnownColumn& isKnown) {
    return isKnown && text.size() <= longestColumnName && isKnown(text);
}

int countSharedNames(const Row& row, const Row& other) {
    const auto folded = [](const Cell& cell) { return cell.text.left(longestColumnName).trimmed().toCaseFolded(); };
    return int((mapped<QSet<QString>>(row.cells, folded) & mapped<QSet<QString>>(other.cells, folded)).size());
}

bool looksLikeData(const Row& row, std::span<const Row> others, const KnownColumn& isKnown) {
    QHash<int, QStringList> values;
    for (const Row& other : others.first(std::min(others.size(), rowsCompared))) {
        if (other.cells == row.cells) {
            continue;
        }
        for (const Cell& cell : other.cells) {
            if (!meansNothing(cell.text)) {
                values[cell.column] << cell.text;
            }
        }
    }
    const auto signs = mapped(row.cells, [&](const Cell& cell) {
        return signOfCell(cell, &cell != &row.cells.front(), values.value(cell.column), isKnown);
    });
    // A row that starts with a known name is a header in a tie.
    const qsizetype names = signs.count(CellSign::Name) + (isKnownName(row.cells.front().text, isKnown) ? 1 : 0);
    return signs.contains(CellSign::Data) ? signs.count(CellSign::Data) >= names
                                          : signs.contains(CellSign::PerhapsData) && names == 0;
}

bool isSetApart(const Row& above, const Row& row) {
    qint64 next = above.line + 1;
    for (auto cell = above.cells.begin(); cell != above.cells.end() && next < row.line; ++cell) {
        next += cell->text.count(u'\n');
    }
    return next < row.line;
}

Header likeliestHeader(const Table& grid, const KnownColumn& isKnown) {
    const auto top = std::span(grid.rows()).first(std::min(grid.rows().size(), rowsSearchedForHeader));
    const std::size_t usualWidth = usualWidthOf(top);
    const auto isWide = [&](const Row& row) { return row.cells.size() * 4 >= usualWidth * 3; };
    const auto firstWide = std::size_t(std::ranges::find_if(top, isWide) - top.begin());
    Header header = headerByNames(top, firstWide, isKnown).value_or(Header{.row = firstWide});
    // Of tables that are stacked, the first may be the narrower one.
    for (std::size_t at = 0; at + 1 < header.row; ++at) {
        if (countSharedNames(top[at], top[header.row]) > 1) {
            header.row = at;
        }
    }
    header.isData = looksLikeData(top[header.row], top.subspan(header.row + 1), isKnown);
    header.hasRowsAbove = hasTableAbove(top, header.row);
    return header;
}

} // namespace lw::io
