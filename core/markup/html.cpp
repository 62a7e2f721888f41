#include "core/markup/html.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QSet>

#include <gumbo.h>

#include <span>

namespace lw::markup {
namespace {

io::TextBuilder::Gap gapAround(const QString& element) {
    static const QSet<QString> blocks{"address", "article", "blockquote", "caption", "center", "dd", "details", "div",
                                      "dl",      "dt",      "figcaption", "figure",  "footer", "h1", "h2",      "h3",
                                      "h4",      "h5",      "h6",         "header",  "hr",     "li", "ol",      "p",
                                      "pre",     "section", "summary",    "table",   "tr",     "ul"};
    if (blocks.contains(element)) {
        return io::TextBuilder::Gap::Line;
    }
    if (element == u"td" || element == u"th") {
        return io::TextBuilder::Gap::Tab;
    }
    return element == u"object" || element == u"img" ? io::TextBuilder::Gap::Space : io::TextBuilder::Gap::None;
}

/// Follows the elements of HTML or XHTML, and gives each run of text the style of those around it.
class ElementText {
public:
    explicit ElementText(io::TextStyle style) : m_open{{.style = style}} {}

    void open(const QString& name, const QString& css) {
        static const QRegularExpression struck(R"((?i)text-decoration(-line)?\s*:[^;:]*line-through)");
        static const QRegularExpression raised(R"((?i)vertical-align\s*:\s*super)");
        io::TextStyle style = m_open.back().style;
        style.struck = style.struck || name == u"del" || name == u"s" || name == u"strike" || css.contains(struck);
        style.raised = style.raised || name == u"sup" || css.contains(raised);
        style.keepsSpace = style.keepsSpace || name == u"pre";
        m_open.push_back({.style = style, .gap = gapAround(name)});
        m_text.addGap(m_open.back().gap);
        if (name == u"br") {
            m_text.addBreak();
        }
    }
    void close() {
        m_text.addGap(m_open.back().gap);
        m_open.pop_back();
    }
    void add(QStringView text) { m_text.add(text, m_open.back().style); }
    io::PlainText take() { return m_text.take(); }

private:
    struct Element {
        io::TextStyle style;
        io::TextBuilder::Gap gap = io::TextBuilder::Gap::None;
    };

    std::vector<Element> m_open;
    io::TextBuilder m_text;
};

void checkHtmlDepth(qint64 depth, const Location& location) {
    if (depth > limits::nesting) {
        throw Error(location,
                    Tr::tr("has HTML that is nested deeper than the limit of %1 levels.").arg(limits::nesting));
    }
}

/// Returns the names that have end tags. It refuses what is past the limits, since the parser's time grows with the
/// square of the depth.
QSet<QString> closedNames(const QString& html, const Location& location) {
    static const QSet<QString> needNoEnd{"br", "col", "hr", "img", "input", "li", "p", "td", "th", "tr", "wbr"};
    if (html.count(u'<') > limits::htmlTags) {
        throw Error(location, Tr::tr("has a text with more than the limit of %1 HTML tags.").arg(limits::htmlTags));
    }
    QSet<QString> closed;
    QHash<QString, int> open;
    qint64 depth = 0;
    for (const QRegularExpressionMatch& tag : htmlTag().globalMatch(html)) {
        const QString name = tag.captured(2).toLower();
        if (tag.capturedLength(1) > 0) {
            closed.insert(name);
            depth -= open[name] > 0 ? 1 : 0;
            open[name] = std::max(0, open[name] - 1);
        } else if (!needNoEnd.contains(name) && gumbo_tag_enum(qPrintable(name)) != GUMBO_TAG_UNKNOWN) {
            ++open[name];
            checkHtmlDepth(++depth, location);
        }
    }
    return closed;
}

/// Escapes each < that starts no tag, as in x<y. It does the same for tags that are never closed and are unknown to
/// HTML, have words for attributes, or would swallow the rest of the text.
QString withFalseTagsEscaped(const QString& html, const QSet<QString>& closed) {
    static const QSet<QString> swallowing{"iframe", "object",   "plaintext", "script", "select",
                                          "style",  "template", "textarea",  "title"};
    static const QRegularExpression bracket(htmlTag().pattern() + R"(|<(?![!?]))");
    static const QRegularExpression prose(R"(\A<\w++\s++[^=\s/>][^=]*+\z)");
    QString escaped;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& tag : bracket.globalMatch(html)) {
        const QString name = tag.captured(2).toLower();
        const bool isUnknown = !name.contains(u':') && gumbo_tag_enum(qPrintable(name)) == GUMBO_TAG_UNKNOWN;
        if (!closed.contains(name) &&
            (name.isEmpty() || isUnknown || swallowing.contains(name) || tag.captured().contains(prose))) {
            escaped.append(QStringView(html).sliced(done, tag.capturedStart() - done)).append(u"&lt;");
            done = tag.capturedStart() + 1;
        }
    }
    return escaped.append(QStringView(html).sliced(done));
}

void addHtmlNode(const GumboNode& node, int depth, ElementText& text, const Location& location) {
    checkHtmlDepth(depth, location);
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA) {
        text.add(QString::fromUtf8(node.v.text.text));
    }
    if (node.type != GUMBO_NODE_ELEMENT) {
        return;
    }
    const GumboElement& element = node.v.element;
    if (element.tag == GUMBO_TAG_HEAD || element.tag == GUMBO_TAG_STYLE || element.tag == GUMBO_TAG_SCRIPT) {
        return;
    }
    const GumboAttribute* css = gumbo_get_attribute(&element.attributes, "style");
    text.open(QString::fromLatin1(gumbo_normalized_tagname(element.tag)),
              css ? QString::fromUtf8(css->value) : QString());
    for (const void* child : std::span(element.children.data, element.children.length)) {
        addHtmlNode(*static_cast<const GumboNode*>(child), depth + 1, text, location);
    }
    text.close();
}

} // namespace

const QRegularExpression& htmlTag() {
    static const QRegularExpression tag(R"(<(/?)([A-Za-z][\w:-]*+)(?:\s[^<>]*+|/)?>)");
    return tag;
}

io::PlainText plainOfHtml(const QString& html, const Location& location, io::TextStyle style) {
    const QByteArray bytes = withFalseTagsEscaped(html, closedNames(html, location)).toUtf8();
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* parsed) { gumbo_destroy_output(&options, parsed); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> output(
        gumbo_parse_with_options(&options, bytes.constData(), std::size_t(bytes.size())), destroy);
    ElementText text(style);
    addHtmlNode(*output->root, 0, text, location);
    return text.take();
}

io::PlainText readXhtml(io::XmlReader& xml) {
    ElementText text({});
    for (const int depth = xml.depth(); xml.depth() >= depth;) {
        const auto token = xml.next();
        if (token == QXmlStreamReader::Characters) {
            text.add(xml.text());
        } else if (token == QXmlStreamReader::StartElement) {
            text.open(xml.name().toString(), xml.attribute(u"style"));
        } else {
            text.close();
        }
    }
    return text.take();
}

} // namespace lw::markup
