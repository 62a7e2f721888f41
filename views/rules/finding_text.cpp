#include "views/rules/finding_text.h"

#include "core/analyses/rules/own_record.h"
#include "core/analyses/rules/record_labels.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "views/widgets/theme.h"

#include <QFileInfo>

namespace lw::views {
namespace {

constexpr qsizetype longestShownValue = 300;
constexpr qsizetype mostShownFields = 200;

QString coloredHtml(const QString& text, const QColor& color) {
    return QStringLiteral("<span style='color:%1'>%2</span>")
        .arg(color.name(), text.left(longestShownValue).toHtmlEscaped());
}

QStringList fieldNamesOf(const rules::Records& records) {
    QStringList names;
    for (const rules::RecordPointer& record : records) {
        for (std::size_t field = 0; field < record->fields.size() && names.size() < mostShownFields; ++field) {
            if (const QString name = rules::toQString(record->fields.name(field)); !names.contains(name)) {
                names << name;
            }
        }
    }
    return names;
}

QString shownValueOf(const rules::Record& record, const QString& field) {
    const auto value = record.fields.find(field.toStdString());
    return value ? rules::toQString(*value) : Tr::tr("(missing)");
}

/// A row for each record.
QString recordTableHtml(const rules::Records& records) {
    constexpr qsizetype longestInTable = 40;
    const QStringList names = fieldNamesOf(records);
    const auto row = [](const QStringList& cells) {
        return "<tr><td style='white-space:nowrap'>" + cells.join("&nbsp;&nbsp;</td><td style='white-space:nowrap'>") +
               "</td></tr>";
    };
    const auto muted = [](const QString& text) { return coloredHtml(text, mutedColor()); };
    QString html = row(QStringList{QString()} + mapped(names, muted));
    for (const rules::RecordPointer& record : records) {
        html += row(QStringList{muted(record->place())} + mapped(names, [&](const QString& name) {
                        return shownValueOf(*record, name).left(longestInTable).toHtmlEscaped();
                    }));
    }
    return "<table cellspacing='0' cellpadding='1'>" + html + "</table>";
}

/// The records behind aggregates are collected, to stand below the formula.
void appendPart(const rules::Explanation& part, int depth, QString& html, QString& behind) {
    const bool isTest = part.kind == rules::Explanation::Kind::Test;
    QString word = labelOf(part);
    if (depth == 0) {
        word = !isTest ? Tr::tr("skipped") : part.truth ? Tr::tr("passed") : Tr::tr("failed");
    }
    const QColor color = isTest ? markColor(part.truth ? Mark::Accepted : Mark::Rejected) : mutedColor();
    const QString detail = part.detail.isEmpty() ? QString() : "<br>" + coloredHtml(part.detail, mutedColor());
    html += QStringLiteral("<tr><td style='white-space:nowrap'><b>%1</b>&nbsp;</td><td width='100%'><div "
                           "style='margin-left:%2px'>%3%4</div></td></tr>")
                .arg(coloredHtml(word, color), QString::number(depth * spacing::medium), part.formula.toHtmlEscaped(),
                     detail);
    if (part.kind == rules::Explanation::Kind::Value && !part.records.empty()) {
        behind +=
            "<hr>" + Tr::tr("The records behind %1").arg(part.formula).toHtmlEscaped() + recordTableHtml(part.records);
    }
    for (const rules::Explanation& operand : part.operands) {
        appendPart(operand, depth + 1, html, behind);
    }
}

QString rowHtml(const QString& name, const QStringList& values, bool stressesDifference) {
    const bool differs = stressesDifference && values.count(values.first()) < values.size();
    QString html = "<tr><td style='white-space:nowrap'>" + coloredHtml(name, mutedColor()) + "&nbsp;</td>";
    for (const QString& value : values) {
        html += QString(differs ? "<td><b>%1</b>&nbsp;</td>" : "<td>%1&nbsp;</td>")
                    .arg(value.left(longestShownValue).toHtmlEscaped());
    }
    return html + "</tr>";
}

/// One under another, as they are of different tables and have long texts.
QString ownRecordsHtml(const QList<NamedRecord>& records) {
    QString html = "<table cellspacing='0' cellpadding='1'>";
    for (qsizetype at = 0; at < records.size(); ++at) {
        const rules::Record& record = *records[at].record;
        html += QStringLiteral("<tr><td colspan='2' style='padding-top:%1px'><b>%2</b> <a href='#%3'>%4</a></td></tr>")
                    .arg(QString::number(at == 0 ? 0 : spacing::medium), records[at].variable.toHtmlEscaped(),
                         QString::number(at), analyses::titleOf(record).left(longestShownValue).toHtmlEscaped());
        for (std::size_t field = 0; field < record.fields.size() && qsizetype(field) < mostShownFields; ++field) {
            if (record.fields.name(field) != "title") {
                html += rowHtml(rules::toQString(record.fields.name(field)),
                                {rules::toQString(record.fields.value(field))}, false);
            }
        }
    }
    return html + "</table>";
}

QString sideBySideHtml(const QList<NamedRecord>& records) {
    const auto across = [&](const std::function<QString(const rules::Record&)>& valueOf) {
        return mapped(records, [&](const NamedRecord& each) { return valueOf(*each.record); });
    };
    QString html = "<table cellspacing='0' cellpadding='1'><tr><td></td>";
    for (const NamedRecord& each : records) {
        html += "<th align='left'>" + each.variable.toHtmlEscaped() + "</th>";
    }
    html += "</tr>";
    for (const QString& name : fieldNamesOf(mapped<rules::Records>(records, &NamedRecord::record))) {
        html += rowHtml(name, across([&](const rules::Record& record) { return shownValueOf(record, name); }), true);
    }
    if (std::ranges::all_of(records, [](const NamedRecord& each) { return each.record->time.has_value(); })) {
        html += rowHtml(
            Tr::tr("Time"),
            across([](const auto& record) { return rules::formatTimestamp(*record.time).section(u' ', 1); }), false);
    }
    html +=
        rowHtml(Tr::tr("File"), across([](const auto& record) { return QFileInfo(record.file).fileName(); }), false);
    html += rowHtml(Tr::tr("Line"), across([](const auto& record) { return QString::number(record.line); }), false);
    return html + "</table>";
}

QString whenText(const rules::Finding& finding) {
    const QString began = textOf(finding.began);
    if (began.isEmpty()) {
        return {};
    }
    QStringList lines;
    if (finding.momentary) {
        lines << Tr::tr("This finding lasted only a moment, at %1.").arg(began);
    } else {
        lines << Tr::tr("It began at %1.").arg(began)
              << (finding.ended ? Tr::tr("It ended at %1.").arg(textOf(*finding.ended)) : Tr::tr("It has not ended."));
    }
    if (finding.began.inDrain) {
        lines << Tr::tr("It began only after the last record, as the remaining records left their windows.");
    }
    return lines.join(u'\n');
}

} // namespace

QString treeHtml(const rules::Explanation& explanation) {
    QString html = "<table width='100%' cellspacing='0' cellpadding='1'>";
    QString behind;
    appendPart(explanation, 0, html, behind);
    return html + "</table>" + behind;
}

QString recordsHtml(const QList<NamedRecord>& records) {
    constexpr qsizetype mostSideBySide = 4;
    if (!records.isEmpty() && analyses::asOwn(*records.first().record)) {
        return ownRecordsHtml(records);
    }
    QStringList files = mapped(records, [](const NamedRecord& each) { return each.record->file; });
    files.removeDuplicates();
    const QStringList tables = mapped(files, [&](const QString& file) {
        const auto own =
            filtered<QList<NamedRecord>>(records, [&](const auto& each) { return each.record->file == file; });
        return own.size() > mostSideBySide ? recordTableHtml(mapped<rules::Records>(own, &NamedRecord::record))
                                           : sideBySideHtml(own);
    });
    return tables.join("<hr>");
}

QString headingOf(const rules::RuleResult& rule, const rules::Finding& finding) {
    if (finding.records.empty()) {
        return Tr::tr("The data as a whole breaks %1").arg(rule.id);
    }
    const auto count = qint64(finding.records.size());
    return (finding.violated ? Tr::plural("{This record breaks|These records break} %1", count)
                             : Tr::plural("{This record satisfies|These records satisfy} %1", count))
        .arg(rule.id);
}

QString circumstancesOf(const rules::Rule& rule, const rules::Finding& finding) {
    QStringList lines{rule.description, remarkOn(finding), rule.isOverData ? QString() : whenText(finding)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace lw::views
