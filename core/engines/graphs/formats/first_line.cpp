#include "core/engines/graphs/formats/first_line.h"

#include "core/base/tr.h"
#include "core/io/tables/table_header.h"

#include <QRegularExpression>

namespace lw::graphs {
namespace {

/// An id may recur in either column of ids, and any other value in its own.
bool recurs(const io::Table& table, int idColumns) {
    const QStringList& names = table.columns();
    const QStringList ids = names.mid(0, idColumns);
    return std::ranges::any_of(table.rows(), [&](const io::Row& row) {
        return std::ranges::any_of(row.cells, [&](const io::Cell& cell) {
            const QString value = cell.text.simplified();
            return cell.column < idColumns ? ids.contains(value) : names[cell.column] == value;
        });
    });
}

bool isWordAboveNumbers(const QString& name, std::span<const io::Row> rows, int column) {
    static const QRegularExpression number(R"(\A\s*[-+]?\d[\d.,:/ eE+-]*\z)");
    const auto isNumber = [&](const io::Row& row) { return row.first(column).contains(number); };
    const auto fits = [&](const io::Row& row) { return isNumber(row) || io::meansNothing(row.first(column)); };
    return !name.contains(number) && !io::meansNothing(name) && !name.startsWith(u"Column ") &&
           std::ranges::any_of(rows, isNumber) && std::ranges::all_of(rows, fits);
}

bool looksLikeNames(const io::Table& table, int idColumns) {
    int amongIds = 0;
    for (int column = 0; column < table.columns().size(); ++column) {
        const bool isAboveNumbers = isWordAboveNumbers(table.columns()[column], table.rows(), column);
        if (column >= idColumns && isAboveNumbers) {
            return true;
        }
        amongIds += column < idColumns && (isAboveNumbers || isUsualName(table.columns()[column])) ? 1 : 0;
    }
    return amongIds == idColumns;
}

} // namespace

QString foldedName(const QString& name) {
    static const QRegularExpression notLetters("[^\\p{L}\\d]");
    return name.toLower().remove(notLetters);
}

bool isUsualName(const QString& name) {
    static const QRegularExpression usual(
        R"(\A((node|vertex|item|user|id|name)(id|name|[ab12])?|label|module|package|component|class|parent|child|calle[re])"
        R"(|start|end|head|tail|origin|sender|receiver|recipient|subject|object|predecessor|successor|follower|followee)"
        R"(|dependency|dependent|dependson|source|target|from|to|src|dst|dest|destination|von|nach|quelle|ziel|knoten)\z)");
    return foldedName(name).contains(usual);
}

bool isHeaderOpen(const QVariantMap& options) {
    return io::headerOption().valueIn(options).toString().compare(u"auto", Qt::CaseInsensitive) == 0;
}

bool areEndsChosen(const QVariantMap& options) {
    return !(options.value(keys::source).toString() + options.value(keys::target).toString()).isEmpty();
}

void dropUnitsRow(io::Table& table, std::span<const int> idColumns) {
    static const QRegularExpression noId(R"(\A\s*(\([^,]*\)|\[[^,]*\]|[-–]?)\s*\z)");
    if (table.rows().size() < 2) {
        return;
    }
    const io::Row& first = table.rows().front();
    const auto below = std::span(table.rows()).subspan(1);
    const auto lacksId = [&](int column) {
        const QString& text = first.first(column);
        const auto isAlike = [&](const io::Row& row) { return row.first(column).contains(noId); };
        return text.contains(noId) ? std::ranges::none_of(below, isAlike) : isWordAboveNumbers(text, below, column);
    };
    const auto isUnit = [&](const io::Cell& cell) {
        return std::ranges::count(idColumns, cell.column) == 0 && isWordAboveNumbers(cell.text, below, cell.column);
    };
    const auto isText = [](const io::Cell& cell) { return !parseNumber(cell.text.trimmed().toStdString()); };
    if (std::ranges::all_of(first.cells, isText) && std::ranges::all_of(idColumns, lacksId) &&
        std::ranges::any_of(first.cells, isUnit)) {
        table.notes << Tr::tr("Line %1 gives the units of the columns, so it was skipped.").arg(first.line);
        std::vector<io::Row> rows = table.takeRows();
        std::for_each(rows.begin() + 1, rows.end(), [&](io::Row& row) { table.append(std::move(row)); });
    }
}

bool isHeaderData(const io::Table& table, int idColumns, const KnownNode& isKnownNode) {
    if (std::ranges::any_of(table.columns().mid(0, idColumns), isKnownNode)) {
        return true;
    }
    const auto joinsKnownNodes = [&](const io::Row& row) {
        return isKnownNode(row.first(0).trimmed()) && isKnownNode(row.first(1).trimmed());
    };
    const bool isOnlyStranger =
        idColumns == 2 && !table.rows().empty() && std::ranges::all_of(table.rows(), joinsKnownNodes);
    const bool isData = recurs(table, idColumns);
    if (isData == (isOnlyStranger || looksLikeNames(table, idColumns))) {
        throw Error({table.file()},
                    adviceFor(Tr::tr("it is unclear whether the line \"%1\" is a header or data. Set \"Header line\" "
                                     "to (none) if it is data, or else to its line number, such as 1."),
                              Tr::tr("it is unclear whether the line \"%1\" is a header or data. Set --header to none "
                                     "if it is data, or else to its line number, such as 1."))
                        .arg(io::excerpt(table.columns().join(", "))));
    }
    return isData;
}

} // namespace lw::graphs
