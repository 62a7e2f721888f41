#include "core/io/xlsx/xlsx_rich_text.h"

#include "core/io/input/xml.h"

#include <QRegularExpression>

#include <optional>
#include <vector>

namespace lw::io {
namespace {

struct SheetRun {
    QString text;
    std::optional<TextStyle> font;
};

PlainText joinedRuns(const std::vector<SheetRun>& runs, bool isCellStruck) {
    TextBuilder builder;
    for (const SheetRun& run : runs) {
        builder.add(run.text, run.font.value_or(TextStyle{.struck = isCellStruck, .keepsSpace = true}));
    }
    return builder.take();
}

} // namespace

TextStyle readFont(XmlReader& xml) {
    TextStyle font{.keepsSpace = true};
    for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
        if (xml.name() == u"strike") {
            const QString value = xml.attribute(u"val");
            font.struck = value != u"0" && value != u"false";
        } else if (xml.name() == u"vertAlign") {
            font.raised = xml.attribute(u"val") == u"superscript";
        }
    }
    return font;
}

RichText RichText::read(XmlReader& xml) {
    std::vector<SheetRun> runs;
    std::optional<TextStyle> font;
    for (const int string = xml.depth(); xml.nextBelow(string);) {
        if (xml.name() == u"t") {
            runs.push_back({withoutEscapes(xml.readText()), std::exchange(font, {})});
        } else if (xml.name() == u"rPr") {
            font = readFont(xml);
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
    return {.usual = {.text = text}, .inStruckCell = {.effects = {.struck = !text.isEmpty()}}};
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
