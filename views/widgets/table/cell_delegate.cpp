#include "views/widgets/table/cell_delegate.h"

#include "views/widgets/icons.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QPainter>
#include <QTableView>

namespace lw::views {
namespace {

/// Returns the width that the sign for the cell's note takes, or 0.
int roomForSign(const QStyleOptionViewItem& option, const QModelIndex& index) {
    return index.data(RowModel::noteRole).toString().isEmpty() ? 0 : option.decorationSize.width() + spacing::small;
}

/// A tint keeps the colours of the marks readable. It is paler while the keys go elsewhere.
QColor selectionColor(const QStyleOptionViewItem& option) {
    const bool hasKeys = option.widget && option.widget->hasFocus();
    return tint(accentColor(), (hasKeys ? 0.28 : 0.17) * (isDark() ? 1.7 : 1));
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (const auto group = m_model.headingAt(index.row())) {
        paintHeading(*painter, option, *group);
        return;
    }
    QStyledItemDelegate::paint(painter, option, index);
    if (const int room = roomForSign(option, index); room > 0) {
        const QSize size = option.decorationSize;
        const QPoint corner(option.rect.right() + 1 - room, option.rect.center().y() - size.height() / 2);
        icon("note").paint(painter, QRect(corner, size));
    }
}

/// Each cell draws its own part of the whole line.
void CellDelegate::paintHeading(QPainter& painter, const QStyleOptionViewItem& option, std::size_t group) const {
    const auto* view = qobject_cast<const QTableView*>(option.widget);
    const int width = std::min(view->viewport()->width(), view->horizontalHeader()->length());
    QRect room(spacing::small, option.rect.top(), width - spacing::large, option.rect.height());
    painter.save();
    painter.setClipRect(option.rect);
    painter.fillRect(option.rect,
                     option.state.testFlag(QStyle::State_Selected) ? selectionColor(option) : tint(mutedColor(), 0.1));
    painter.fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), option.palette.base());
    const RowModel::Tally* tally = m_model.tallyOf(group);
    for (const QIcon& sign :
         {icon(m_model.isOpen(group) ? "unfolded" : "folded"), markIcon(tally ? tally->mark : Mark::None)}) {
        sign.paint(&painter,
                   QRect({room.left(), room.center().y() - option.decorationSize.height() / 2}, option.decorationSize));
        room.setLeft(room.left() + option.decorationSize.width() + spacing::small);
    }
    const QString counts = m_model.countsOf(group);
    painter.setPen(option.palette.color(QPalette::Text));
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, counts);
    room.setRight(room.right() - option.fontMetrics.horizontalAdvance(counts) - spacing::large);
    QFont bold = option.font;
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.drawText(room, Qt::AlignVCenter,
                     QFontMetrics(bold).elidedText(m_model.titleOf(group), Qt::ElideMiddle, room.width()));
    painter.restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem unbounded = option;
    unbounded.rect = {};
    return QStyledItemDelegate::sizeHint(unbounded, index) + QSize(roomForSign(option, index), 0);
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    const int sign = roomForSign(*option, index);
    QStyledItemDelegate::initStyleOption(option, index);
    if (option->state.testFlag(QStyle::State_Selected)) {
        option->backgroundBrush = selectionColor(*option);
    }
    option->state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
    if (!option->rect.isValid()) {
        return;
    }
    const bool wraps = m_lineCount > 1 && m_model.columnAt(index.column()).kind == Column::Kind::Long;
    const int width = option->rect.width() - 2 * (spacing::small + 1) - sign - (option->icon.isNull() ? 0 : sign);
    option->features.setFlag(QStyleOptionViewItem::WrapText, wraps);
    // Lines that break between words are not filled to their ends.
    const int room = wraps ? width * m_lineCount * 9 / 10 : width;
    option->text = cutWhereAlike(option->text, m_model.likenessOf(index, option->text), option->fontMetrics, room);
}

} // namespace lw::views
