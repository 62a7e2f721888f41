#include "core/markup/marked_text.h"

#include "core/markup/html.h"
#include "core/markup/wiki.h"

#include <QSet>

namespace lw::markup {
namespace {

/// Returns whether editors of rich text write this element, as opposed to programmers.
bool isFormatting(const QString& name) {
    static const QSet<QString> names{
        "a",     "b",       "big", "blockquote", "br",    "caption", "center", "code",   "col", "colgroup", "dd",
        "del",   "details", "div", "dl",         "dt",    "em",      "figure", "font",   "h1",  "h2",       "h3",
        "h4",    "h5",      "h6",  "hr",         "i",     "img",     "ins",    "kbd",    "li",  "mark",     "o:p",
        "ol",    "p",       "pre", "s",          "small", "span",    "strike", "strong", "sub", "summary",  "sup",
        "table", "tbody",   "td",  "th",         "thead", "tr",      "tt",     "u",      "ul"};
    return names.contains(name);
}

/// Matches, in this order, code in backticks, a comment that starts a line, a tag, and an entity.
const QRegularExpression& markupPiece() {
    static const QRegularExpression piece(R"((?s)```.*?(?:```|\z)|`[^`\n]++`|(?<![^\n])<!--.*?(?:-->|\z)|)" +
                                          htmlTag().pattern() + R"(|&#?\w{2,10};)");
    return piece;
}

/// Returns the elements that format a text, with "!" for comments. There are none if it quotes HTML or XML instead.
QSet<QString> formattingIn(const QString& text) {
    static const QRegularExpression mention(R"(\A (?:tag|element)s?\b)");
    static const QRegularExpression goesOn(R"(\A(?: \p{Ll}|[,.]))");
    QSet<QString> opened;
    QSet<QString> used;
    for (const QRegularExpressionMatch& piece : markupPiece().globalMatch(text)) {
        const QString name = piece.captured(2).toLower();
        const bool isEnd = piece.capturedLength(1) > 0;
        const QChar before = piece.capturedStart() > 0 ? text[piece.capturedStart() - 1] : QChar();
        const QString after = text.mid(piece.capturedEnd(), 12);
        const bool isQuoted =
            (before == u'"' || before == u'\'') && (after.startsWith(before) || name == u"p" || name == u"div");
        // In "write <br> between lines", the tag is a word of the sentence.
        const bool isWord = before == u' ' && piece.capturedStart() > 1 && text[piece.capturedStart() - 2].isLetter() &&
                            !piece.capturedView().contains(u'=') && after.contains(goesOn);
        if (isEnd ? !isFormatting(name) : isFormatting(name) && (isQuoted || isWord || after.contains(mention))) {
            return {};
        }
        if (piece.capturedView().startsWith(u"<!--") && piece.capturedView().endsWith(u"-->")) {
            used.insert("!");
        } else if (isEnd ? opened.contains(name)
                         : name == u"br" || name == u"hr" || (name == u"img" && piece.capturedView().contains(u'='))) {
            used.insert(name);
        } else if (!isEnd) {
            opened.insert(name);
        }
    }
    return used;
}

/// Reads a text in which only the entities and these elements are HTML.
io::PlainText plainOfMixed(const QString& text, const QSet<QString>& elements, const Location& location) {
    QString html;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& piece : markupPiece().globalMatch(text)) {
        const QStringView whole = piece.capturedView();
        if (whole.startsWith(u'&') || whole.endsWith(u"-->") || elements.contains(piece.captured(2).toLower())) {
            html.append(text.sliced(done, piece.capturedStart() - done).toHtmlEscaped()).append(whole);
            done = piece.capturedEnd();
        }
    }
    return plainOfHtml(html + text.sliced(done).toHtmlEscaped(), location, {.keepsSpace = text.contains(u'\n')});
}

/// A text that an editor has escaped has no bare sign beside its entities.
bool isEscaped(const QString& text, Syntax syntax) {
    static const QRegularExpression bare(R"([<>]|&(?!#?\w{2,10};))");
    static const QRegularExpression withinWords(R"([\w.,:]&(?:nbsp|quot|#39|#160);|&quot;\w)");
    return text.contains(u'&') && !text.contains(bare) && (syntax == Syntax::Html || text.contains(withinWords));
}

} // namespace

bool isWholeHtml(const QString& text) {
    static const QRegularExpression page(R"((?i)\A\s*<(?:!doctype html|html|body|meta|style)[\s>])");
    const QStringView trimmed = QStringView(text).trimmed();
    if (!trimmed.startsWith(u'<') || !trimmed.endsWith(u'>') || text.contains(u"```") ||
        text.contains(u"<script", Qt::CaseInsensitive)) {
        return false;
    }
    const QRegularExpressionMatch first = htmlTag().match(text);
    const QString name = first.captured(2).toLower();
    return text.contains(page) || (first.capturedStart() == text.indexOf(u'<') && isFormatting(name) &&
                                   text.contains(QString("</" + name + u'>'), Qt::CaseInsensitive));
}

io::PlainText plainOf(const QString& text, Syntax syntax, const Location& location) {
    if (syntax == Syntax::Plain) {
        return {.text = text};
    }
    if (isWholeHtml(text)) {
        return plainOfHtml(text, location);
    }
    if (syntax == Syntax::Wiki || showsWikiMarkup(text)) {
        return plainOfWiki(text, location);
    }
    const QSet<QString> elements = text.contains(u'<') ? formattingIn(text) : QSet<QString>();
    return !elements.isEmpty() || isEscaped(text, syntax) ? plainOfMixed(text, elements, location)
                                                          : io::PlainText{.text = text};
}

bool readsAs(const QString& marked, const QString& plain) {
    const QString wanted = plain.simplified();
    bool reads = marked.simplified() == wanted;
    for (const Syntax syntax : {Syntax::Html, Syntax::Wiki}) {
        // Markup that is past a limit reads as nothing else.
        attempt([&] {
            const io::PlainText read = reads ? io::PlainText() : plainOf(marked, syntax, {});
            reads = reads ||
                    (!read.effects.any() && read.text.normalized(QString::NormalizationForm_C).simplified() == wanted);
        });
    }
    return reads;
}

} // namespace lw::markup
