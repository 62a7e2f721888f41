#pragma once

#include "views/jobs/job_slot.h"
#include "views/widgets/export_choice.h"
#include "views/widgets/table/list_cursor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

namespace lw::views {

class CellDelegate;
class ColumnLayout;
class FilterField;

/// Shows the list of results that every tab has. It filters, sorts and groups in the background, and copies and exports
/// what it shows. Rows are named by their numbers in rows(), whatever their places on screen. Selecting the heading of
/// a group selects all its rows, so that one decision applies to them all.
class ResultTable : public QWidget {
    Q_OBJECT

public:
    ResultTable(Jobs& jobs, const QString& name);

    /// Shows another list. The current result stays current, and where it is on screen, if the list has it. One that
    /// has become another, as by a merge, is followed if its new identity is given.
    void setRows(SharedRows rows, std::optional<quint64> successor = {});
    /// Replaces the list last given with one that has other values in its cells. No row moves, even if it would now
    /// sort elsewhere.
    void refreshRows(SharedRows rows);
    /// Returns the list on screen, which may be null, and which lags behind setRows() while it is being arranged.
    const SharedRows& rows() const { return m_model->rows(); }
    template <typename Kind>
    std::shared_ptr<const Kind> rowsAs() const {
        return std::dynamic_pointer_cast<const Kind>(rows());
    }
    /// Returns the rows that pass the filter in their order, including those of closed groups.
    const RowOrder& shownRows() const { return m_model->order(); }
    /// Returns the same order with its groups, shared so that a job can keep it.
    const SharedArranged& arranged() const { return m_model->arranged(); }
    /// Returns the places in rows()->columns() of the columns on screen.
    const QList<int>& shownColumns() const { return m_model->shownColumns(); }

    /// Returns the row that the pane is to show. On a heading, that is the first row of its group.
    std::optional<qsizetype> currentRow() const;
    qsizetype selectedCount() const;
    RowOrder selectedRows() const;
    /// Each of these three returns false, and changes nothing, if no such row is shown. A closed group is selected
    /// whole by the last two, and opened by the first.
    bool select(quint64 identity);
    bool selectNext(const Rows::Test& wanted);
    bool selectNextOpen();
    /// Selects the shown row for which the function, which runs in the background, gives the least.
    void selectNearest(std::function<double(qsizetype row)> distance);
    /// Lets the next list start at its first open row.
    void clearSelection();
    /// Selects no row until the user or select() picks one. Call it while the pane shows a result that is not listed.
    void releaseSelection();

    FilterField& filterField() const { return *m_filter; }
    /// Returns the filter that the shown rows have passed. It is empty if there is none or it has an error.
    const QString& appliedFilter() const { return m_appliedFilter; }
    /// Returns whether the rows are neither sorted by a column nor grouped.
    bool isInOwnOrder() const { return m_arrangement.sortKey.isEmpty() && m_arrangement.groupKey.isEmpty(); }
    void focusFilter();
    void clearFilter();
    /// Groups the rows by the column with this key, or by none if it is empty.
    void groupBy(const QString& key);
    /// Sets what stands in place of an empty list.
    void setEmptyText(const QString& text);
    /// Puts a control beside the filter.
    void addControl(QWidget* control);

    /// Opens the menu of what can be done with the selection, as a right click on a row does.
    void showMenu(const QPoint& screenPosition, int section = -1);
    void showGroupMenu();
    void showColumnMenu();
    void copySelection();
    ExportChoice exportChoice() const;

signals:
    /// Is emitted when another row is current or selected, or another list is shown.
    void selectionChanged();
    /// Is emitted when shownRows() have been arranged anew.
    void rearranged();
    /// Is emitted when appliedFilter() has changed.
    void filterChanged();
    void activated();
    /// Is emitted before the list adds its own entries to the context menu, so that whoever can act on the selection
    /// adds theirs.
    void menuWanted(QMenu* menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Holds the outcome of arranging a list.
    struct Arrival {
        SharedRows rows;
        SharedArranged arranged;
        /// This says what is wrong with the filter, which then lets no row pass.
        QString error;
        ListCursor cursor;
        CursorPlaces places;
    };

    static Arrival arrangeFor(const SharedRows& rows, const lists::Arrangement& how, const ListCursor& cursor,
                              const Progress& progress);
    void setUpView();
    void rearrange();
    void present(Arrival arrival);
    void restoreCursor(const Arrival& arrival, int scrolled, int linesAbove);
    ListCursor cursor() const;
    /// Shows the same rows after the choice of columns has changed.
    void layOutColumns();
    void tally();
    void describeList();
    void sortBy(const QString& key, Qt::SortOrder order);
    void cycleSorting(int section);
    std::optional<int> currentLine() const;
    std::vector<RowModel::Span> selectedSpans() const;
    bool selectNextLine(const Rows::Test& wanted, bool wantsOpenRows);
    void moveTo(int line);
    bool handleKey(int key);
    void setAllOpen(bool open);

    // These are in result_table_menus.cpp.
    void addFilterEntries(QMenu& menu, int clicked);
    void addGroupEntries(QMenu& menu);
    void addColumnEntries(QMenu& menu);
    void showHeaderMenu(const QPoint& position);

    QString m_name;
    RowModel* m_model;
    QTableView* m_view;
    CellDelegate* m_delegate;
    ColumnLayout* m_layout = nullptr;
    FilterField* m_filter;
    QLabel* m_count;
    QToolButton* m_groupButton;
    QToolButton* m_columnButton;
    QLabel* m_filterNotes;
    QLabel* m_emptyLabel;
    QHBoxLayout* m_controls;
    QString m_emptyText;
    QString m_filterError;
    QString m_appliedFilter;
    SharedRows m_latest;
    std::optional<quint64> m_successor;
    bool m_released = false;
    lists::Arrangement m_arrangement;
    JobSlot m_arranging;
    JobSlot m_tallying;
    JobSlot m_seeking;
    JobSlot m_copying;
};

} // namespace lw::views
