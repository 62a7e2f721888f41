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

void appendPart(const rules::Explanation& part, int depth, QString& html) {
    const QString truth = coloredHtml(part.truth ? Tr::tr("true") : Tr::tr("false"),
                                      markColor(part.truth ? Mark::Accepted : Mark::Rejected));
    const QString detail = part.detail.isEmpty() ? QString() : "<br>" + coloredHtml(part.detail, mutedColor());
    html += QStringLiteral("<tr><td style='white-space:nowrap'><b>%1</b>&nbsp;</td><td width='100%'><div "
                           "style='margin-left:%2px'>%3%4</div></td></tr>")
                .arg(truth, QString::number(depth * spacing::medium), part.formula.toHtmlEscaped(), detail);
    for (const rules::Explanation& operand : part.operands) {
        appendPart(operand, depth + 1, html);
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

} // namespace

QString treeHtml(const rules::Explanation& explanation) {
    QString html = "<table width='100%' cellspacing='0' cellpadding='1'>";
    appendPart(explanation, 0, html);
    return html + "</table>";
}

QString recordsHtml(const QList<NamedRecord>& records) {
    if (records.isEmpty()) {
        return {};
    }
    if (analyses::asOwn(*records.first().record)) {
        return ownRecordsHtml(records);
    }
    const auto across = [&](const std::function<QString(const rules::Record&)>& valueOf) {
        return mapped(records, [&](const NamedRecord& each) { return valueOf(*each.record); });
    };
    QString html = "<table cellspacing='0' cellpadding='1'><tr><td></td>";
    QStringList names;
    for (const auto& [variable, record] : records) {
        html += "<th align='left'>" + variable.toHtmlEscaped() + "</th>";
        for (std::size_t field = 0; field < record->fields.size() && names.size() < mostShownFields; ++field) {
            if (const QString name = rules::toQString(record->fields.name(field)); !names.contains(name)) {
                names << name;
            }
        }
    }
    html += "</tr>";
    for (const QString& name : std::as_const(names)) {
        html += rowHtml(name, across([&](const rules::Record& record) {
                            const auto value = record.fields.find(name.toStdString());
                            return value ? rules::toQString(*value) : Tr::tr("(missing)");
                        }),
                        true);
    }
    if (records.first().record->time) {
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

} // namespace lw::views
