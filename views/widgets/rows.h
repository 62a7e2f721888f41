#pragma once

#include "core/io/table_writer.h"
#include "views/widgets/theme.h"

#include <memory>

namespace lw::views {

struct Column {
    enum class Kind : quint8 {
        Mark,  ///< Shown as the row's mark and remark; its cells hold the words for it.
        Short, ///< As wide as its text.
        Long,  ///< Shares the room that is left.
        Count,
        Score,
        Time,
    };

    QString title;
    Kind kind = Kind::Short;
    QString help;
};

/// What stands beside a row's mark.
struct Remark {
    /// A word or two that qualify it, such as the type of an accepted link.
    QString tag;
    /// The analyst's. It is shown as a sign, and the filter finds it.
    QString note;
};

/// One condition of a filter: a word or "a quoted phrase" that must occur, anywhere or as field:word in one field.
struct FilterTerm {
    QString field;
    QString word;
    /// As it was typed, for when what stands before the colon is no field.
    QString whole;
};

QList<FilterTerm> parseFilter(const QString& text);

/// A list of results as a table, whose cells are made on demand. Immutable, so any thread may read it.
class Rows {
public:
    using Test = std::function<bool(qsizetype row)>;

    virtual ~Rows() = default;

    virtual QList<Column> columns() const = 0;
    virtual qsizetype count() const = 0;
    /// Text, a number, a QDateTime, or null.
    virtual QVariant cell(qsizetype row, int column) const = 0;
    /// The same for the same result in a later list.
    virtual quint64 identity(qsizetype row) const = 0;
    virtual Mark mark(qsizetype /*row*/) const { return Mark::None; }
    virtual Remark remark(qsizetype /*row*/) const { return {}; }
    /// Which rows meet the term. Unless overridden, the fields are the columns and the note.
    virtual Test testFor(const FilterTerm& term, const Progress& progress) const;
};

using SharedRows = std::shared_ptr<const Rows>;
using RowOrder = std::vector<quint32>;

struct Arrangement {
    QString filter;
    /// -1 for the list's own order.
    int sortColumn = -1;
    Qt::SortOrder sortOrder = Qt::AscendingOrder;

    bool isPlain() const { return sortColumn < 0 && filter.trimmed().isEmpty(); }
};

/// The rows that pass the filter, sorted.
RowOrder arrange(const Rows& rows, const Arrangement& arrangement, const Progress& progress);

/// Those rows, for a file or the clipboard.
io::TableView tableOf(const SharedRows& rows, RowOrder order);

/// A cell as the screen shows it: on one line, with numbers and times as the locale spells them.
QString cellText(const QVariant& value, Column::Kind kind);

} // namespace lw::views
