#include "core/engines/rules/language/tokens.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lw::rules {
namespace {

enum TokenGroup : quint8 { SkippedGroup = 1, NumberGroup, StringGroup, NameGroup, SymbolGroup, QuotedGroup };

const QRegularExpression& tokenPattern() {
    static const QRegularExpression pattern(R"re(([\s\x{A0}]+|//[^\r\n]*))re"
                                            R"re(|((?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?))re"
                                            R"re(|("(?:[^"\\\n]++|\\.)*+"))re"
                                            R"re(|([A-Za-z_][A-Za-z0-9_]*))re"
                                            R"re(|(\|\||&&|[=!<>]=|\?\?|[-+*/%<>!?:;,.=()\[\]]))re"
                                            R"re(|(`(?:[^`\n]++|``)++`))re"
                                            R"re(|.)re");
    return pattern;
}

QString valueOfString(const QString& spelling, const Location& location) {
    const QJsonDocument document = QJsonDocument::fromJson('[' + spelling.toUtf8() + ']');
    // Qt lets unknown escapes through, which would silently turn the regular expression "\d" into "d".
    static const QRegularExpression escapes(R"(\\["\\/bfnrtu])");
    if (!document.isArray() || QString(spelling).remove(escapes).contains(u'\\')) {
        throw Error(location, Tr::tr("This quoted text contains an invalid escape or control character. Escapes are "
                                     "written as in JSON, so write a backslash as \\\\."));
    }
    return document.array().first().toString();
}

QString faultOfCharacter(const QString& sign) {
    if (sign == u"\"") {
        return Tr::tr("This text has no closing quote.");
    }
    QString fault = Tr::tr("The character %1 is not allowed here.").arg(sign);
    if (QStringLiteral("'‘’“”„").contains(sign)) {
        fault += u' ' + Tr::tr("Put a text in straight double quotes, as in \"paid\".");
    } else if (sign == u"#") {
        fault += u' ' + Tr::tr("A comment starts with //.");
    } else if (sign[0].isLetter() || sign == u"@" || sign == u"$") {
        fault += u' ' + Tr::tr("Put such a name in quotes, as in x[\"Order date\"].");
    }
    return fault;
}

} // namespace

const QStringList& keywords() {
    static const QStringList words{"const", "let", "in", "true", "false"};
    return words;
}

const QStringList& ruleWords() {
    static const QStringList words =
        QStringLiteral("rule warning stream time pattern last of everything for all each exists unique where within "
                       "before after by previous and or not implies count sum avg distinct")
            .split(u' ');
    return words;
}

QString spellingOfName(const QString& name) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z_][A-Za-z0-9_]*"));
    const bool isPlain = plain.match(name).hasMatch() && !keywords().contains(name) && !ruleWords().contains(name);
    return isPlain ? name : u'`' + QString(name).replace(u'`', "``") + u'`';
}

QString spellingOfText(const QString& text) {
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

std::vector<Token> tokensOf(const Source& source) {
    std::vector<Token> tokens;
    int line = 1;
    qsizetype lineStart = 0;
    for (const QRegularExpressionMatch& match : tokenPattern().globalMatch(source.text)) {
        const QString text = match.captured();
        const int column = int(match.capturedStart() - lineStart) + 1;
        const Location location{source.name, line, column};
        switch (match.lastCapturedIndex()) {
        case SkippedGroup:
            if (text.contains(u'\n')) {
                line += int(text.count(u'\n'));
                lineStart = match.capturedStart() + text.lastIndexOf(u'\n') + 1;
            }
            continue;
        case QuotedGroup:
            tokens.push_back({Token::Kind::Name, text.sliced(1).chopped(1).replace("``", "`"), line, column});
            tokens.back().isQuoted = true;
            break;
        case NumberGroup:
            tokens.push_back({Token::Kind::Number, text, line, column});
            break;
        case StringGroup:
            tokens.push_back({Token::Kind::Text, valueOfString(text, location), line, column});
            break;
        case NameGroup:
            tokens.push_back({keywords().contains(text) ? Token::Kind::Symbol : Token::Kind::Name, text, line, column});
            break;
        case SymbolGroup:
            tokens.push_back({Token::Kind::Symbol, text, line, column});
            break;
        default:
            throw Error(location, faultOfCharacter(text));
        }
        tokens.back().begin = match.capturedStart();
        tokens.back().end = match.capturedEnd();
    }
    // What is missing at the end is missing after the last token, not on the blank lines below it.
    const Token last = tokens.empty() ? Token() : tokens.back();
    tokens.push_back({Token::Kind::End, {}, last.line, last.column + int(last.end - last.begin), last.end, last.end});
    return tokens;
}

} // namespace lw::rules
