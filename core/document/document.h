#pragma once

#include <QList>
#include <QString>

/// A report as plain values, between the analyses that fill it and the formats that show it. No text here is markup.
namespace lw::document {

/// What a colour says. It never says it alone: a word stands beside it.
enum class Tone : quint8 { Plain, Accent, Good, Bad, Warning, Faint };
constexpr int toneCount = int(Tone::Faint) + 1;

/// "#rrggbb", for filling a shape and for text on white.
QString fillOf(Tone tone);
QString inkOf(Tone tone);

struct Cell {
    QString text;
    /// Smaller and paler, below the text.
    QString detail;
    Tone tone = Tone::Plain;
};
using Row = QList<Cell>;

struct Column {
    enum class Style : quint8 { Text, Number, Code };

    QString title;
    /// Its share of the table's width.
    int weight = 1;
    Style style = Style::Text;
};

/// A bar of a chart, with a count for each series.
struct Bar {
    QString label;
    QList<qint64> counts;

    qint64 total() const;
};

struct Block {
    enum class Kind : quint8 {
        Paragraph,
        Warning,
        Code,
        Figures,   ///< One row, whose cells are numbers with their names as details.
        Bars,      ///< Lying, one for each label.
        Histogram, ///< Standing, side by side. Each label marks where its bar begins.
        Table,
    };

    Kind kind = Kind::Paragraph;
    QString title;
    /// The content of a paragraph, warning or code; for the others, a line under the title.
    QString text;
    QList<Column> columns;
    QList<Row> rows;
    /// A chart's legend.
    Row series;
    QList<Bar> bars;

    /// At least 1.
    qint64 longestBar() const;
};

struct Section {
    QString title;
    QList<Block> blocks;
};

struct Document {
    QString title;
    /// Above and below the title.
    QString kind;
    QString origin;
    /// As in "en".
    QString language;
    QList<Section> sections;
};

/// Takes the passwords out of every text, and the control characters that no page can show.
void cleanTexts(Document& document);

/// For the way to the program that prints it. Reading throws Error.
QByteArray toBytes(const Document& document);
Document documentIn(const QByteArray& bytes);

/// One page that needs no other file, runs no script and asks no server.
QByteArray toHtml(const Document& document);

} // namespace lw::document
