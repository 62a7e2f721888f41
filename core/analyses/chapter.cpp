#include "core/analyses/chapter.h"

#include "core/analyses/privacy.h"

#include <QDateTime>

namespace lw::analyses {

void Chapter::addWarnings(const QStringList& sentences) {
    for (const QString& sentence : sentences) {
        blocks.append({.kind = Block::Kind::Warning, .text = sentence});
    }
}

void Chapter::addChart(Block chart) {
    const qsizetype all = chart.series.size();
    for (qsizetype series = all - 1; series >= 0; --series) {
        if (std::ranges::all_of(chart.bars, [&](const Bar& bar) { return bar.counts[series] == 0; })) {
            chart.series.removeAt(series);
            std::ranges::for_each(chart.bars, [&](Bar& bar) { bar.counts.removeAt(series); });
        }
    }
    // Without a legend, the bars of one series among several would not say which it is.
    if (all > 1 && chart.series.size() == 1) {
        chart.text =
            (chart.text + u' ' + Tr::tr("All are in the category \"%1\".").arg(chart.series.first().text)).trimmed();
    }
    if (!chart.series.isEmpty()) {
        blocks << chart;
    }
}

void Chapter::addList(Block table, qsizetype ofAll) {
    table.kind = Block::Kind::Table;
    if (table.rows.size() < ofAll) {
        table.text =
            (table.text + u' ' + Tr::tr("The first %1 of %2 are shown.").arg(table.rows.size()).arg(ofAll)).trimmed();
    }
    if (std::ranges::all_of(table.rows, [](const Row& row) { return row.last().text.isEmpty(); })) {
        table.columns.removeLast();
        std::ranges::for_each(table.rows, &Row::removeLast);
    }
    if (!table.rows.isEmpty()) {
        blocks << table;
    }
}

Cell figure(qint64 count, const QString& name, Tone tone) {
    return {.text = QString::number(count), .detail = name, .tone = count == 0 ? Tone::Plain : tone};
}

Tone toneOf(Verdict verdict) {
    return std::array{Tone::Plain, Tone::Good, Tone::Bad}.at(std::size_t(verdict));
}

QString scoreText(double score) {
    return QString::number(score, 'f', 2);
}

QString timeText(qint64 millisecondsSince1970) {
    return QLocale::c().toString(QDateTime::fromMSecsSinceEpoch(millisecondsSince1970).toUTC(), u"yyyy-MM-dd HH:mm");
}

Row figuresOf(const ReviewCounts& counts, const QString& accepted, const QString& rejected) {
    return {figure(counts.accepted, accepted, Tone::Good), figure(counts.rejected, rejected, Tone::Bad),
            figure(counts.toReview(), Tr::tr("To review"), Tone::Accent),
            figure(counts.suspect, Tr::tr("Suspect"), Tone::Warning)};
}

QString Brief::quotable(const QString& text) const {
    return hidesTerms() ? withoutTerms(text) : text;
}

} // namespace lw::analyses
