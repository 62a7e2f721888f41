#include "views/trace/runner_up_button.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace lw::views {

RunnerUpButton::RunnerUpButton() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() + spacing::small);
    setFocusPolicy(Qt::TabFocus);
}

void RunnerUpButton::present(const QString& name, double score) {
    m_name = name.simplified();
    m_score = scoreText(score);
    setAccessibleName(Tr::tr("Pair with %1").arg(m_name));
    setAccessibleDescription(m_score);
    setToolTip(asToolTip(accessibleName()));
    update();
}

void RunnerUpButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawControl(QStyle::CE_PushButton, option);
    const QRect line = rect().adjusted(spacing::medium, 0, -spacing::medium, 0);
    const int room = line.width() - fontMetrics().horizontalAdvance(m_score) - spacing::medium;
    painter.setPen(palette().color(QPalette::ButtonText));
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, fontMetrics().elidedText(m_name, Qt::ElideMiddle, room));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, m_score);
}

} // namespace lw::views
