#pragma once

#include "core/lists/alike_texts.h"
#include "core/lists/arrangement.h"
#include "views/widgets/cell_text.h"

#include <QAbstractTableModel>

namespace lw::views {

using SharedArranged = std::shared_ptr<const lists::Arranged>;

/// Presents an arranged list to an item view. A line of the model is a row of the list or the heading of a group. It
/// holds nothing for each row but its number, so it stays quick with millions.
class RowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// In the column of marks, this role gives the row's note.
    static constexpr int noteRole = Qt::UserRole;

    /// Describes a run of places in the arranged order. The end is not part of it.
    struct Span {
        quint32 begin = 0;
        quint32 end = 0;
    };

    /// Says how far the review of a group has come.
    struct Tally {
        quint32 toReview = 0;
        /// This is the mark that all the group's rows have, or None if they differ.
        lists::Mark mark = lists::Mark::None;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Shows another list, of which only the columns at these places are shown. Groups that were open stay open.
    void reset(SharedRows rows, SharedArranged arranged, QList<int> shownColumns);
    /// Replaces the list with one that has the same results but other values in their cells.
    void refresh(SharedRows rows);
    /// Sets a tally for each group, which the headings then show.
    void setTallies(std::vector<Tally> tallies);

    /// Returns the list, which is null before the first reset().
    const SharedRows& rows() const { return m_rows; }
    const SharedArranged& arranged() const { return m_arranged; }
    const RowOrder& order() const { return m_arranged->order; }
    /// Returns all the list's columns, whether they are shown or not.
    const QList<Column>& columns() const { return m_columns; }
    const QList<int>& shownColumns() const { return m_shownColumns; }
    const Column& columnAt(int section) const { return m_columns[m_shownColumns[section]]; }

    bool isGrouped() const { return !m_headingLines.empty(); }
    /// Returns the number of the group that the line is the heading of, if it is one.
    std::optional<std::size_t> headingAt(int line) const;
    /// Returns the number of the group that the line belongs to. The list must be grouped.
    std::size_t groupAt(int line) const;
    int lineOfHeading(std::size_t group) const { return m_headingLines[group]; }
    /// Returns the places that a line stands for: one for a row, and all of its group's for a heading.
    Span spanAt(int line) const;
    /// Returns the line of the row at this place, for which it opens the row's group.
    int revealPlace(quint32 place);
    /// Returns the values that name a group, and a text on how many rows it has.
    QString titleOf(std::size_t group) const;
    QString countsOf(std::size_t group) const;
    /// Returns the group's tally, or null until the tallies have been set.
    const Tally* tallyOf(std::size_t group) const { return group < m_tallies.size() ? &m_tallies[group] : nullptr; }
    bool isOpen(std::size_t group) const;
    void setOpen(std::size_t group, bool open);
    /// Opens or closes every group, which resets the model.
    void setAllOpen(bool open);

    /// Returns a row's cell as it is shown.
    QString textOf(qsizetype row, int section) const;
    Likeness likenessOf(const QModelIndex& index, const QString& text) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_lineCount; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void numberLines();
    void learnOpenings();
    void announceCells();

    SharedRows m_rows;
    /// The groups are named by the rows as they were when they were arranged, since a decision moves no row.
    SharedRows m_arrangedRows;
    mutable QHash<std::size_t, QString> m_titles;
    SharedArranged m_arranged = std::make_shared<const lists::Arranged>();
    QList<Column> m_columns;
    QList<int> m_shownColumns;
    /// This holds the common openings of each shown column.
    QList<lists::CommonOpenings> m_openings;
    int m_lineCount = 0;
    std::vector<int> m_headingLines;
    std::vector<Tally> m_tallies;
    bool m_opensAll = false;
    /// These are the identities of the open groups or, if m_opensAll is set, of the closed ones.
    QSet<quint64> m_toggled;
};

/// Counts for each group how far its review has come.
std::vector<RowModel::Tally> tallyGroups(const Rows& rows, const lists::Arranged& arranged, const Progress& progress);

} // namespace lw::views
