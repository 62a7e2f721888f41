#include "views/widgets/note_sign.h"

#include "views/widgets/icons.h"
#include "views/widgets/row_model.h"

namespace lw::views {
namespace {

/// The width that the cell's sign takes, or 0.
int roomForSign(const QStyleOptionViewItem& option, const QModelIndex& index) {
    return index.data(RowModel::noteRole).toString().isEmpty() ? 0 : option.decorationSize.width() + spacing::small;
}

} // namespace

void NoteSign::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (const int room = roomForSign(option, index); room > 0) {
        const QSize size = option.decorationSize;
        const QPoint corner(option.rect.right() + 1 - room,
                            option.rect.top() + (option.rect.height() - size.height()) / 2);
        icon("note").paint(painter, QRect(corner, size), Qt::AlignCenter,
                           option.state.testFlag(QStyle::State_Selected) ? QIcon::Selected : QIcon::Normal);
    }
}

QSize NoteSign::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem unbounded = option;
    unbounded.rect = {};
    return QStyledItemDelegate::sizeHint(unbounded, index) + QSize(roomForSign(option, index), 0);
}

void NoteSign::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    const int room = roomForSign(*option, index);
    QStyledItemDelegate::initStyleOption(option, index);
    if (room > 0 && option->rect.isValid()) {
        const int left = option->rect.width() - room - (option->icon.isNull() ? 0 : room) - spacing::small;
        option->text = option->fontMetrics.elidedText(option->text, Qt::ElideRight, left);
    }
}

} // namespace lw::views
