#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QXmlStreamReader>

namespace lw::io {

/// Walks the elements of an XML stream by their local names. Whatever moves on throws Error at XML that is not well
/// formed, declares entities, or nests deeper than limits::nesting.
class XmlReader {
public:
    /// The name is for messages. The progress advances by the characters read.
    XmlReader(QIODevice& input, QString name, Progress progress);

    /// Moves to the next start tag, end tag or run of text; NoToken after the last.
    QXmlStreamReader::TokenType next();
    /// Moves to the next start tag at any depth below the element of this depth. False at that element's end.
    bool nextBelow(int depth);
    /// Moves to the next child of the element of this depth, past what is left of the previous one.
    bool nextChildOf(int depth);
    /// At a start tag: all the text up to its end tag.
    QString readText();

    /// Of the element just started: 1 for the root.
    int depth() const { return m_depth; }
    QStringView name() const { return m_xml.name(); }
    QStringView text() const { return m_xml.text(); }
    QString attribute(QStringView name) const;
    Location location() const { return {m_name, m_xml.lineNumber()}; }

private:
    QXmlStreamReader m_xml;
    QString m_name;
    Progress m_progress;
    int m_depth = 0;
    qint64 m_reported = 0;
};

/// The text with U+FFFD for each character that XML cannot hold.
QString xmlSafe(QString text);

} // namespace lw::io
