#pragma once

#include <QByteArray>
#include <QHash>
#include <QStringList>

#include <vector>

namespace lw::requirements {

/// Adds elements to the children of one element of an XML document, and leaves all its other bytes as they are.
class XmlInsertion {
public:
    /// The document must be well formed, and in UTF-16 or an encoding that extends ASCII. The path has the local names
    /// from the root to the element. Throws Error, which names the file, if there is no such element.
    XmlInsertion(QByteArray document, const QStringList& path, const QString& file);

    /// Returns the element's namespace prefix with its colon, or an empty string.
    const QString& prefix() const { return m_prefix; }
    /// Appends the elements, which must be ASCII, to the child of this name. If there is no such child, it is made
    /// after the last of the predecessors.
    void append(const QString& child, const QStringList& elements, const QStringList& predecessors);
    QByteArray result() const;

private:
    /// The places count code units.
    struct Child {
        QString qualifiedName;
        /// This is where its end tag starts or, if it has none, where its tag has the slash.
        qsizetype contentEnd = 0;
        qsizetype end = 0;
        bool isEmptyTag = false;
    };
    struct Splice {
        qsizetype at = 0;
        qsizetype removed = 0;
        QString text;
    };

    void findChildren(const QByteArray& units, const QStringList& path);

    QByteArray m_document;
    qsizetype m_unitSize = 1;
    bool m_isBigEndian = false;
    QString m_lineEnd;
    QString m_prefix;
    qsizetype m_contentStart = -1;
    QHash<QString, Child> m_children;
    std::vector<Splice> m_splices;
};

/// Returns the text as ASCII that stands for it in XML, both as content and as the value of an attribute.
QString asciiXml(const QString& text);

} // namespace lw::requirements
