#include "views/widgets/parts.h"
#include "views/widgets/pictures/graph_items.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>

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

bool isStraight(const QPolygonF& line) {
    return line.size() > 2 &&
           QLineF(QLineF(line.first(), line.last()).center(), (line[(line.size() - 1) / 2] + line[line.size() / 2]) / 2)
                   .length() < 0.5;
}

} // namespace

ArrowHead::ArrowHead(QPolygonF corners, Mark mark) : m_corners(std::move(corners)), m_mark(mark) {
    setZValue(3);
}

void ArrowHead::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    painter->setPen(Qt::NoPen);
    painter->setBrush(markColor(m_mark));
    painter->drawPolygon(m_corners);
}

EdgeLine::EdgeLine(Graph::Edge edge, const std::vector<QRectF>& cards, const QFont& font)
    : m_edge(std::move(edge)), m_font(font), m_ends(cards[m_edge.from].center(), cards[m_edge.to].center()),
      m_line(routeOf(m_edge, cards)) {
    setToolTip(asToolTip(markLabel(m_edge.mark) + u'\n' + m_edge.label));
    if (m_edge.directed && m_line.size() > 1) {
        QLineF back(m_line.last(), m_line[m_line.size() - 2]);
        back.setLength(spacing::medium + spacing::small);
        const QPointF wing(back.dy() / 2, -back.dx() / 2);
        m_head = QPolygonF({back.p1(), back.p2() + wing, back.p2() - wing});
    }
    placeLabel(cards);
    if (isStraight(m_line)) {
        m_line = QPolygonF({m_line.first(), m_line.last()});
    }
    if (!m_head.isEmpty()) {
        // The line's square end would blunt the tip.
        const QPointF neck = (m_head[1] + m_head[2]) / 2;
        while (m_line.size() > 2 &&
               QLineF(m_line[m_line.size() - 2], m_head[0]).length() <= QLineF(neck, m_head[0]).length()) {
            m_line.removeLast();
        }
        m_line.last() = neck;
    }
    m_bounds = (m_line.boundingRect() | m_labelBox)
                   .adjusted(-spacing::medium, -spacing::medium, spacing::medium, spacing::medium);
    setCursor(Qt::PointingHandCursor);
    setZValue(m_edge.mark == Mark::Open ? 0 : 0.5);
}

/// The label goes on the middle of the line or, if it would touch the head or a card there, beside it.
void EdgeLine::placeLabel(const std::vector<QRectF>& cards) {
    const QFontMetricsF metrics(m_font);
    m_label = metrics.elidedText(m_edge.label, Qt::ElideRight, 4.5 * metrics.height());
    m_labelBox.setSize(metrics.size(0, m_label) + QSizeF(spacing::small, 0));
    m_labelBox.moveCenter(m_line.value(m_line.size() / 2));
    const double across = m_labelBox.width() / 2 + spacing::medium + 2;
    const double above = m_labelBox.height() / 2 + spacing::medium;
    for (const QPointF& shift : {QPointF(), QPointF(0, -above), QPointF(across, 0), QPointF(-across, 0)}) {
        const QRectF box = m_labelBox.translated(shift);
        if (m_label.isEmpty() ||
            (!box.intersects(m_head.boundingRect()) &&
             std::ranges::none_of(cards, [&](const QRectF& card) { return card.intersects(box); }))) {
            m_labelBox = box;
            return;
        }
    }
}

bool EdgeLine::shows(const Graph::Edge& edge, const std::vector<QRectF>& cards) const {
    return std::tie(edge.mark, edge.label, edge.directed) == std::tie(m_edge.mark, m_edge.label, m_edge.directed) &&
           m_ends == QLineF(cards[edge.from].center(), cards[edge.to].center());
}

void EdgeLine::setChosen(bool chosen) {
    if (std::exchange(m_chosen, chosen) != chosen) {
        const double usual = m_edge.mark == Mark::Open ? 0 : 0.5;
        setZValue(chosen ? 1 : usual);
        update();
    }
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
    if (!m_label.isEmpty()) {
        painter->fillRect(m_labelBox, m_chosen ? halo : palette.color(QPalette::Base));
        painter->setFont(m_font);
        painter->setPen(m_chosen ? palette.color(QPalette::Text) : color);
        painter->drawText(m_labelBox, Qt::AlignCenter, m_label);
    }
}

} // namespace lw::views
