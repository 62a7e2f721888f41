#include "views/widgets/banner.h"

#include "core/base/tr.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QPainter>

namespace lw::views {

Banner::Banner() : m_symbol(iconButton("info", Tr::tr("Message"))), m_message(plainLabel()) {
    m_symbol->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_symbol->setFocusPolicy(Qt::NoFocus);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* dismiss = iconButton("close", Tr::tr("Dismiss", "a message"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    QHBoxLayout* row = rowOf({m_symbol, m_message, dismiss});
    row->setStretchFactor(m_message, 1);
    row->setContentsMargins(spacing::small, spacing::small, spacing::small, spacing::small);
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Kind kind, const QString& message) {
    constexpr qsizetype longest = 800;
    m_color = std::array{Mark::Accepted, Mark::None, Mark::Suspect, Mark::Rejected}.at(std::size_t(kind));
    m_symbol->setIcon(icon(std::array{"accept", "info", "warning", "warning"}.at(std::size_t(kind)), m_color));
    m_message->setText(message.left(longest));
    setAccessibleName(m_message->text());
    setVisible(!message.isEmpty());
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = m_color == Mark::None ? accentColor() : markColor(m_color);
    painter.setPen(tint(color, 0.5));
    painter.setBrush(tint(color, 0.12));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), spacing::small, spacing::small);
}

} // namespace lw::views
