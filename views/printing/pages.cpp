#include "views/printing/pages.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QPainter>

#include <numeric>

namespace lw::document {
namespace {

constexpr double footerHeight = 280;

QFont fontOf(const TextStyle& style) {
    QFont font(style.isCode ? QStringList{"DejaVu Sans Mono", "monospace"}
                            : QStringList{"Noto Sans", "DejaVu Sans", "sans-serif"});
    font.setPixelSize(style.size);
    font.setBold(style.isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void drawLine(QPainter& painter, const TextLine& line, const QPointF& place) {
    painter.setPen(line.color);
    line.layout->lineAt(line.number).draw(&painter, place);
}

} // namespace

double heightOf(const TextLines& lines) {
    return std::accumulate(lines.begin(), lines.end(), 0.0,
                           [](double sum, const TextLine& line) { return sum + line.height(); });
}

double Pages::height() const {
    return m_writer.height() - footerHeight;
}

void Pages::begin(const QString& part) {
    m_current = &m_pages.emplace_back(Page{.part = part});
    y = 0;
}

void Pages::need(double length) {
    if (length > room() && y > 0) {
        turn();
    }
}

TextLines Pages::wrap(const QString& text, const TextStyle& style, double width) const {
    TextLines lines;
    QTextOption option(style.alignment | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    const QFont font = fontOf(style);
    for (const QString& paragraph : text.isEmpty() ? QStringList() : text.split(u'\n')) {
        const auto layout = std::make_shared<QTextLayout>(paragraph, font, &m_writer);
        layout->setTextOption(option);
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(width);
            lines.append({.layout = layout, .number = line.lineNumber(), .color = style.color});
        }
        layout->endLayout();
    }
    return lines;
}

double Pages::put(const TextLines& lines, double x, double top) {
    for (const TextLine& line : lines) {
        m_current->marks.emplace_back([line, x, top](QPainter& painter) { drawLine(painter, line, {x, top}); });
        top += line.height();
    }
    return top;
}

void Pages::fill(const QRectF& area, const QColor& color, double radius) {
    m_current->marks.emplace_back([area, color, radius](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(area, radius, radius);
    });
}

void Pages::print(const QString& title, const TextStyle& footer, const Progress& progress) {
    QPainter painter;
    if (!painter.begin(&m_writer)) {
        throw Error(Tr::tr("The PDF could not be created."));
    }
    progress.begin(Tr::tr("Printing"), std::ssize(m_pages));
    TextStyle right = footer;
    right.alignment = Qt::AlignRight;
    for (std::size_t at = 0; at < m_pages.size(); ++at) {
        if (at > 0) {
            m_writer.newPage();
        }
        for (const auto& mark : std::exchange(m_pages[at].marks, {})) {
            mark(painter);
        }
        const QString number = Tr::tr("Page %1 of %2").arg(at + 1).arg(m_pages.size());
        for (const TextLine& line : {wrap(title + " · " + m_pages[at].part, footer, 0.8 * width()).first(),
                                     wrap(number, right, width()).first()}) {
            drawLine(painter, line, {0, m_writer.height() - line.height()});
        }
        progress.advance();
    }
}

} // namespace lw::document
