#include "core/engines/requirements/formats/reqif_content.h"

namespace lw::requirements {
namespace {

/// Text in which a gap is written only when something follows it, and the strongest of several gaps wins.
class PlainText {
public:
    enum class Gap : quint8 { None, Space, Tab, Line };

    void addGap(Gap gap) { m_gap = std::max(m_gap, gap); }

    void addBreak() {
        m_text += u'\n';
        m_gap = Gap::None;
    }

    void addText(QStringView text, bool keepsSpace) {
        for (const QChar sign : text) {
            if (!keepsSpace && (sign == u' ' || sign == u'\n' || sign == u'\r' || sign == u'\t')) {
                addGap(Gap::Space);
                continue;
            }
            if (m_gap != Gap::None && !m_text.endsWith(u'\n')) {
                m_text += m_gap == Gap::Line ? u'\n' : (m_gap == Gap::Tab ? u'\t' : u' ');
            }
            m_gap = Gap::None;
            m_text += sign;
        }
    }

    QString text() const { return m_text.trimmed(); }

private:
    QString m_text;
    Gap m_gap = Gap::None;
};

PlainText::Gap gapAround(QStringView element) {
    static const QStringList blocks{"address", "blockquote", "caption", "dd",  "div",   "dl", "dt",
                                    "h1",      "h2",         "h3",      "h4",  "h5",    "h6", "hr",
                                    "li",      "ol",         "p",       "pre", "table", "tr", "ul"};
    if (blocks.contains(element)) {
        return PlainText::Gap::Line;
    }
    if (element == u"td" || element == u"th") {
        return PlainText::Gap::Tab;
    }
    return element == u"object" ? PlainText::Gap::Space : PlainText::Gap::None;
}

} // namespace

QString readXhtmlText(io::XmlReader& xml) {
    PlainText plain;
    int openPres = 0;
    for (const int depth = xml.depth(); xml.depth() >= depth;) {
        const auto token = xml.next();
        const bool starts = token == QXmlStreamReader::StartElement;
        if (token == QXmlStreamReader::Characters) {
            plain.addText(xml.text(), openPres > 0);
        } else if (starts && xml.name() == u"br") {
            plain.addBreak();
        } else {
            plain.addGap(gapAround(xml.name()));
            openPres += xml.name() == u"pre" ? (starts ? 1 : -1) : 0;
        }
    }
    return plain.text();
}

} // namespace lw::requirements
