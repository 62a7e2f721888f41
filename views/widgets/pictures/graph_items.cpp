#include "views/widgets/pictures/graph_items.h"

#include "core/base/tr.h"
#include "views/widgets/cell_text.h"
#include "views/widgets/parts.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QTextLayout>

namespace lw::views {
namespace {

/// The text on two lines, cut short if it needs more.
QString twoLines(const QString& text, const QFont& font, double width) {
    QTextLayout layout(text, font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    const int split = first.textLength();
    layout.endLayout();
    return text.left(split) + u'\n' + QFontMetricsF(font).elidedText(text.mid(split), Qt::ElideRight, width);
}

QFont emboldened(QFont font) {
    font.setBold(true);
    return font;
}

} // namespace

NodeCard::NodeCard(Graph::Node node, const QFont& font)
    : m_node(std::move(node)), m_font(font), m_card({}, sizeFor(font)) {
    m_card.moveCenter({});
    setZValue(2);
    setCursor(Qt::OpenHandCursor);

    const QFontMetricsF bold(emboldened(font));
    const double width = m_card.width() - 2 * spacing::medium;
    m_heading = bold.elidedText(m_node.heading, Qt::ElideMiddle, width - bold.horizontalAdvance(m_node.badge + u' '));
    m_text = twoLines(cutWhereAlike(m_node.text, {m_node.opening}, QFontMetrics(font), int(1.8 * width)), font, width);
    QStringList help{m_node.heading, m_node.text, m_node.badgeHelp};
    if (m_node.undrawn > 0) {
        m_undrawn = Tr::tr("+%1 more").arg(countText(m_node.undrawn));
        m_undrawnBox.setSize(QFontMetricsF(font).size(0, m_undrawn) + QSizeF(spacing::medium, 0));
        m_undrawnBox.moveTopRight(m_card.bottomRight() - QPointF(spacing::small, spacing::small));
        help << Tr::plural("%Ln more {link is|links are} in the list, and not drawn.", m_node.undrawn);
    }
    help.removeAll(QString());
    setToolTip(asToolTip(help.join(u'\n')));
}

QSizeF NodeCard::sizeFor(const QFont& font) {
    const double line = QFontMetricsF(font).height();
    return {11 * line, 3 * line + spacing::medium};
}

void NodeCard::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const QPalette palette = QApplication::palette();
    const QColor accent = palette.color(QPalette::Highlight);
    const QPen faint(tint(palette.color(QPalette::Text), 0.35), 1);
    painter->setPen(m_node.central ? QPen(accent, m_node.leading ? 3 : 1.5) : faint);
    painter->setBrush(m_node.central ? tint(accent, 0.16) : palette.color(QPalette::AlternateBase));
    painter->drawRoundedRect(m_card, spacing::small, spacing::small);
    if (!m_undrawn.isEmpty()) {
        painter->setPen(faint);
        painter->setBrush(palette.base());
        painter->drawRoundedRect(m_undrawnBox, spacing::small, spacing::small);
    }

    const QRectF inner = m_card.adjusted(spacing::medium, spacing::small, -spacing::medium, -spacing::small);
    painter->setFont(m_font);
    painter->setPen(mutedColor());
    painter->drawText(m_undrawnBox, Qt::AlignCenter, m_undrawn);
    if (!m_node.leading) {
        painter->drawText(inner, Qt::AlignRight | Qt::AlignTop, m_node.badge);
    }
    painter->setPen(palette.color(QPalette::Text));
    painter->drawText(inner.adjusted(0, inner.height() / 3, 0, spacing::small), Qt::AlignLeft | Qt::AlignTop, m_text);
    painter->setFont(emboldened(m_font));
    painter->drawText(inner, Qt::AlignLeft | Qt::AlignTop, m_heading);
    if (m_node.leading) {
        painter->drawText(inner, Qt::AlignRight | Qt::AlignTop, m_node.badge);
    }
}

} // namespace lw::views
