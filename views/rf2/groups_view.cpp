#include "views/rf2/groups_view.h"

#include "core/base/tr.h"
#include "views/rf2/wrapped_text.h"
#include "views/widgets/parts.h"

#include <QKeyEvent>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolTip>

namespace lw::views {
namespace {

constexpr int lineGap = 28;
constexpr int textInset = spacing::small + 1;

QColor colorOf(rf2::Change change) {
    switch (change) {
    case rf2::Change::Unchanged:
    case rf2::Change::Renumbered:
        return mutedColor();
    case rf2::Change::New:
    case rf2::Change::Reactivated:
        return markColor(Mark::Accepted);
    case rf2::Change::Inactivated:
    case rf2::Change::Removed:
        return markColor(Mark::Rejected);
    default:
        return markColor(Mark::Suspect);
    }
}

QFont moduleFont(QFont font) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.85);
    return font;
}

} // namespace

GroupsView::GroupsView() {
    setObjectName("groups");
    setAccessibleName(Tr::tr("Previous and current role groups"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Else the bar's coming would wrap the texts anew, and might make it go again.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFocusPolicy(Qt::TabFocus);
}

void GroupsView::setSheet(ConceptSheet sheet, rf2::RowIndex previous, rf2::RowIndex current) {
    if (sheet.source != m_sheet.source) {
        verticalScrollBar()->setValue(0);
    }
    m_sheet = std::move(sheet);
    m_selected = {};
    m_cursor.reset();
    m_held.reset();
    arrange();
    const auto& entries = m_sheet.entries;
    auto first = std::ranges::find_if(entries, [&](const ConceptSheet::Entry& each) {
        return each.row != rf2::noRow && each.row == (each.side == ConceptSheet::Side::Previous ? previous : current);
    });
    if (first == entries.end()) {
        first =
            std::ranges::find_if(entries, [](const ConceptSheet::Entry& each) { return isRealChange(each.change); });
    }
    if (first != entries.end()) {
        choose(std::size_t(first - entries.begin()));
    }
    m_isSuggestion = true;
    viewport()->update();
    emit selectionChanged();
}

void GroupsView::selectFold() {
    if (const auto fold = std::ranges::find_if(m_sheet.entries, &ConceptSheet::Entry::isFold);
        fold != m_sheet.entries.end()) {
        choose(std::size_t(fold - m_sheet.entries.begin()));
    }
}

int GroupsView::columnWidth() const {
    return (viewport()->width() - lineGap) / 2 - spacing::small;
}

int GroupsView::captionWidth(const ConceptSheet::Entry& entry) const {
    const int tag = entry.tag.isEmpty() ? 0 : fontMetrics().horizontalAdvance(entry.tag) + spacing::small;
    return columnWidth() - 2 * textInset - tag;
}

bool GroupsView::hasModuleLine(const ConceptSheet::Entry& entry) const {
    const int needed = fontMetrics().horizontalAdvance(entry.text) + spacing::medium +
                       QFontMetrics(moduleFont(font())).horizontalAdvance(entry.module);
    return !entry.module.isEmpty() && needed > columnWidth() - 2 * textInset;
}

int GroupsView::heightOf(const ConceptSheet::Entry& entry) const {
    const bool isOneText = entry.caption.isEmpty();
    const int caption = wrappedHeight(isOneText ? entry.text : entry.caption, font(), captionWidth(entry));
    const int text = isOneText ? 0 : wrappedHeight(entry.text, font(), columnWidth() - 2 * textInset);
    const int module = hasModuleLine(entry) ? QFontMetrics(moduleFont(font())).height() : 0;
    return caption + text + module + spacing::small + 2;
}

void GroupsView::arrange() {
    m_tops.clear();
    m_heights.clear();
    std::array bottoms{-spacing::small, -spacing::small};
    std::optional<rf2::GroupNumber> band;
    for (const ConceptSheet::Entry& entry : m_sheet.entries) {
        if (std::exchange(band, entry.band) != entry.band) {
            bottoms.fill(std::ranges::max(bottoms) + spacing::medium);
        }
        int& bottom = bottoms.at(std::size_t(entry.side));
        m_tops.push_back(bottom);
        m_heights.push_back(heightOf(entry));
        bottom += m_heights.back();
    }
    verticalScrollBar()->setRange(0, std::max(0, std::ranges::max(bottoms) + spacing::small - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(fontMetrics().height());
}

QRect GroupsView::rectOf(std::size_t entry) const {
    const int width = columnWidth();
    const bool left = m_sheet.entries[entry].side == ConceptSheet::Side::Previous;
    return {left ? spacing::small : viewport()->width() - spacing::small - width,
            m_tops[entry] - verticalScrollBar()->value(), width, m_heights[entry]};
}

std::optional<std::size_t> GroupsView::entryAt(const QPoint& position) const {
    for (std::size_t at = 0; at < m_tops.size(); ++at) {
        if (rectOf(at).contains(position)) {
            return at;
        }
    }
    return std::nullopt;
}

void GroupsView::choose(std::size_t entry) {
    const auto side = std::size_t(m_sheet.entries[entry].side);
    if (m_cursor && std::size_t(m_sheet.entries[*m_cursor].side) != side) {
        m_held = m_isSuggestion ? std::nullopt : m_cursor;
    }
    const bool pairable = m_held && (side == 0 ? m_sheet.pinOn(entry, *m_held) : m_sheet.pinOn(*m_held, entry));
    m_selected.at(side) = entry;
    m_selected.at(1 - side) = pairable ? m_held : m_sheet.entries[entry].partner;
    m_cursor = entry;
    m_isSuggestion = false;

    scrollTo(entry);
    setAccessibleDescription(m_sheet.entries[entry].explanation);
    viewport()->update();
    emit selectionChanged();
}

void GroupsView::scrollTo(std::size_t entry) {
    const QRect place = rectOf(entry);
    const int below = place.bottom() + spacing::small - viewport()->height();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(std::max(below, 0), place.top()));
}

void GroupsView::step(int direction) {
    const auto& entries = m_sheet.entries;
    for (auto at = qsizetype(*m_cursor) + direction; at >= 0 && at < std::ssize(entries); at += direction) {
        if (entries[std::size_t(at)].side == entries[*m_cursor].side) {
            choose(std::size_t(at));
            return;
        }
    }
}

void GroupsView::mousePressEvent(QMouseEvent* event) {
    // A right click on what is selected keeps the selection, which the menu is about.
    if (const auto entry = entryAt(event->position().toPoint());
        entry && (event->button() == Qt::LeftButton || std::ranges::count(m_selected, entry) == 0)) {
        // A second click on the same side starts afresh; the keys must pass over other entries to get anywhere.
        if (m_cursor && m_sheet.entries[*m_cursor].side == m_sheet.entries[*entry].side) {
            m_held.reset();
        }
        choose(*entry);
        if (m_sheet.entries[*entry].isFold && event->button() == Qt::LeftButton) {
            emit foldToggled();
        }
    }
}

void GroupsView::contextMenuEvent(QContextMenuEvent* event) {
    emit menuWanted(event->globalPos());
}

void GroupsView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_cursor && m_sheet.entries[*m_cursor].isFold && (key == Qt::Key_Space || key == Qt::Key_Return)) {
        emit foldToggled();
    } else if (m_sheet.entries.empty() || key < Qt::Key_Left || key > Qt::Key_Down) {
        QAbstractScrollArea::keyPressEvent(event);
    } else if (!m_cursor) {
        choose(0);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        step(key == Qt::Key_Up ? -1 : 1);
    } else {
        const auto side = key == Qt::Key_Left ? ConceptSheet::Side::Previous : ConceptSheet::Side::Current;
        const auto first = std::ranges::find(m_sheet.entries, side, &ConceptSheet::Entry::side);
        if (first != m_sheet.entries.end()) {
            choose(selected(side).value_or(std::size_t(first - m_sheet.entries.begin())));
        }
    }
}

bool GroupsView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto entry = entryAt(help->pos());
    QToolTip::showText(help->globalPos(), entry ? asToolTip(m_sheet.entries[*entry].explanation) : QString(), this);
    return true;
}

void GroupsView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    // The texts around the view take their room only after the sheet is set.
    if (m_cursor) {
        scrollTo(*m_cursor);
    }
}

void GroupsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    for (std::size_t at = 0; at < m_tops.size(); ++at) {
        if (rectOf(at).intersects(viewport()->rect())) {
            paintEntry(painter, at);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t at = 0; at < m_tops.size(); ++at) {
        const ConceptSheet::Entry& entry = m_sheet.entries[at];
        if (entry.side == ConceptSheet::Side::Previous && entry.partner && !entry.isHeading) {
            paintLine(painter, at);
        }
    }
    for (const auto& entry : m_selected) {
        if (entry) {
            painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), entry == m_cursor ? 2.5 : 1.5));
            painter.drawRect(QRectF(rectOf(*entry)).adjusted(1, 1, -1, -1));
        }
    }
}

void GroupsView::paintEntry(QPainter& painter, std::size_t at) const {
    const ConceptSheet::Entry& entry = m_sheet.entries[at];
    const QRect box = rectOf(at);
    if (entry.isHeading || isRealChange(entry.change)) {
        painter.fillRect(box, tint(colorOf(entry.change), entry.isHeading ? 0.18 : 0.14));
    }
    painter.setPen(lineColor());
    painter.drawRect(box.adjusted(0, 0, -1, 0));

    const QRect inner = box.adjusted(textInset, 3, -textInset, -2);
    const QColor plain = palette().color(QPalette::Text);
    painter.setPen(isRealChange(entry.change) ? colorOf(entry.change) : mutedColor());
    painter.drawText(inner, Qt::AlignRight, entry.tag);
    const QRect caption(inner.topLeft(), QSize(captionWidth(entry), inner.height()));
    if (entry.caption.isEmpty()) {
        painter.setPen(entry.isFold ? accentColor() : plain);
        drawWrapped(painter, caption, entry.text);
        return;
    }
    painter.setPen(mutedColor());
    drawWrapped(painter, caption, entry.caption);
    painter.setFont(moduleFont(font()));
    painter.drawText(inner, Qt::AlignRight | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(entry.module, Qt::ElideMiddle, inner.width()));
    painter.setFont(font());
    painter.setPen(plain);
    drawWrapped(painter, inner.adjusted(0, wrappedHeight(entry.caption, font(), caption.width()), 0, 0), entry.text);
}

void GroupsView::paintLine(QPainter& painter, std::size_t from) const {
    const ConceptSheet::Entry& entry = m_sheet.entries[from];
    const QRectF left = rectOf(from);
    const QRectF right = rectOf(*entry.partner);
    if (!left.united(right).intersects(viewport()->rect())) {
        return;
    }
    const double middle = (left.right() + right.left()) / 2;
    QPainterPath path({left.right(), left.center().y()});
    path.cubicTo(middle, left.center().y(), middle, right.center().y(), right.left(), right.center().y());
    const bool keepsId = entry.change != rf2::Change::Reissued;
    painter.setPen(
        QPen(colorOf(entry.change), isRealChange(entry.change) ? 2 : 1, keepsId ? Qt::SolidLine : Qt::DotLine));
    painter.drawPath(path);
}

} // namespace lw::views
