#include "views/trace/change_view.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace lw::views {

ChangeView::ChangeView() {
    setAccessibleName(Tr::tr("Picture of the Changes"));
    setMinimumHeight(6 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setFont(small);
}

void ChangeView::setScene(SharedChangeScene scene, const QString& emptyText) {
    m_scene = std::move(scene);
    m_emptyText = emptyText;
    m_focus = {};
    pointAt(graphs::none);
}

void ChangeView::setChosen(graphs::Index unit) {
    m_focus.chosen = unit;
    update();
}

ChangeScene::Canvas ChangeView::canvas() const {
    const QFontMetricsF metrics(font());
    const QString sample = QStringLiteral("shop.cart_handler");
    return {QSizeF(width(), height() - 1.3 * metrics.height()), metrics.height(),
            metrics.horizontalAdvance(sample) / double(sample.size())};
}

ExportChoice ChangeView::exportChoice() const {
    return pictureChoice(accessibleName(), "picture-of-the-changes", this,
                         [this](QPaintDevice& device) { paint(device, {}); });
}

void ChangeView::paint(QPaintDevice& device, const ChangeFocus& focus) const {
    QPainter painter(&device);
    painter.fillRect(rect(), palette().base());
    painter.setFont(font());
    if (m_scene && !m_scene->spots.empty()) {
        paintChanges(painter, *m_scene, focus, palette());
    } else {
        painter.setPen(mutedColor());
        painter.drawText(rect(), Qt::AlignCenter, m_emptyText);
    }
}

void ChangeView::paintEvent(QPaintEvent* /*event*/) {
    // The keys show where they are by the ring.
    paint(*this, hasFocus() ? ChangeFocus{m_focus.pointedAt, m_focus.pointedAt} : m_focus);
}

void ChangeView::resizeEvent(QResizeEvent* /*event*/) {
    emit canvasChanged();
}

graphs::Index ChangeView::unitAt(const QPointF& position) const {
    graphs::Index found = graphs::none;
    const auto distanceTo = [&](graphs::Index unit) { return QLineF(m_scene->spots[unit].centre, position).length(); };
    for (graphs::Index unit = 0; m_scene && unit < m_scene->spots.size(); ++unit) {
        if (m_scene->spots[unit].box.contains(position) &&
            (found == graphs::none || distanceTo(unit) < distanceTo(found))) {
            found = unit;
        }
    }
    return found;
}

void ChangeView::pointAt(graphs::Index unit) {
    m_focus.pointedAt = unit;
    const bool responds = unit != graphs::none && (m_scene->folded.units[unit].row != graphs::none ||
                                                   !m_scene->folded.units[unit].subjects.empty());
    setCursor(responds ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(unit == graphs::none ? QString() : describeUnit(*m_scene, unit));
    update();
}

bool ChangeView::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        pointAt(graphs::none);
    } else if (event->type() == QEvent::FocusIn && m_scene && !m_scene->spots.empty()) {
        pointAt(0);
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const graphs::Index unit = unitAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           unit == graphs::none ? QString() : asToolTip(describeUnit(*m_scene, unit)), this);
        return true;
    }
    return QWidget::event(event);
}

void ChangeView::mouseMoveEvent(QMouseEvent* event) {
    if (const graphs::Index unit = unitAt(event->position()); unit != m_focus.pointedAt) {
        pointAt(unit);
    }
}

void ChangeView::mousePressEvent(QMouseEvent* event) {
    const graphs::Index unit = unitAt(event->position());
    if (event->button() == Qt::BackButton) {
        emit backWanted();
    } else if (unit != graphs::none && event->button() == Qt::LeftButton) {
        emit unitClicked(unit);
    }
}

/// The second click of a double click would hit whatever the first has brought under the pointer.
void ChangeView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

void ChangeView::contextMenuEvent(QContextMenuEvent* event) {
    const graphs::Index unit = event->reason() == QContextMenuEvent::Mouse ? unitAt(event->pos()) : m_focus.pointedAt;
    if (unit != graphs::none) {
        emit unitMenuWanted(unit, event->globalPos());
    }
}

void ChangeView::keyPressEvent(QKeyEvent* event) {
    const auto count = graphs::Index(m_scene ? m_scene->spots.size() : 0);
    const int key = event->key();
    const bool isOnward = key == Qt::Key_Right || key == Qt::Key_Down;
    if (count > 0 && (isOnward || key == Qt::Key_Left || key == Qt::Key_Up)) {
        pointAt(m_focus.pointedAt == graphs::none ? 0 : (m_focus.pointedAt + (isOnward ? 1 : count - 1)) % count);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_focus.pointedAt != graphs::none) {
        emit unitClicked(m_focus.pointedAt);
    } else if (key == Qt::Key_Backspace) {
        emit backWanted();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lw::views
