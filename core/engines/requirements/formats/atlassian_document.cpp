#include "core/engines/requirements/formats/atlassian_document.h"

#include "core/io/dates.h"

#include <QRegularExpression>

namespace lw::requirements {
namespace {

class AtlassianText {
public:
    explicit AtlassianText(DocumentMarks& marks) : m_marks(marks) {}

    QString of(const io::JsonValue& document) {
        addNode(document);
        return m_text.trimmed();
    }

private:
    void addNode(const io::JsonValue& node) {
        static const QStringList inlineTypes{"mention",    "emoji",       "status",         "date",
                                             "inlineCard", "mediaInline", "inlineExtension"};
        const QString& type = node[u"type"].text;
        if (type == u"text") {
            addRun(node);
        } else if (inlineTypes.contains(type)) {
            append(labelOf(node[u"attrs"]));
        } else if (type != u"placeholder") {
            endLine();
            append(labelOf(node[u"attrs"]));
            endLine();
            for (const io::JsonValue& child : node[u"content"].children) {
                addNode(child);
            }
            endLine();
        }
    }

    /// Returns what a mention, status, card, date or folded section shows.
    static QString labelOf(const io::JsonValue& attributes) {
        if (const qint64 time = attributes[u"timestamp"].text.toLongLong(); time > 0) {
            return io::isoDate(time).section(u'T', 0, 0);
        }
        const bool isPicture = attributes[u"type"].text == u"external";
        return attributes[u"text"].text + attributes[u"title"].text + (isPicture ? QString() : attributes[u"url"].text);
    }

    void addRun(const io::JsonValue& run) {
        static const QRegularExpression noPower(R"(\A\s*(st|nd|rd|th|[®™©]|)\s*\z)");
        const QString& text = run[u"text"].text;
        bool isRaised = false;
        for (const io::JsonValue& mark : run[u"marks"].children) {
            if (mark[u"type"].text == u"strike") {
                m_marks.hasStruckText = true;
                m_isAfterGap = true;
                return;
            }
            isRaised = isRaised || (mark[u"type"].text == u"subsup" && mark[u"attrs"][u"type"].text == u"sup");
        }
        isRaised = isRaised && !text.contains(noPower);
        m_marks.hasSuperscript = m_marks.hasSuperscript || isRaised;
        append(isRaised && !m_isRaised ? u'^' + text : text);
        m_isRaised = isRaised;
    }

    /// The spaces on both sides of a dropped word become one.
    void append(const QString& text) {
        const bool doubles = m_isAfterGap && text.startsWith(u' ') && (m_text.isEmpty() || m_text.back().isSpace());
        m_text += QStringView(text).sliced(doubles ? 1 : 0);
        m_isAfterGap = false;
        m_isRaised = false;
    }

    void endLine() {
        if (!m_text.isEmpty() && !m_text.endsWith(u'\n')) {
            m_text += u'\n';
        }
    }

    DocumentMarks& m_marks;
    QString m_text;
    bool m_isAfterGap = false;
    bool m_isRaised = false;
};

void flattenDocumentsIn(io::JsonValue& container, DocumentMarks& marks) {
    for (io::JsonValue& value : container.children) {
        if (value[u"type"].text == u"doc" && value[u"content"].kind == io::JsonValue::Kind::Array &&
            !value[u"version"].text.isEmpty()) {
            value = {.key = value.key, .text = AtlassianText(marks).of(value)};
        } else {
            flattenDocumentsIn(value, marks);
        }
    }
}

} // namespace

DocumentMarks flattenAtlassianDocuments(io::JsonValue& record) {
    DocumentMarks marks;
    flattenDocumentsIn(record, marks);
    return marks;
}

} // namespace lw::requirements
