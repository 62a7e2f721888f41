#include "views/widgets/graph_items.h"

#include "views/widgets/cell_text.h"
#include "views/widgets/parts.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QTextLayout>

namespace lw::views {
namespace {

/// The part of a curve between two cards that lies outside both. `bend` is how far its middle is pulled aside.
QPolygonF curveBetween(const QRectF& from, const QRectF& to, double bend) {
    const QLineF straight(from.center(), to.center());
    const QLineF aside = straight.normalVector().unitVector();
    const QPointF control = straight.center() + QPointF(aside.dx(), aside.dy()) * 2 * bend;
    const int steps = std::clamp(int(straight.length() / 3), 8, 150);
    QPolygonF line;
    for (int step = 0; step <= steps; ++step) {
        const double t = double(step) / steps;
        const QPointF point = (1 - t) * (1 - t) * straight.p1() + 2 * t * (1 - t) * control + t * t * straight.p2();
        if (!from.contains(point) && !to.contains(point)) {
            line << point;
        }
    }
    return line;
}

QPolygonF routeOf(const Graph::Edge& edge, const std::vector<QRectF>& cards) {
    const double height = cards[edge.from].height();
    QPolygonF best;
    qsizetype fewestHidden = std::numeric_limits<qsizetype>::max();
    for (const double bend : {0.0, 0.4, -0.4, 0.8, -0.8}) {
        const QPolygonF line = curveBetween(cards[edge.from], cards[edge.to], bend * height);
        const QRectF reach = line.boundingRect().adjusted(-1, -1, 1, 1);
        qsizetype hidden = 0;
        for (const QRectF& card : cards) {
            if (card.intersects(reach)) {
                hidden += std::ranges::count_if(line, [&](const QPointF& point) { return card.contains(point); });
            }
        }
        if (hidden < fewestHidden) {
            best = line;
            fewestHidden = hidden;
        }
        if (hidden == 0) {
            break;
        }
    }
    return best;
}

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

} // namespace

NodeCard::NodeCard(Graph::Node node, const QFont& font)
    : m_node(std::move(node)), m_font(font), m_card({}, sizeFor(font)) {
    m_card.moveCenter({});
    setZValue(2);
    setCursor(Qt::CrossCursor);
    setToolTip(asToolTip((m_node.heading + u'\n' + m_node.text + u'\n' + m_node.badgeHelp).trimmed()));
}

QSizeF NodeCard::sizeFor(const QFont& font) {
    const double line = QFontMetricsF(font).height();
    return {11 * line, 3 * line + spacing::medium};
}

void NodeCard::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const QPalette palette = QApplication::palette();
    const QColor accent = palette.color(QPalette::Highlight);
    painter->setPen(m_node.central ? QPen(accent, 1.5) : QPen(tint(palette.color(QPalette::Text), 0.35), 1));
    painter->setBrush(m_node.central ? tint(accent, 0.16) : palette.color(QPalette::AlternateBase));
    painter->drawRoundedRect(m_card, spacing::small, spacing::small);

    const QRectF inner = m_card.adjusted(spacing::medium, spacing::small, -spacing::medium, -spacing::small);
    const QFontMetricsF metrics(m_font);
    painter->setFont(m_font);
    painter->setPen(mutedColor());
    painter->drawText(inner, Qt::AlignRight | Qt::AlignTop, m_node.badge);
    painter->setPen(palette.color(QPalette::Text));
    painter->drawText(
        inner.adjusted(0, metrics.height(), 0, spacing::small), Qt::AlignLeft | Qt::AlignTop,
        twoLines(cutWhereAlike(m_node.text, {m_node.opening}, QFontMetrics(m_font), int(1.8 * inner.width())), m_font,
                 inner.width()));
    QFont bold = m_font;
    bold.setBold(true);
    painter->setFont(bold);
    const double room = inner.width() - metrics.horizontalAdvance(m_node.badge + u' ');
    painter->drawText(inner, Qt::AlignLeft | Qt::AlignTop,
                      QFontMetricsF(bold).elidedText(m_node.heading, Qt::ElideMiddle, room));
}

EdgeLine::EdgeLine(Graph::Edge edge, const std::vector<QRectF>& cards, const QFont& font)
    : m_edge(std::move(edge)), m_font(font), m_line(routeOf(m_edge, cards)) {
    setToolTip(asToolTip(markLabel(m_edge.mark) + u'\n' + m_edge.label));
    const QFontMetricsF metrics(font);
    m_edge.label = metrics.elidedText(m_edge.label, Qt::ElideRight, 4.5 * metrics.height());
    m_labelBox.setSize(metrics.size(0, m_edge.label) + QSizeF(spacing::small, 0));
    m_labelBox.moveCenter(m_line.value(m_line.size() / 2));
    m_bounds = (m_line.boundingRect() | m_labelBox)
                   .adjusted(-spacing::medium, -spacing::medium, spacing::medium, spacing::medium);
    setCursor(Qt::PointingHandCursor);
    setChosen(false);
}

void EdgeLine::setChosen(bool chosen) {
    m_chosen = chosen;
    setZValue(chosen ? 1 : (m_edge.mark == Mark::Open ? 0 : 0.5));
    update();
}

QPainterPath EdgeLine::shape() const {
    QPainterPath path;
    path.addPolygon(m_line);
    QPainterPathStroker stroker;
    stroker.setWidth(spacing::medium + spacing::small);
    QPainterPath shape = stroker.createStroke(path);
    shape.addRect(m_labelBox);
    return shape;
}

void EdgeLine::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const QPalette palette = QApplication::palette();
    const QColor color = markColor(m_edge.mark);
    const QColor halo = tint(palette.color(QPalette::Highlight), 0.35);
    if (m_chosen) {
        painter->setPen(QPen(halo, spacing::medium, Qt::SolidLine, Qt::FlatCap));
        painter->drawPolyline(m_line);
    }
    const bool proposed = m_edge.mark == Mark::Open;
    const Qt::PenStyle decidedStyle = m_edge.mark == Mark::Rejected ? Qt::DotLine : Qt::SolidLine;
    painter->setPen(QPen(color, proposed ? 1.2 : 2.2, proposed ? Qt::DashLine : decidedStyle));
    painter->drawPolyline(m_line);
    if (m_edge.directed && m_line.size() > 1) {
        QLineF back(m_line.last(), m_line[m_line.size() - 2]);
        back.setLength(spacing::medium + 1);
        const QPointF wing(back.dy() / 2, -back.dx() / 2);
        painter->setPen(Qt::NoPen);
        painter->setBrush(color);
        painter->drawPolygon(QPolygonF({back.p1(), back.p2() + wing, back.p2() - wing}));
    }
    if (!m_edge.label.isEmpty()) {
        painter->fillRect(m_labelBox, m_chosen ? halo : palette.color(QPalette::Base));
        painter->setFont(m_font);
        painter->setPen(m_chosen ? palette.color(QPalette::Text) : color);
        painter->drawText(m_labelBox, Qt::AlignCenter, m_edge.label);
    }
}

} // namespace lw::views
