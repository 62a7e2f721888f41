#include "core/document/document.h"

#include <QFile>

#include <array>
#include <numeric>

namespace lw::document {
namespace {

/// The only way by which a text gets into the page.
QString element(const char* name, const QString& text, const QString& attributes = {}) {
    return u'<' + QLatin1String(name) + attributes + u'>' + text.toHtmlEscaped() + "</" + name + u'>';
}

QString inkClass(Tone tone) {
    return tone == Tone::Plain ? QString() : QStringLiteral(" class=\"ink%1\"").arg(int(tone));
}

QString percentOf(qint64 part, qint64 whole) {
    return QString::number(100.0 * double(part) / double(whole), 'f', 2) + u'%';
}

QString detailHtml(const Cell& cell) {
    return cell.detail.isEmpty() ? QString() : element("small", cell.detail);
}

QString tableHtml(const Block& table) {
    const auto styleOf = [&](qsizetype column) {
        constexpr std::array classes{"", " class=\"number\"", " class=\"code\""};
        return QString(classes.at(std::size_t(table.columns.value(column).style)));
    };
    const int weights = std::accumulate(table.columns.begin(), table.columns.end(), 0,
                                        [](int sum, const Column& column) { return sum + column.weight; });
    QString html = "<table><thead><tr>";
    for (const Column& column : table.columns) {
        const QString alignment = column.style == Column::Style::Number ? " class=\"number\"" : "";
        html += element("th", column.title, alignment + " style=\"width:" + percentOf(column.weight, weights) + u'"');
    }
    html += "</tr></thead><tbody>\n";
    for (const Row& row : table.rows) {
        html += "<tr>";
        for (qsizetype column = 0; column < row.size(); ++column) {
            const Cell& cell = row[column];
            html += "<td" + styleOf(column) + u'>' + element("span", cell.text, inkClass(cell.tone)) +
                    detailHtml(cell) + "</td>";
        }
        html += "</tr>\n";
    }
    return html + "</tbody></table>\n";
}

QString figuresHtml(const Block& figures) {
    QString html = "<div class=\"figures\">";
    for (const Cell& cell : figures.rows.value(0)) {
        html += "<div>" + element("b", cell.text, inkClass(cell.tone)) + detailHtml(cell) + "</div>";
    }
    return html + "</div>\n";
}

QString barHtml(const Block& chart, const Bar& bar) {
    const bool lies = chart.kind == Block::Kind::Bars;
    QString html = "<div>";
    for (qsizetype at = 0; at < bar.counts.size(); ++at) {
        if (const Cell series = chart.series.value(at); bar.counts[at] > 0) {
            const QString tip = series.text + ": " + QString::number(bar.counts[at]);
            html += QStringLiteral(R"(<i class="fill%1" style="%2:%3" title="%4"></i>)")
                        .arg(QString::number(int(series.tone)), lies ? "width" : "height",
                             percentOf(bar.counts[at], chart.longestBar()), tip.toHtmlEscaped());
        }
    }
    return html + (lies || bar.total() > 0 ? element("b", QString::number(bar.total())) : QString()) + "</div>\n";
}

QString chartHtml(const Block& chart) {
    QString html = "<figure>";
    if (chart.series.size() > 1) {
        html += "<div class=\"legend\">";
        for (const Cell& series : chart.series) {
            html += QStringLiteral("<span><i class=\"fill%1\"></i>").arg(int(series.tone)) +
                    element("span", series.text) + "</span>";
        }
        html += "</div>";
    }
    const bool lies = chart.kind == Block::Kind::Bars;
    html += lies ? "<div class=\"bars\">" : "<div class=\"histogram\">";
    QString labels;
    for (const Bar& bar : chart.bars) {
        (lies ? html : labels) += element("span", bar.label);
        html += barHtml(chart, bar);
    }
    return html + "</div>" + (lies ? QString() : "<div class=\"axis\">" + labels + "</div>") + "</figure>\n";
}

QString blockHtml(const Block& block) {
    const QString title = block.title.isEmpty() ? QString() : element("h3", block.title) + u'\n';
    const QString heading = title + (block.text.isEmpty() ? QString() : element("p", block.text, " class=\"under\""));
    switch (block.kind) {
    case Block::Kind::Paragraph:
        return title + element("p", block.text) + u'\n';
    case Block::Kind::Warning:
        return title + element("p", block.text, " class=\"notice\"") + u'\n';
    case Block::Kind::Code:
        return title + element("pre", block.text) + u'\n';
    case Block::Kind::Figures:
        return heading + figuresHtml(block);
    case Block::Kind::Table:
        return heading + tableHtml(block);
    default:
        return heading + chartHtml(block);
    }
}

QString styleSheet() {
    QFile file(":/report/report.css");
    QString style = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (int tone = 0; tone < toneCount; ++tone) {
        style += QStringLiteral(".ink%1 { color: %2; } .fill%1 { background: %3; }\n")
                     .arg(QString::number(tone), inkOf(Tone(tone)), fillOf(Tone(tone)));
    }
    return style;
}

} // namespace

QByteArray toHtml(const Document& document) {
    QString html = "<!DOCTYPE html>\n<html lang=\"" + document.language.toHtmlEscaped() + R"(">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
)";
    html += element("title", document.title + " · " + document.kind) + "\n<style>\n" + styleSheet() +
            "</style>\n</head>\n<body>\n";
    html += "<header>" + element("p", document.kind, " class=\"kind\"") + element("h1", document.title) +
            element("p", document.origin) + "</header>\n<nav>";
    for (qsizetype at = 0; at < document.sections.size(); ++at) {
        html += element("a", document.sections[at].title, QStringLiteral(" href=\"#part%1\"").arg(at + 1));
    }
    html += "</nav>\n";
    for (qsizetype at = 0; at < document.sections.size(); ++at) {
        html +=
            QStringLiteral("<section id=\"part%1\">").arg(at + 1) + element("h2", document.sections[at].title) + u'\n';
        for (const Block& block : document.sections[at].blocks) {
            html += blockHtml(block);
        }
        html += "</section>\n";
    }
    return (html + "</body>\n</html>\n").toUtf8();
}

} // namespace lw::document
