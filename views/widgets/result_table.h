#pragma once

#include "views/jobs/job_slot.h"
#include "views/widgets/export_choice.h"
#include "views/widgets/row_model.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace lw::views {

/// The list of results that every tab has: filtered and sorted in the background, copied and exported as shown.
/// Rows are named by their numbers in rows(), whatever their places on screen.
class ResultTable : public QWidget {
    Q_OBJECT

public:
    ResultTable(Jobs& jobs, const QString& name);

    /// Shows another list. The current result stays current, and where it is on screen, if the list has it.
    /// One that has become another, as by a merge, is followed if its new identity is given.
    void setRows(SharedRows rows, std::optional<quint64> successor = {});
    /// Takes the list last given with other values in its cells. No row moves, even if it would now sort elsewhere.
    void refreshRows(SharedRows rows);
    /// The list on screen, which lags setRows() while it is filtered or sorted. May be null.
    const SharedRows& rows() const { return m_model->rows(); }
    template <typename Kind>
    std::shared_ptr<const Kind> rowsAs() const {
        return std::dynamic_pointer_cast<const Kind>(rows());
    }
    const RowOrder& shownRows() const { return m_model->order(); }

    std::optional<qsizetype> currentRow() const;
    qsizetype selectedCount() const;
    RowOrder selectedRows() const;
    /// Each returns false, and changes nothing, if no such row is shown.
    bool select(quint64 identity);
    bool selectNext(const Rows::Test& wanted);
    bool selectNextOpen();
    /// The next list starts at its first open row.
    void clearSelection();
    /// For while a result that is not listed is on show: no row is selected until the user or select() picks one.
    void releaseSelection();

    void focusFilter();
    void clearFilter() { m_filter->clear(); }
    void setFilterHint(const QString& hint);
    /// What stands in place of an empty list.
    void setEmptyText(const QString& text);
    /// Puts a control beside the filter.
    void addControl(QWidget* control);

    void copySelection();
    ExportChoice exportChoice() const;

signals:
    /// Another row is current or selected, or the list is another.
    void selectionChanged();
    void activated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Width {
        int pixels = 0;
        bool dragged = false;
    };

    void setUpView();
    void rearrange();
    void present(RowOrder order);
    void selectAll(const QSet<quint64>& identities);
    void sortBy(int column);
    void sizeColumns();
    void widenMarks();
    int widestCell(int column) const;
    std::vector<bool> selectedPlaces() const;
    std::optional<int> placeOf(quint64 identity) const;
    void moveTo(int place);
    void describeCount();

    QString m_name;
    RowModel* m_model;
    QTableView* m_view;
    QLineEdit* m_filter;
    QLabel* m_count;
    QLabel* m_emptyLabel;
    QString m_emptyText;
    QHBoxLayout* m_controls;
    SharedRows m_latest;
    std::optional<quint64> m_successor;
    QList<Width> m_widths;
    bool m_sizing = false;
    bool m_released = false;
    Arrangement m_arrangement;
    JobSlot m_arranging;
    JobSlot m_copying;
};

} // namespace lw::views
