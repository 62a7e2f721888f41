#pragma once

#include "core/base/progress.h"

#include <QColor>
#include <QPdfWriter>
#include <QTextLayout>

#include <deque>
#include <functional>

namespace lw::document {

/// Lengths are in tenths of a point.
constexpr int pagesResolution = 720;

struct TextStyle {
    int size = 0;
    QColor color;
    bool isBold = false;
    bool isCode = false;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// One line of a wrapped text, which can go on any page.
struct TextLine {
    std::shared_ptr<const QTextLayout> layout;
    int number = 0;
    QColor color;

    double height() const { return layout->lineAt(number).height() * 1.06; }
    double width() const { return layout->lineAt(number).naturalTextWidth(); }
};

using TextLines = QList<TextLine>;
double heightOf(const TextLines& lines);

/// Pages that are filled from the top, and drawn only at the end, when each knows how many there are.
class Pages {
public:
    explicit Pages(QPdfWriter& writer) : m_writer(writer) {}

    double width() const { return m_writer.width(); }
    /// Without the footer.
    double height() const;
    double room() const { return height() - y; }
    /// The footer names the part that is current when its page begins.
    void begin(const QString& part);
    void turn() { begin(m_pages.back().part); }
    /// Turns the page unless it has so much room left.
    void need(double length);

    /// Never reads the text as markup. An empty one has no lines.
    TextLines wrap(const QString& text, const TextStyle& style, double width) const;
    /// Gives the y below them.
    double put(const TextLines& lines, double x, double top);
    void fill(const QRectF& area, const QColor& color, double radius = 0);

    /// From 1.
    qsizetype number() const { return std::ssize(m_pages); }
    /// Has put() and fill() work on an earlier page from now on.
    void returnTo(qsizetype number) { m_current = &m_pages.at(number - 1); }

    void print(const QString& title, const TextStyle& footer, const Progress& progress);

    /// Where the next thing goes on the last page.
    double y = 0;

private:
    struct Page {
        QString part;
        std::vector<std::function<void(QPainter&)>> marks;
    };

    QPdfWriter& m_writer;
    std::deque<Page> m_pages;
    Page* m_current = nullptr;
};

} // namespace lw::document
