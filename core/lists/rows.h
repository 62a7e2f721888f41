#pragma once

#include "core/base/parameter.h"
#include "core/base/standing.h"
#include "core/io/writers/table_writer.h"

#include <variant>

/// Lists of results, which the window shows and which the window and the command line filter in the same way.
namespace lw::lists {

/// Where a row stands with the analyst. A settled row is undecided, but other decisions have answered its question.
enum class Mark : quint8 { None, Open, Accepted, Rejected, Suspect, Settled };

Mark markOf(Standing standing);
QString markLabel(Mark mark);
constexpr bool isToReview(Mark mark) {
    return mark == Mark::Open || mark == Mark::Suspect;
}

/// A column of a list, which is also a field that a filter can name.
struct Column {
    enum class Kind : quint8 {
        Mark,  ///< It shows the row's mark and remark, and its cells hold the words for them.
        Short, ///< It is as wide as its text.
        Long,  ///< It shares the room that is left.
        Count,
        Score,
        Time,
    };

    /// The name by which a filter knows the column in every language.
    QString key;
    QString title;
    Kind kind = Kind::Short;
    QString help;
    /// An optional column is shown only if the analyst asks for it.
    bool isOptional = false;
    /// If the cells hold translated words, a filter also accepts these keys for them.
    QList<Parameter::Choice> choices;
    /// The key of the column whose text is to be compared with this one's, so that neither is cut where they differ.
    QString counterpart;
    /// It is set if the records have a field of the same name. A filter must then say which of the two it means.
    bool isAmbiguous = false;
    /// It is set if the values come from a row's parts, such as the two items of a pair.
    bool isOfParts = false;

    /// Returns how a filter names this column and no other.
    QString nameInFilter() const { return isAmbiguous ? ownPrefix + key : key; }

    /// Before a key, this means the list's own column and not the records' field.
    static constexpr QLatin1String ownPrefix{"list."};
};

/// Returns the column that shows each row's mark.
Column verdictColumn();
/// Returns the optional column of the analyst's notes.
Column noteColumn();
/// Appends the columns of the records that stand behind a list's rows. One whose name is taken gets the prefix.
void appendFields(QList<Column>& columns, QList<Column> fields, const QString& prefix);

/// A time as its clock shows it, in milliseconds since 1970.
struct Moment {
    qint64 milliseconds = 0;
};

/// One value of a cell, without a copy of its text. A string_view holds UTF-8. A pointer is to a text that lasts as
/// long as the list, so a filter searches it only once however many rows share it.
using Value = std::variant<QStringView, std::string_view, const QString*, double, Moment>;

QString textOf(const Value& value);

/// What stands beside a row's mark.
struct Remark {
    /// A word or two that qualify the mark, such as the type of an accepted link.
    QString tag;
    /// The analyst's note, which is shown as a sign.
    QString note;
};

/// A list of results as a table, whose cells are made on demand. It is immutable, so any thread may read it.
class Rows {
public:
    using Test = std::function<bool(qsizetype row)>;
    using Visit = std::function<void(const Value&)>;
    /// Calls the visitor with each value that a row has. A row may have several, as a pair has two components.
    using Reader = std::function<void(qsizetype row, const Visit&)>;

    virtual ~Rows() = default;

    virtual QList<Column> columns() const = 0;
    virtual qsizetype count() const = 0;
    /// Returns a text, a number, a QDateTime, or null.
    virtual QVariant cell(qsizetype row, int column) const = 0;
    /// Returns a number that is the same for the same result in a later list.
    virtual quint64 identity(qsizetype row) const = 0;
    virtual Mark mark(qsizetype /*row*/) const { return Mark::None; }
    virtual Remark remark(qsizetype /*row*/) const { return {}; }
    /// Returns a phrase such as "12 rows" in the list's own word for them.
    virtual QString counted(qint64 rows) const;
    /// Returns a sentence on how terms apply to a row of several parts, or nothing if its rows have only one.
    virtual QString noteOnParts() const { return {}; }
    /// Returns what this list calls a mark.
    virtual QString nameOf(Mark mark) const { return markLabel(mark); }

    /// Returns how to read a column for filtering, sorting and grouping. Unless it is overridden, it reads the cells.
    virtual Reader reader(int column) const;
    /// Returns how to read all that a word without a field is sought in. Unless it is overridden, that is every column
    /// but the verdict.
    virtual Reader wordReader() const;
    /// Returns a test for further rows that a word without a field finds, or an empty function.
    virtual Test alsoFinds(const QString& /*word*/) const { return {}; }

protected:
    /// Returns the distinct values that reader() gives for a cell, as one text.
    QString joinedValues(qsizetype row, int column) const;
};

using SharedRows = std::shared_ptr<const Rows>;
/// Rows of a list, by their numbers.
using RowOrder = std::vector<quint32>;

RowOrder allRows(const Rows& rows);

/// A table that is to be written, as a list with the same columns.
class TableRows : public Rows {
public:
    explicit TableRows(io::TableView table) : m_table(std::move(table)) {}

    QList<Column> columns() const override;
    qsizetype count() const override { return m_table.rowCount; }
    QVariant cell(qsizetype row, int column) const override { return m_table.cell(row, column); }
    quint64 identity(qsizetype row) const override { return quint64(row); }

private:
    io::TableView m_table;
};

/// Returns those rows and columns for a file or the clipboard. The notes come along with the verdicts.
io::TableView tableOf(const SharedRows& rows, RowOrder order, QList<int> columns);
/// Returns the table with only those rows.
io::TableView withOnly(io::TableView table, RowOrder rows);

} // namespace lw::lists
