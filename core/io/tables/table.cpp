#include "core/io/tables/table.h"

#include "core/base/limits.h"
#include "core/base/shortened.h"
#include "core/base/tr.h"
#include "core/io/tables/table_size.h"

#include <algorithm>
#include <array>

namespace lw::io {

void Row::add(int column, QString text) {
    if (!QStringView(text).trimmed().isEmpty()) {
        cells.push_back({column, std::move(text)});
    }
}

const QString& Row::first(int column) const {
    static const QString nothing;
    const auto cell = std::ranges::find(cells, column, &Cell::column);
    return cell == cells.end() ? nothing : cell->text;
}

QStringList Row::all(int column) const {
    QStringList values;
    for (const Cell& cell : cells) {
        if (cell.column == column) {
            values << cell.text;
        }
    }
    return values;
}

int Table::find(const QString& name) const {
    return m_byFoldedName.value(name.toCaseFolded(), noColumn);
}

int Table::column(const QString& name) {
    if (const int known = find(name); known != noColumn) {
        return known;
    }
    const int added = int(m_columns.size());
    checkColumnCount(added + 1, {m_file});
    m_byFoldedName.insert(name.toCaseFolded(), added);
    m_columns << name;
    return added;
}

void Table::append(Row row) {
    if (row.cells.empty()) {
        return;
    }
    m_cellCount += qint64(row.cells.size());
    TableSize{.rows = std::ssize(m_rows) + 1, .cells = m_cellCount}.check(m_file, row.line);
    m_rows.push_back(std::move(row));
}

std::vector<Row> Table::takeRows() {
    m_cellCount = 0;
    return std::exchange(m_rows, {});
}

const FormattedCell* Table::formattedAt(const Row& row, int column) const {
    const auto ofRow = std::ranges::equal_range(formatted, row.line, {}, &FormattedCell::line);
    const auto cell = std::ranges::find(ofRow, column, &FormattedCell::column);
    return cell == ofRow.end() ? nullptr : &*cell;
}

const QString& Table::shown(const Row& row, int column) const {
    const FormattedCell* cell = formattedAt(row, column);
    return cell ? cell->shown : row.first(column);
}

const QString& Table::stored(const Row& row, int column) const {
    const FormattedCell* cell = formattedAt(row, column);
    return cell ? cell->stored : row.first(column);
}

void Tally::add(qint64 line) {
    if (m_count++ == 0) {
        m_firstLine = line;
    }
}

void Tally::report(const QString& sentence, QStringList& notes) const {
    if (m_count > 0) {
        notes << (m_count == 1 ? Tr::tr("%1 (line %2).") : Tr::tr("%1 (first on line %2)."))
                     .arg(sentence, QString::number(m_firstLine));
    }
}

void checkColumnCount(qint64 count, const Location& location) {
    if (count > limits::tableColumns) {
        throw Error(location, Tr::tr("the table has more than the limit of %1 columns. Export it with fewer columns.")
                                  .arg(limits::tableColumns));
    }
}

bool meansNothing(QStringView text) {
    static constexpr std::array<QStringView, 11> signs{u"",   u"-",   u"–",    u"—",    u"?",   u"n/a",
                                                       u"na", u"nan", u"#n/a", u"null", u"none"};
    return std::ranges::any_of(
        signs, [value = text.trimmed()](QStringView sign) { return value.compare(sign, Qt::CaseInsensitive) == 0; });
}

QString excerpt(const QString& text) {
    constexpr qsizetype longest = 60;
    return shortened(text, longest).simplified();
}

} // namespace lw::io
