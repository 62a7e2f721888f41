#include "views/rf2/bar_list.h"

#include "core/base/tr.h"
#include "views/rf2/wrapped_text.h"
#include "views/widgets/parts.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace lw::views {
namespace {

enum BarRole { BarLabel = Qt::UserRole, BarCount, BarShare, BarIsChosen };

/// What the count leaves of a bar of this width.
int labelWidth(int width, const QFontMetrics& metrics, const QModelIndex& index) {
    return width - metrics.horizontalAdvance(index.data(BarCount).toString()) - 2 * spacing::small - spacing::medium;
}

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = qobject_cast<const BarList*>(parent())->viewport()->width();
        const QString label = index.data(BarLabel).toString();
        return {0,
                wrappedHeight(label, option.font, labelWidth(width, option.fontMetrics, index)) + spacing::small + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool chosen = index.data(BarIsChosen).toBool();
        const double share = index.data(BarShare).toDouble();
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        const QRect row = option.rect.adjusted(0, 1, -1, -1);
        if (chosen) {
            painter->fillRect(row, accent);
        } else if (share > 0) {
            painter->fillRect(QRect(row.topLeft(), QSize(std::max(2, int(row.width() * share)), row.height())),
                              tint(accent, 0.3));
        }
        if (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(accent);
            painter->drawRect(row.adjusted(0, 0, -1, -1));
        }
        const QColor plain = share > 0 ? option.palette.color(QPalette::Text) : mutedColor();
        painter->setPen(chosen ? option.palette.color(QPalette::Active, QPalette::HighlightedText) : plain);
        QRect text = row.adjusted(spacing::small, spacing::small / 2, -spacing::small, 0);
        painter->drawText(text, Qt::AlignRight, index.data(BarCount).toString());
        text.setWidth(labelWidth(option.rect.width(), option.fontMetrics, index));
        drawWrapped(*painter, text, index.data(BarLabel).toString());
    }
};

} // namespace

BarList::BarList(const QString& name) {
    setAccessibleName(name);
    setItemDelegate(new BarDelegate(this));
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setResizeMode(Adjust);
    setWordWrap(true);
    setMouseTracking(true);
    setMinimumSize(5 * spacing::large, 2 * spacing::large);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { toggle(index.row()); });
}

void BarList::setBars(QList<Bar> bars) {
    const auto isChosen = [this](const Bar& bar) { return bar.key == m_chosen; };
    if (const auto old = std::ranges::find_if(m_bars, isChosen);
        old != m_bars.end() && std::ranges::none_of(bars, isChosen)) {
        bars << *old;
        bars.back().count = 0;
    }
    m_bars = std::move(bars);
    present();
}

void BarList::unchoose() {
    m_chosen.reset();
    present();
}

void BarList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Space || event->key() == Qt::Key_Return) && currentRow() >= 0) {
        toggle(currentRow());
    } else if (event->key() == Qt::Key_Escape) {
        unchoose();
        emit chosenChanged();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void BarList::toggle(int place) {
    const quint64 key = m_bars.at(place).key;
    m_chosen = m_chosen == key ? std::nullopt : std::optional(key);
    present();
    emit chosenChanged();
}

void BarList::present() {
    qint64 longest = 1;
    for (const Bar& bar : std::as_const(m_bars)) {
        longest = std::max(longest, bar.aside ? 0 : bar.count);
    }
    while (count() > m_bars.size()) {
        delete takeItem(count() - 1);
    }
    for (int place = 0; place < m_bars.size(); ++place) {
        const Bar& bar = m_bars.at(place);
        QListWidgetItem* line = place < count() ? item(place) : new QListWidgetItem(this);
        line->setText(bar.label + u' ' + countText(bar.count));
        line->setToolTip(asToolTip(bar.help));
        line->setData(BarLabel, bar.label);
        line->setData(BarCount, countText(bar.count));
        line->setData(BarShare, bar.aside ? 0 : double(bar.count) / double(longest));
        line->setData(BarIsChosen, bar.key == m_chosen);
    }
}

} // namespace lw::views
