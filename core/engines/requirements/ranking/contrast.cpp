#include "core/engines/requirements/ranking/contrast.h"

#include <QRegularExpression>
#include <QSet>

namespace lw::requirements {
namespace {

/// A number with its bound and unit, or a negation, and the form in which it is compared. All negations are alike.
struct Mention {
    Contrast contrast;
    QString meaning;
};

const QRegularExpression& mentionPattern() {
    static const QRegularExpression pattern(
        QStringLiteral(R"((?<number>(?:(?<![^\s(])(?:[<>]=?|[≤≥]) ?)?(?:(?<![^\s(=<>≤≥])[-−])?\d++(?:[.,]\d++)*+)"
                       R"((?: ?(?:%|(?:[mµn]?s|min|h|[kcm]?m|[km]?g|[kmgt]b|[kmg]?hz|[km]?[vw]|bar|°[cf])\b))?))"
                       R"(|\b(?:not|cannot|\p{L}{2,6}n['’]t|no|never|none|nothing|neither|nor|without)"
                       R"(|nicht|kein(?:e[mnrs]?)?|nie|niemals|ohne|jamais|aucune?|nunca|não|niet|geen|не|нет|без)\b)"
                       R"(|[不没沒無无않]|禁止|ない|ません)"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

/// Digits of every script become ASCII ones, and each sign has one spelling.
QString plainNumber(QString number) {
    for (QChar& unit : number) {
        if (unit.isDigit()) {
            unit = QChar(u'0' + unit.digitValue());
        }
    }
    return number.toLower().remove(u' ').replace(u'−', u'-').replace(u'≤', "<=").replace(u'≥', ">=");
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
            }
            mentions.push_back(std::move(mention));
        }
    }
    return mentions;
}

void addUnmatched(const std::vector<Mention>& own, const std::vector<Mention>& others, std::vector<Contrast>& found) {
    const auto meanings = mapped<QSet<QString>>(others, &Mention::meaning);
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
