#include "core/base/mapped.h"
#include "views/printing/typesetting.h"

#include <numeric>

namespace lw::document::typesetting {
namespace {

QList<double> widthsOf(const Pages& pages, const Block& table) {
    const int weights = std::accumulate(table.columns.begin(), table.columns.end(), 0,
                                        [](int sum, const Column& column) { return sum + column.weight; });
    QList<double> widths = mapped(
        table.columns, [&](const Column& column) { return pages.width() * column.weight / std::max(weights, 1); });
    // A heading's longest word, which depends on the language, is not broken: the widest column gives way.
    for (qsizetype at = 0; at < widths.size(); ++at) {
        for (const QString& word : table.columns[at].title.split(u' ', Qt::SkipEmptyParts)) {
            const TextLine line = pages.wrap(word, styleOf(smallSize, Tone::Faint, true), pages.width()).first();
            const double lack = std::max(0.0, line.width() + 3 * padding - widths[at]);
            *std::ranges::max_element(widths) -= lack;
            widths[at] += lack;
        }
    }
    return widths;
}

/// A null row is the header.
Cells cellsOf(const Pages& pages, const Block& table, const QList<double>& widths, const Row* row) {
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
        cells << pages.wrap(cell.text, style, width) +
                     pages.wrap(cell.detail, aligned(styleOf(smallSize, Tone::Faint), side), width);
    }
    return cells;
}

double heightOfRow(const Cells& cells) {
    double height = 0;
    for (const TextLines& lines : cells) {
        height = std::max(height, heightOf(lines));
    }
    return height + 1.5 * padding;
}

void putRow(Pages& pages, const Cells& cells, const QList<double>& widths) {
    double x = padding;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        pages.put(cells[at], x, pages.y + 0.8 * padding);
        x += widths[at];
    }
    pages.y += heightOfRow(cells);
    pages.fill({0, pages.y - hairline, pages.width(), hairline}, ruleColor);
}

} // namespace

void setTable(Pages& pages, const Block& table, const Progress& progress) {
    const QList<double> widths = widthsOf(pages, table);
    const Cells header = cellsOf(pages, table, widths, nullptr);
    const auto putHeader = [&] {
        pages.fill({0, pages.y, pages.width(), heightOfRow(header)}, pale);
        putRow(pages, header, widths);
    };
    // A longer row is split between pages.
    const double longestWhole = pages.height() / 4;
    double opening = heightOfRow(header);
    for (const Row& row : table.rows.mid(0, 3)) {
        opening += std::min(heightOfRow(cellsOf(pages, table, widths, &row)), longestWhole);
    }
    head(pages, table, opening + 1);
    putHeader();
    for (const Row& row : table.rows) {
        progress.checkpoint();
        Cells cells = cellsOf(pages, table, widths, &row);
        while (!std::ranges::all_of(cells, &TextLines::isEmpty)) {
            if (std::min(heightOfRow(cells), longestWhole) + 1 > pages.room()) {
                pages.turn();
                putHeader();
            }
            Cells part;
            for (TextLines& lines : cells) {
                part << takeFitting(lines, pages.room() - 1.5 * padding);
            }
            putRow(pages, part, widths);
        }
    }
}

} // namespace lw::document::typesetting
