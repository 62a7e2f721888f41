#pragma once

#include "core/base/error.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace lw::io {

/// Stands for a column that a table lacks. No row has a cell in it.
constexpr int noColumn = -1;

struct Cell {
    int column = 0;
    QString text;

    bool operator==(const Cell&) const = default;
};

/// A record, and the line (in a sheet, the row) on which it starts. Only cells that hold something are stored, and one
/// column may have several.
struct Row {
    qint64 line = 0;
    std::vector<Cell> cells;

    /// Adds a cell, unless the text is blank.
    void add(int column, QString text);
    /// The column's first value, or an empty string.
    const QString& first(int column) const;
    QStringList all(int column) const;
};

/// A cell of a sheet whose format shows more than its stored value: 7 as REQ-007, or 1.1 as 1.10. Both texts are
/// empty for a cell that is struck out as a whole.
struct FormattedCell {
    qint64 line = 0;
    int column = 0;
    QString stored;
    QString shown;
};

/// Records under named columns, from a file of any format. Names that differ only in letter case are one column.
class Table {
public:
    Table() = default;
    explicit Table(QString file) : m_file(std::move(file)) {}

    const QString& file() const { return m_file; }
    Location locationOf(const Row& row) const { return {m_file, row.line}; }

    const QStringList& columns() const { return m_columns; }
    /// The column of this name, or noColumn.
    int find(const QString& name) const;
    /// The column of this name, which is added if it is new. Throws Error past limits::tableColumns.
    int column(const QString& name);

    const std::vector<Row>& rows() const { return m_rows; }
    /// Adds the row, unless it is empty. Throws Error past the limits on rows and cells.
    void append(Row row);
    std::vector<Row> takeRows();

    /// The column's first value as a sheet shows it. That is the spelling of an id, where 1.10 is not 1.1.
    const QString& shown(const Row& row, int column) const;
    /// The column's first value without what a sheet's format adds to it.
    const QString& stored(const Row& row, int column) const;

    /// What was skipped or assumed in reading, each a sentence for the user.
    QStringList notes;
    /// These are in the order of their lines.
    std::vector<FormattedCell> formatted;
    /// The character between the values of a text file. It is 0 for a table from anywhere else.
    char separator = 0;

private:
    const FormattedCell* formattedAt(const Row& row, int column) const;

    QString m_file;
    QStringList m_columns;
    QHash<QString, int> m_byFoldedName;
    std::vector<Row> m_rows;
    qint64 m_cellCount = 0;
};

/// Counts the rows that were treated in the same way, so that a single note can report them all.
class Tally {
public:
    void add(qint64 line);
    qint64 count() const { return m_count; }
    /// If anything was counted, adds the sentence to the notes, ending it with the line: "... (first on line 7)."
    void report(const QString& sentence, QStringList& notes) const;

private:
    qint64 m_count = 0;
    qint64 m_firstLine = 0;
};

/// Throws Error if a table may not have so many columns.
void checkColumnCount(qint64 count, const Location& location);

/// Whether the text is blank, or what people and programs write for a missing number or date ("n/a", "-", "null").
bool meansNothing(QStringView text);

/// The start of a value on one line, for a message.
QString excerpt(const QString& text);

} // namespace lw::io
