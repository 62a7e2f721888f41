#include "views/widgets/rows.h"

#include "core/base/tr.h"

#include <QCollator>
#include <QRegularExpression>

#include <numeric>

namespace lw::views {
namespace {

bool holdsNumbers(Column::Kind kind) {
    return kind == Column::Kind::Count || kind == Column::Kind::Score || kind == Column::Kind::Time;
}

template <typename KeyOf>
void sortRows(RowOrder& order, Qt::SortOrder direction, const Progress& progress, KeyOf keyOf) {
    std::vector<std::pair<std::invoke_result_t<KeyOf, quint32>, quint32>> keyed;
    keyed.reserve(order.size());
    for (const quint32 row : order) {
        progress.checkpoint();
        keyed.emplace_back(keyOf(row), row);
    }
    std::ranges::stable_sort(keyed, [direction](const auto& first, const auto& second) {
        return direction == Qt::AscendingOrder ? first.first < second.first : second.first < first.first;
    });
    std::ranges::transform(keyed, order.begin(), [](const auto& entry) { return entry.second; });
}

void sortByColumn(RowOrder& order, const Rows& rows, const Arrangement& arrangement, const Progress& progress) {
    const int column = arrangement.sortColumn;
    const Column::Kind kind = rows.columns().at(column).kind;
    if (holdsNumbers(kind)) {
        sortRows(order, arrangement.sortOrder, progress, [&](quint32 row) {
            const QVariant value = rows.cell(row, column);
            if (value.isNull()) {
                return std::numeric_limits<double>::lowest();
            }
            return kind == Column::Kind::Time ? double(value.toDateTime().toMSecsSinceEpoch()) : value.toDouble();
        });
        return;
    }
    // The C locale cannot collate, and would put R-10 before R-9.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    sortRows(order, arrangement.sortOrder, progress,
             [&](quint32 row) { return collator.sortKey(rows.cell(row, column).toString()); });
}

} // namespace

QList<FilterTerm> parseFilter(const QString& text) {
    static const QRegularExpression term(R"re((?:(?:"([^"]*)"|([^\s":]+)):)?(?:"([^"]*)"?|([^\s"]+)))re");
    QList<FilterTerm> terms;
    for (const QRegularExpressionMatch& match : term.globalMatch(text)) {
        terms.append({.field = match.captured(1) + match.captured(2),
                      .word = match.captured(3) + match.captured(4),
                      .whole = match.captured().remove(u'"')});
    }
    return terms;
}

Rows::Test Rows::testFor(const FilterTerm& term, const Progress& /*progress*/) const {
    const QList<Column> all = columns();
    const auto named = std::ranges::find_if(all, [&](const Column& column) {
        return !term.field.isEmpty() && column.title.compare(term.field, Qt::CaseInsensitive) == 0;
    });
    const bool inOne = named != all.end();
    if (!inOne && QStringList{"note", Tr::tr("Note")}.contains(term.field, Qt::CaseInsensitive)) {
        return [this, word = term.word](qsizetype row) { return remark(row).note.contains(word, Qt::CaseInsensitive); };
    }
    const int first = inOne ? int(named - all.begin()) : 0;
    const int end = inOne ? first + 1 : int(all.size());
    return [this, all, first, end, inOne, word = inOne ? term.word : term.whole](qsizetype row) {
        for (int column = first; column < end; ++column) {
            const QVariant value = cell(row, column);
            // A number is found as it is shown, and as a file would hold it.
            if (value.toString().contains(word, Qt::CaseInsensitive) ||
                (holdsNumbers(all[column].kind) && cellText(value, all[column].kind).contains(word))) {
                return true;
            }
        }
        return !inOne && remark(row).note.contains(word, Qt::CaseInsensitive);
    };
}

RowOrder arrange(const Rows& rows, const Arrangement& arrangement, const Progress& progress) {
    RowOrder order(rows.count());
    std::iota(order.begin(), order.end(), 0);
    for (const FilterTerm& term : parseFilter(arrangement.filter)) {
        const Rows::Test passes = rows.testFor(term, progress);
        std::erase_if(order, [&](quint32 row) {
            progress.checkpoint();
            return !passes(row);
        });
    }
    if (arrangement.sortColumn >= 0) {
        sortByColumn(order, rows, arrangement, progress);
    }
    return order;
}

io::TableView tableOf(const SharedRows& rows, RowOrder order) {
    io::TableView table{.rowCount = std::ssize(order)};
    for (const Column& column : rows->columns()) {
        table.columns << column.title;
    }
    const auto own = int(table.columns.size());
    if (std::ranges::count(rows->columns(), Column::Kind::Mark, &Column::kind) > 0 &&
        !table.columns.contains(Tr::tr("Note"))) {
        table.columns << Tr::tr("Note");
    }
    table.cell = [rows, own, order = std::move(order)](qsizetype row, int column) {
        return column < own ? rows->cell(order[row], column) : QVariant(rows->remark(order[row]).note);
    };
    return table;
}

} // namespace lw::views
