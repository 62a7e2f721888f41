#include "core/io/xlsx_rich_text.h"

#include "core/io/xml.h"

#include <QRegularExpression>

#include <optional>
#include <vector>

namespace lw::io {
namespace {

struct SheetRun {
    QString text;
    std::optional<FontMarks> font;
};

/// Appends text that is set high. Endings such as the "st" of 1st, and signs such as ®, are no powers.
void appendRaised(CellText& cell, const QString& raised) {
    static const QRegularExpression noPower(R"(\A(st|nd|rd|th|er|ère|ème|TM|[^\p{L}\d]*)\z)");
    static const QRegularExpression oneTerm(R"(\A[-+−–]?[\p{L}\d.,]+\z)");
    const QString power = raised.trimmed();
    if (power.isEmpty() || cell.text.isEmpty() || power.contains(noPower)) {
        cell.text += raised;
        return;
    }
    cell.text += u'^' + (power.contains(oneTerm) ? power : u'(' + power + u')');
    cell.text += raised.sliced(raised.indexOf(power) + power.size());
    cell.hadPower = true;
}

CellText joinedRuns(const std::vector<SheetRun>& runs, bool isCellStruck) {
    CellText cell;
    QString raised;
    bool isAfterGap = false;
    for (const SheetRun& run : runs) {
        const FontMarks font = run.font.value_or(FontMarks{.isStruck = isCellStruck});
        if (font.isStruck && !QStringView(run.text).trimmed().isEmpty()) {
            cell.hadStruck = true;
            isAfterGap = true;
        } else if (font.isRaised) {
            raised += run.text;
        } else {
            appendRaised(cell, std::exchange(raised, {}));
            // A word that is taken out leaves one space, not two.
            const bool doublesSpace = std::exchange(isAfterGap, false) && run.text.startsWith(u' ') &&
                                      (cell.text.isEmpty() || cell.text.endsWith(u' '));
            cell.text += QStringView(run.text).sliced(doublesSpace ? 1 : 0);
        }
    }
    appendRaised(cell, raised);
    return cell;
}

} // namespace

FontMarks FontMarks::read(XmlReader& xml) {
    FontMarks font;
    for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
        if (xml.name() == u"strike") {
            const QString value = xml.attribute(u"val");
            font.isStruck = value != u"0" && value != u"false";
        } else if (xml.name() == u"vertAlign") {
            font.isRaised = xml.attribute(u"val") == u"superscript";
        }
    }
    return font;
}

RichText RichText::read(XmlReader& xml) {
    std::vector<SheetRun> runs;
    std::optional<FontMarks> font;
    for (const int string = xml.depth(); xml.nextBelow(string);) {
        if (xml.name() == u"t") {
            runs.push_back({withoutEscapes(xml.readText()), std::exchange(font, {})});
        } else if (xml.name() == u"rPr") {
            font = FontMarks::read(xml);
        } else if (xml.name() == u"rPh") {
            xml.readText();
        }
    }
    if (runs.size() == 1 && !runs.front().font) {
        return ofPlain(runs.front().text);
    }
    return {.usual = joinedRuns(runs, false), .inStruckCell = joinedRuns(runs, true)};
}

RichText RichText::ofPlain(const QString& text) {
    return {.usual = {.text = text}, .inStruckCell = {.hadStruck = !text.isEmpty()}};
}

QString withoutEscapes(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text;
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

} // namespace lw::io
