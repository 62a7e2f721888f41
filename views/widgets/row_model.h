#pragma once

#include "views/widgets/rows.h"

#include <QAbstractTableModel>

namespace lw::views {

/// Presents some rows of a list, in some order, to an item view. It holds nothing for each row but its number.
class RowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// In the column of marks, the row's note.
    static constexpr int noteRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void reset(SharedRows rows, RowOrder order);
    /// Takes the same results with other values in their cells.
    void refresh(SharedRows rows);

    /// Null before the first reset().
    const SharedRows& rows() const { return m_rows; }
    const RowOrder& order() const { return m_order; }
    const QList<Column>& columns() const { return m_columns; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SharedRows m_rows;
    RowOrder m_order;
    QList<Column> m_columns;
};

} // namespace lw::views
