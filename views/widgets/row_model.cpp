#include "views/widgets/row_model.h"

#include "core/base/tr.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

QVariant alignmentOf(Column::Kind kind) {
    const bool number = kind == Column::Kind::Count || kind == Column::Kind::Score;
    return int(Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

void RowModel::reset(SharedRows rows, RowOrder order) {
    beginResetModel();
    m_rows = std::move(rows);
    m_order = std::move(order);
    m_columns = m_rows ? m_rows->columns() : QList<Column>();
    endResetModel();
}

void RowModel::refresh(SharedRows rows) {
    m_rows = std::move(rows);
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_order.size());
}

int RowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const qsizetype row = m_order[index.row()];
    const Column::Kind kind = m_columns[index.column()].kind;
    const auto text = [&] { return cellText(m_rows->cell(row, index.column()), kind); };
    const auto remark = [&] { return kind == Column::Kind::Mark ? m_rows->remark(row) : Remark(); };
    const auto inWords = [&] {
        const QString note = remark().note;
        return note.isEmpty() ? text() : (text() + u'\n' + Tr::tr("Note: %1").arg(note)).trimmed();
    };
    switch (role) {
    case Qt::DisplayRole:
        return kind == Column::Kind::Mark ? remark().tag : text();
    case noteRole:
        return remark().note;
    case Qt::AccessibleTextRole:
        return inWords();
    case Qt::ToolTipRole:
        return asToolTip(inWords());
    case Qt::DecorationRole:
        return kind == Column::Kind::Mark ? markIcon(m_rows->mark(row)) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(kind);
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size()) {
        return {};
    }
    const Column& column = m_columns[section];
    switch (role) {
    case Qt::DisplayRole:
        return column.kind == Column::Kind::Mark ? QString() : column.title;
    case Qt::AccessibleTextRole:
        return column.title;
    case Qt::ToolTipRole:
        return asToolTip(column.help.isEmpty() ? column.title : column.help);
    case Qt::TextAlignmentRole:
        return alignmentOf(column.kind);
    default:
        return {};
    }
}

} // namespace lw::views
