#include "views/printing/pdf_output.h"

#include "core/base/tr.h"
#include "views/printing/pages.h"

#include <QBuffer>

#include <numeric>

namespace lw::report {
namespace {

constexpr int smallSize = 72;
constexpr int tableSize = 80;
constexpr int bodySize = 88;
constexpr double padding = 45;
constexpr double gap = 90;
constexpr double hairline = 5;
constexpr QRgb pale = 0xf4f6f9;
constexpr QRgb ruleColor = 0xdde2e8;

TextStyle styleOf(int size, Tone tone = Tone::Plain, bool isBold = false) {
    return {.size = size, .color = QColor(inkOf(tone)), .isBold = isBold};
}

TextStyle aligned(TextStyle style, Qt::Alignment alignment) {
    style.alignment = alignment;
    return style;
}

/// Sets a document's blocks on pages. A chart stays whole, a title stays with what it heads, and a table repeats its
/// header.
class Typesetting {
public:
    Typesetting(Pages& pages, const Progress& progress) : m_pages(pages), m_progress(progress) {}

    void set(const Document& document) {
        m_pages.begin(document.sections.value(0).title);
        flow(document.kind.toUpper(), styleOf(bodySize, Tone::Accent, true));
        flow(document.title, styleOf(230, Tone::Plain, true));
        flow(document.origin, styleOf(bodySize, Tone::Faint));
        m_pages.y += 3 * gap;
        setSection(document.sections.value(0));
        // The contents follow the first section, and are filled in when the others have their pages.
        const QList<Section> others = document.sections.mid(1);
        constexpr double lineStep = 170;
        m_pages.y += gap;
        head({.title = Tr::tr("Contents")}, lineStep * double(others.size()));
        const qsizetype contentsPage = m_pages.number();
        double y = m_pages.y;
        QList<qsizetype> starts;
        for (const Section& section : others) {
            m_pages.begin(section.title);
            starts << m_pages.number();
            setSection(section);
        }
        m_pages.returnTo(contentsPage);
        for (qsizetype at = 0; at < others.size(); ++at, y += lineStep) {
            const double width = m_pages.width() - 2 * padding;
            m_pages.put(m_pages.wrap(others[at].title, styleOf(tableSize), width), padding, y + padding);
            m_pages.put(m_pages.wrap(QString::number(starts[at]), aligned(styleOf(tableSize), Qt::AlignRight), width),
                        padding, y + padding);
            m_pages.fill({0, y + lineStep, m_pages.width(), hairline}, ruleColor);
        }
    }

private:
    using Cells = QList<TextLines>;

    void setSection(const Section& section) {
        flow(section.title, styleOf(150, Tone::Plain, true));
        m_pages.fill({0, m_pages.y + padding, m_pages.width(), 3 * hairline}, QColor(fillOf(Tone::Accent)));
        m_pages.y += 2 * padding;
        for (const Block& block : section.blocks) {
            m_pages.y += gap;
            setBlock(block);
        }
    }

    void setBlock(const Block& block) {
        switch (block.kind) {
        case Block::Kind::Paragraph:
            flow(block.text, styleOf(bodySize));
            break;
        case Block::Kind::Warning:
            setBox(block.text, styleOf(bodySize), QColor(0xfdf7e3), QColor(fillOf(Tone::Warning)));
            break;
        case Block::Kind::Code:
            head({.title = block.title}, 5 * gap);
            setBox(block.text, {.size = 68, .color = QColor(inkOf(Tone::Plain)), .isCode = true}, pale, pale);
            break;
        case Block::Kind::Figures:
            head(block, 20 * gap);
            setFigures(block.rows.value(0));
            break;
        case Block::Kind::Bars:
            setBars(block);
            break;
        case Block::Kind::Histogram:
            setHistogram(block);
            break;
        case Block::Kind::Table:
            setTable(block);
            break;
        }
    }

    void flow(const QString& text, const TextStyle& style) {
        for (const TextLine& line : m_pages.wrap(text, style, m_pages.width())) {
            m_pages.need(line.height());
            m_pages.y = m_pages.put({line}, 0, m_pages.y);
        }
    }

    /// With room for so much of what follows.
    void head(const Block& block, double following) {
        const TextLines lines = m_pages.wrap(block.title, styleOf(105, Tone::Plain, true), m_pages.width()) +
                                m_pages.wrap(block.text, styleOf(tableSize, Tone::Faint), m_pages.width());
        m_pages.y += lines.isEmpty() ? 0 : gap;
        m_pages.need(heightOf(lines) + padding + following);
        m_pages.y = m_pages.put(lines, 0, m_pages.y) + (lines.isEmpty() ? 0 : padding);
    }

    /// Takes from the start as many lines as the length has room for.
    static TextLines takeFitting(TextLines& lines, double length) {
        TextLines taken;
        while (!lines.isEmpty() && (length -= lines.first().height()) >= 0) {
            taken << lines.takeFirst();
        }
        return taken;
    }

    void setBox(const QString& text, const TextStyle& style, const QColor& ground, const QColor& edge) {
        TextLines lines = m_pages.wrap(text, style, m_pages.width() - 2 * gap);
        while (!lines.isEmpty()) {
            m_pages.need(heightOf(lines.mid(0, 3)) + 3 * padding);
            const TextLines part = takeFitting(lines, m_pages.room() - 2 * padding);
            const double height = heightOf(part) + 2 * padding;
            m_pages.fill({0, m_pages.y, m_pages.width(), height}, ground);
            m_pages.fill({0, m_pages.y, 5 * hairline, height}, edge);
            m_pages.y = m_pages.put(part, gap, m_pages.y + padding) + padding;
        }
    }

    void setFigures(const Row& figures) {
        const double step = (m_pages.width() + padding) / double(std::max<qsizetype>(figures.size(), 1));
        const double inner = step - 3 * padding - 20;
        Cells cells;
        double height = 0;
        for (const Cell& figure : figures) {
            const int size = std::min(150, int(1.4 * inner / double(std::max<qsizetype>(figure.text.size(), 1))));
            cells << m_pages.wrap(figure.text, styleOf(size, figure.tone, true), inner) +
                         m_pages.wrap(figure.detail, styleOf(smallSize, Tone::Faint), inner + 20);
            height = std::max(height, heightOf(cells.last()) + 2 * padding + 20);
        }
        m_pages.need(height);
        for (qsizetype at = 0; at < cells.size(); ++at) {
            m_pages.fill({double(at) * step, m_pages.y, step - padding, height}, pale, 35);
            m_pages.put(cells[at], double(at) * step + padding + 15, m_pages.y + padding);
        }
        m_pages.y += height;
    }

    void setLegend(const Row& series) {
        if (series.size() < 2) {
            return;
        }
        constexpr double side = 65;
        double x = 0;
        for (const Cell& each : series) {
            const TextLine line =
                m_pages.wrap(each.text + u' ', styleOf(smallSize, Tone::Faint), m_pages.width()).first();
            m_pages.fill({x, m_pages.y + (line.height() - side) / 2, side, side}, QColor(fillOf(each.tone)), 10);
            m_pages.put({line}, x + side + 30, m_pages.y);
            x += side + line.width() + 2 * gap;
        }
        m_pages.y += 150;
    }

    void setBars(const Block& chart) {
        constexpr double thickness = 95;
        Cells labels;
        double left = 0;
        for (const Bar& bar : chart.bars) {
            labels << m_pages.wrap(bar.label, styleOf(tableSize), 0.38 * m_pages.width()).mid(0, 3);
            for (const TextLine& line : std::as_const(labels.last())) {
                left = std::max(left, line.width() + gap);
            }
        }
        head(chart, std::min(150 + double(chart.bars.size()) * (thickness + padding), m_pages.height() / 2));
        setLegend(chart.series);
        const double unit = (m_pages.width() - left - 6 * gap) / double(chart.longestBar());
        for (qsizetype at = 0; at < chart.bars.size(); ++at) {
            const Bar& bar = chart.bars[at];
            const double height = std::max(heightOf(labels[at]), thickness) + 35;
            m_pages.need(height);
            m_pages.put(labels[at], 0, m_pages.y);
            double x = left;
            for (qsizetype series = 0; series < bar.counts.size(); ++series) {
                const double length =
                    bar.counts[series] == 0 ? 0 : std::max(unit * double(bar.counts[series]), 2 * hairline);
                m_pages.fill({x, m_pages.y, length, thickness}, QColor(fillOf(chart.series.value(series).tone)));
                x += length;
            }
            m_pages.put(m_pages.wrap(QString::number(bar.total()), styleOf(tableSize), m_pages.width()), x + padding,
                        m_pages.y);
            m_pages.y += height;
        }
    }

    void setHistogram(const Block& chart) {
        constexpr double tallest = 950;
        constexpr double labelHeight = 110;
        head(chart, 150 + tallest + 2 * labelHeight + padding);
        setLegend(chart.series);
        const double base = m_pages.y + labelHeight + tallest;
        const double step = m_pages.width() / double(std::max<qsizetype>(chart.bars.size(), 1));
        const QColor axis(inkOf(Tone::Faint));
        double x = 0;
        for (const Bar& bar : chart.bars) {
            double top = base;
            for (qsizetype series = 0; series < bar.counts.size(); ++series) {
                const double share = double(bar.counts[series]) / double(chart.longestBar());
                const double length = share > 0 ? std::max(share * tallest, 2 * hairline) : 0;
                top -= length;
                m_pages.fill({x + 8, top, step - 16, length}, QColor(fillOf(chart.series.value(series).tone)));
            }
            if (bar.total() > 0) {
                m_pages.put(
                    m_pages.wrap(QString::number(bar.total()), aligned(styleOf(smallSize), Qt::AlignHCenter), 3 * step),
                    x - step, top - labelHeight + 10);
            }
            if (!bar.label.isEmpty()) {
                m_pages.fill({x, base, hairline, labelHeight}, axis);
                m_pages.put(m_pages.wrap(bar.label, styleOf(smallSize, Tone::Faint), m_pages.width()), x + 22,
                            base + 25);
            }
            x += step;
        }
        m_pages.fill({0, base, m_pages.width(), hairline}, axis);
        m_pages.y = base + labelHeight;
    }

    QList<double> widthsOf(const Block& table) const {
        const int weights = std::accumulate(table.columns.begin(), table.columns.end(), 0,
                                            [](int sum, const Column& column) { return sum + column.weight; });
        QList<double> widths;
        for (const Column& column : table.columns) {
            widths << m_pages.width() * column.weight / std::max(weights, 1);
        }
        // A heading's longest word, which depends on the language, is not broken: the widest column gives way.
        for (qsizetype at = 0; at < widths.size(); ++at) {
            for (const QString& word : table.columns[at].title.split(u' ', Qt::SkipEmptyParts)) {
                const TextLine line =
                    m_pages.wrap(word, styleOf(smallSize, Tone::Faint, true), m_pages.width()).first();
                const double lack = std::max(0.0, line.width() + 3 * padding - widths[at]);
                *std::ranges::max_element(widths) -= lack;
                widths[at] += lack;
            }
        }
        return widths;
    }

    /// A null row is the header.
    Cells cellsOf(const Block& table, const QList<double>& widths, const Row* row) const {
        Cells cells;
        for (qsizetype at = 0; at < table.columns.size(); ++at) {
            const Column& column = table.columns[at];
            const Cell cell = row ? row->value(at) : Cell{column.title, {}, Tone::Faint};
            const bool isCode = row && column.style == Column::Style::Code;
            const Qt::Alignment side = column.style == Column::Style::Number ? Qt::AlignRight : Qt::AlignLeft;
            TextStyle style =
                aligned(styleOf(row && !isCode ? tableSize : smallSize, cell.tone, cell.tone != Tone::Plain), side);
            style.isCode = isCode;
            const double width = widths[at] - 2 * padding;
            cells << m_pages.wrap(cell.text, style, width) +
                         m_pages.wrap(cell.detail, aligned(styleOf(smallSize, Tone::Faint), side), width);
        }
        return cells;
    }

    static double heightOfRow(const Cells& cells) {
        double height = 0;
        for (const TextLines& lines : cells) {
            height = std::max(height, heightOf(lines));
        }
        return height + 1.5 * padding;
    }

    void putRow(const Cells& cells, const QList<double>& widths) {
        double x = padding;
        for (qsizetype at = 0; at < cells.size(); ++at) {
            m_pages.put(cells[at], x, m_pages.y + 0.8 * padding);
            x += widths[at];
        }
        m_pages.y += heightOfRow(cells);
        m_pages.fill({0, m_pages.y - hairline, m_pages.width(), hairline}, ruleColor);
    }

    void setTable(const Block& table) {
        const QList<double> widths = widthsOf(table);
        const Cells header = cellsOf(table, widths, nullptr);
        const auto putHeader = [&] {
            m_pages.fill({0, m_pages.y, m_pages.width(), heightOfRow(header)}, pale);
            putRow(header, widths);
        };
        // A longer row is split between pages.
        const double longestWhole = m_pages.height() / 4;
        double opening = heightOfRow(header);
        for (const Row& row : table.rows.mid(0, 3)) {
            opening += std::min(heightOfRow(cellsOf(table, widths, &row)), longestWhole);
        }
        head(table, opening + 1);
        putHeader();
        for (const Row& row : table.rows) {
            m_progress.checkpoint();
            Cells cells = cellsOf(table, widths, &row);
            while (!std::ranges::all_of(cells, &TextLines::isEmpty)) {
                if (std::min(heightOfRow(cells), longestWhole) + 1 > m_pages.room()) {
                    m_pages.turn();
                    putHeader();
                }
                Cells part;
                for (TextLines& lines : cells) {
                    part << takeFitting(lines, m_pages.room() - 1.5 * padding);
                }
                putRow(part, widths);
            }
        }
    }

    Pages& m_pages;
    const Progress& m_progress;
};

} // namespace

QByteArray toPdf(const Document& document, const Progress& progress) {
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&output);
        writer.setTitle(document.title);
        writer.setCreator("Linkwright");
        writer.setResolution(pagesResolution);
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({18, 18, 18, 12}, QPageLayout::Millimeter);
        Pages pages(writer);
        Typesetting(pages, progress).set(document);
        pages.print(document.title.simplified().left(60), styleOf(smallSize, Tone::Faint), progress);
    }
    return output.data();
}

} // namespace lw::report
