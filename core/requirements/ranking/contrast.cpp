#include "core/requirements/ranking/contrast.h"

#include <QRegularExpression>
#include <QSet>

namespace lw::requirements {
namespace {

/// A number or a negation, with the form in which it is compared.
struct Mention {
    Contrast contrast;
    QString meaning;
};

const QRegularExpression& mentionPattern() {
    static const QRegularExpression pattern(
        QStringLiteral(R"((?<number>(?:(?<![^\s(=])[-−])?\d++(?:[.,]\d++)*+))"
                       R"(|\b(?<not>not|cannot|\p{L}{2,6}n['’]t)\b)"
                       R"(|\b(?:no|never|none|nothing|neither|nor|without)"
                       R"(|nicht|kein(?:e[mnrs]?)?|nie|niemals|ohne|jamais|aucune?|nunca|não|niet|geen|не|нет|без)\b)"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

/// Digits of every script become ASCII ones, and both minus signs the same.
QString plainNumber(QString number) {
    for (QChar& unit : number) {
        if (unit.isDigit()) {
            unit = QChar(u'0' + unit.digitValue());
        }
    }
    return number.replace(u'−', u'-');
}

std::vector<Mention> mentionsIn(const Item& item, bool inFirst) {
    std::vector<Mention> mentions;
    for (const TextSpan::Part part : {TextSpan::Part::Name, TextSpan::Part::Text}) {
        const QString& field = part == TextSpan::Part::Name ? item.name : item.text;
        for (const QRegularExpressionMatch& match : mentionPattern().globalMatch(field)) {
            Mention mention{.contrast = {.kind = Contrast::Kind::Negation,
                                         .inFirst = inFirst,
                                         .word = match.captured(),
                                         .span = {part, match.capturedStart(), match.capturedLength()}}};
            if (match.capturedLength(u"number") > 0) {
                mention.contrast.kind = Contrast::Kind::Number;
                mention.meaning = plainNumber(match.captured());
            } else {
                mention.meaning = match.capturedLength(u"not") > 0 ? QStringLiteral("not") : match.captured().toLower();
            }
            mentions.push_back(std::move(mention));
        }
    }
    return mentions;
}

void addUnmatched(const std::vector<Mention>& own, const std::vector<Mention>& others, std::vector<Contrast>& found) {
    QSet<QString> meanings;
    for (const Mention& mention : others) {
        meanings.insert(mention.meaning);
    }
    for (const Mention& mention : own) {
        if (!meanings.contains(mention.meaning)) {
            found.push_back(mention.contrast);
        }
    }
}

} // namespace

std::vector<Contrast> contrasts(const Item& first, const Item& second) {
    const std::vector<Mention> inFirst = mentionsIn(first, true);
    const std::vector<Mention> inSecond = mentionsIn(second, false);
    std::vector<Contrast> found;
    addUnmatched(inFirst, inSecond, found);
    addUnmatched(inSecond, inFirst, found);
    return found;
}

} // namespace lw::requirements
