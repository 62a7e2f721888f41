#include "core/markup/wiki.h"

#include "core/base/mapped.h"
#include "core/markup/html.h"

#include <QSet>

namespace lw::markup {
namespace {

struct WikiRule {
    /// The rule is tried only on text that has this.
    QString sign;
    QRegularExpression pattern;
    QString replacement;
};

/// Matches text between two signs, each of which stands at the edge of a word or is written in braces.
QRegularExpression wikiEffect(const QString& sign) {
    const QString opening = R"((?:\{%1\}|(?<![^\s("*_+|}]|%1)%1(?![\s.,/)]|%1)))";
    const QString closing = R"((?:\{%1\}|(?<![\s/{]|%1)%1(?=[.,:;!?")*_+|]*+(?:[\s{]|\z))))";
    return QRegularExpression(QString(opening + R"(((?:(?!\s%1)[^\n]){1,500}?))" + closing).arg(sign));
}

const std::vector<WikiRule>& wikiRules() {
    using Pattern = QRegularExpression;
    static const std::vector<WikiRule> rules{
        {"{", Pattern(R"((?<![\\$])\{(?:(?:color|panel|anchor):[^{}\n]*+|color|panel|quote)\})"), ""},
        {". ", Pattern(R"((?m)^[ \t]*+(?:h[1-6]|bq)\. +)"), ""},
        {"----", Pattern(R"((?m)^----\r?$)"), ""},
        {" ", Pattern(R"((?m)^[ \t]*+[*#]{1,6} +)"), "- "},
        {"!", Pattern(R"((?i)(?<!\w)!([^\s!|][^!|\n]{0,300}\.(?:png|jpe?g|gif|svg|bmp|webp))(?:\|[^!\n]*+)?!)"), "\\1"},
        {"[~", Pattern(R"(\[~accountid:[\w:-]++\])"), ""},
        {"[", Pattern(R"((?<![\w\]])\[(?|[~^]([^\[\]\n|]++)|((?:https?|mailto):[^\[\]\s|]++))\])"), "\\1"},
        {"[", Pattern(R"(\[(https?:[^\[\]|\n]++)\|\1(?:\|smart-\w++)?\])"), "\\1"},
        {"[", Pattern(R"(\[([^\[\]|\n]++)\|((?:https?:|mailto:|file:|[#^])[^\[\]|\n]*+)[^\[\]\n]*+\])"), "\\1 (\\2)"},
        {"{", Pattern(R"(\{([*_+~])\}\{\1\})"), ""},
        {"*", wikiEffect("\\*"), "\\1"},
        {"_", wikiEffect("_"), "\\1"},
        {"+", wikiEffect("\\+"), "\\1"},
        {"~", wikiEffect("~"), "\\1"},
        {"??", Pattern(R"((?<!\S)\?\?(\w[^?\n]*+)\?\?)"), "\\1"},
        {"\\\\", Pattern(R"((?<!\S)\\\\(?!\S) ?)"), "\n"},
        {"\\", Pattern(R"((?|(?<!\\)\\([{}\[\]])|(?<!\S)\\([-*_+])))"), "\\1"},
    };
    return rules;
}

void replaceWikiTables(QString& prose) {
    static const QRegularExpression row(R"((?m)^\|[^\n]*\|[ \r]*$)");
    static const QRegularExpression bar(R"(\|\|?)");
    if (!prose.contains(row)) {
        return;
    }
    QStringList lines = prose.split(u'\n');
    for (QString& line : lines) {
        if (line.contains(row)) {
            line = mapped(line.trimmed().split(bar, Qt::SkipEmptyParts), [](const QString& cell) {
                       return cell.trimmed();
                   }).join(u'\t');
        }
    }
    prose = lines.join(u'\n');
}

/// Works like QString::replace(), but in time that grows only with the text. Returns whether anything matched.
bool replaceWiki(QString& prose, const QRegularExpression& pattern, const QString& replacement) {
    QString replaced;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(prose)) {
        replaced.append(QStringView(prose).sliced(done, match.capturedStart() - done));
        for (qsizetype at = 0; at < replacement.size(); ++at) {
            const bool isGroup = replacement[at] == u'\\';
            at += isGroup ? 1 : 0;
            replaced.append(isGroup ? match.capturedView(replacement[at].digitValue())
                                    : QStringView(replacement).sliced(at, 1));
        }
        done = match.capturedEnd();
    }
    if (done > 0) {
        prose = replaced.append(QStringView(prose).sliced(done));
    }
    return done > 0;
}

/// Unicode reserves this character for a program's own use. Beside a sign, it keeps the rules from taking it for
/// markup.
constexpr QChar wikiShield(char16_t(0xFDD0));

/// Takes the braces off each {{monospaced}} part, and shields the signs in it.
QString withCodeShielded(const QString& prose) {
    static const QRegularExpression monospaced(R"((?<![\\$])\{\{(?:\{\})?([^\n]{1,500}?)(?:\{\})?\}\}(?!\}))");
    QString shielded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : monospaced.globalMatch(prose)) {
        shielded += QStringView(prose).sliced(done, match.capturedStart() - done);
        for (const QChar sign : match.capturedView(1)) {
            shielded +=
                QStringView(u"-*_+~^#[!?\\").contains(sign) ? QString(wikiShield) + sign + wikiShield : QString(sign);
        }
        done = match.capturedEnd();
    }
    return done == 0 ? prose : shielded.append(QStringView(prose).sliced(done));
}

void addWikiProse(QString prose, io::PlainText& plain) {
    // Options, negative numbers and "pre- and post-" have dashes at the edges of words too. So what is struck is one
    // word, a quantity, words in lower case, a sentence or the rest of a line.
    static const QRegularExpression struck(
        R"((?m)\{-\}[^\n]{1,500}?\{-\}|(?<![^\s(|*_])-(?=[\p{L}\d*_])(?:[^\s-]{1,200}(?<![=,])-|\d[\d.,]*+ \p{L}{1,8}+-|)"
        R"(\p{Ll}{2,}+(?: [\p{Ll}\d]++){1,30}+-(?!,| (?:and|or|to|as|und|oder|sowie|bzw)\b)|)"
        R"((?:(?!\s-)[^\n]){1,500}?(?:[.!?]-|(?<=[\p{L}\d)*_])-(?=\r?$)))(?: |(?=[.,:;!?)|*_]*+(?:\s|\z))))");
    static const QRegularExpression power(R"((?<=[\w)])(?|\{\^\}([^\s{}]{1,40})\{\^\}|\^(-?[\w.]{1,40})\^(?![\w(])))");
    prose = withCodeShielded(prose);
    plain.effects.add({.struck = replaceWiki(prose, struck, {}), .raised = replaceWiki(prose, power, "^\\1")});
    for (const WikiRule& rule : wikiRules()) {
        if (prose.contains(rule.sign)) {
            replaceWiki(prose, rule.pattern, rule.replacement);
        }
    }
    replaceWikiTables(prose);
    plain.text += prose.removeIf([](QChar sign) { return sign == wikiShield; });
}

void startWikiLine(QString& text) {
    if (!text.isEmpty() && !text.endsWith(u'\n')) {
        text += u'\n';
    }
}

/// Adds a block of code or HTML that starts at this place, and returns where the text after it starts.
qsizetype addWikiBlock(const QString& text, qsizetype start, const QString& macro, const Location& location,
                       io::PlainText& plain) {
    const QString closing = u'{' + macro + u'}';
    const qsizetype found = text.indexOf(closing, start, Qt::CaseInsensitive);
    const qsizetype end = found < 0 ? text.size() : found;
    QStringView content = QStringView(text).sliced(start, end - start);
    while (content.startsWith(u'\n') || content.startsWith(u'\r')) {
        content = content.sliced(1);
    }
    startWikiLine(plain.text);
    if (macro.compare(u"html", Qt::CaseInsensitive) == 0) {
        const io::PlainText html = plainOfHtml(content.toString(), location);
        plain.text += html.text;
        plain.effects.add(html.effects);
    } else {
        plain.text += content;
    }
    const qsizetype after = std::min(text.size(), end + closing.size());
    if (after < text.size() && text[after] != u'\n' && text[after] != u'\r') {
        startWikiLine(plain.text);
    }
    return after;
}

} // namespace

bool showsWikiMarkup(const QString& text) {
    static const QRegularExpression macro(
        R"((?<![\\${])\{(?:(code|noformat|quote|panel|html|color)(?::[^{}\n]*+)?\}))");
    static const QRegularExpression other(
        R"((?m)^h[1-6]\. \S|^\|\|[^|\n]++\|\||\[[^\[\]|\n]++\|https?://|\|thumbnail!|\[~accountid:)");
    // A word in braces may be a placeholder, but a macro is closed.
    QSet<QString> opened;
    for (const QRegularExpressionMatch& match : macro.globalMatch(text.contains(u'{') ? text : QString())) {
        if (opened.contains(match.captured(1)) && !match.capturedView().contains(u':')) {
            return true;
        }
        opened.insert(match.captured(1));
    }
    return text.contains(other);
}

io::PlainText plainOfWiki(const QString& text, const Location& location) {
    static const QRegularExpression code(R"((?i)(?<![\\${])\{(code|noformat|html)(?::[^{}\n]*+)?\})");
    io::PlainText plain;
    qsizetype done = 0;
    for (auto match = code.match(text); match.hasMatch();
         match = code.match(text, done, QRegularExpression::NormalMatch,
                            QRegularExpression::DontCheckSubjectStringMatchOption)) {
        addWikiProse(text.sliced(done, match.capturedStart() - done), plain);
        done = addWikiBlock(text, match.capturedEnd(), match.captured(1), location, plain);
    }
    addWikiProse(text.sliced(done), plain);
    plain.text = plain.text == text ? text : plain.text.trimmed();
    return plain;
}

} // namespace lw::markup
