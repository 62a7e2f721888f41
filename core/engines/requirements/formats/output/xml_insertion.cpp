#include "core/engines/requirements/formats/output/xml_insertion.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/input/xml.h"

#include <algorithm>

namespace lw::requirements {
namespace {

/// Returns the place after the tag, comment, CDATA section or instruction that starts here.
qsizetype endOfMarkup(const QByteArray& units, qsizetype start) {
    const QByteArrayView rest = QByteArrayView(units).sliced(start);
    for (const auto& [opening, closing] : {std::pair("<!--", "-->"), {"<![CDATA[", "]]>"}, {"<?", "?>"}}) {
        if (rest.startsWith(opening)) {
            const qsizetype end = units.indexOf(closing, start + qsizetype(qstrlen(opening)));
            return end < 0 ? units.size() : end + qsizetype(qstrlen(closing));
        }
    }
    char quote = 0;
    for (qsizetype at = start + 1; at < units.size(); ++at) {
        const char unit = units[at];
        // The declarations within a DOCTYPE are markup of their own.
        if (quote == 0 && (unit == '>' || unit == '[')) {
            return at + 1;
        }
        if (unit == quote) {
            quote = 0;
        } else if (quote == 0 && (unit == '"' || unit == '\'')) {
            quote = unit;
        }
    }
    return units.size();
}

QString qualifiedNameIn(QByteArrayView tag) {
    const auto* end = std::ranges::find_if(tag, [](char unit) { return QByteArrayView(" \t\r\n/>").contains(unit); });
    return QString::fromLatin1(tag.first(end - tag.begin()).sliced(1));
}

} // namespace

XmlInsertion::XmlInsertion(QByteArray document, const QStringList& path, const QString& file)
    : m_document(std::move(document)), m_isBigEndian(m_document.startsWith("\xFE\xFF") || m_document.startsWith('\0')) {
    m_unitSize = m_isBigEndian || m_document.startsWith("\xFF\xFE") || m_document.left(2).endsWith('\0') ? 2 : 1;
    QByteArray units = m_unitSize == 1 ? m_document : QByteArray();
    for (qsizetype at = 0; m_unitSize == 2 && at + 1 < m_document.size(); at += 2) {
        const bool isNarrow = m_document.at(m_isBigEndian ? at : at + 1) == 0;
        units += isNarrow ? m_document.at(m_isBigEndian ? at + 1 : at) : '_';
    }
    m_lineEnd = units.contains("\r\n") ? "\r\n" : "\n";
    findChildren(units, path);
    if (m_contentStart < 0) {
        throw Error({file}, Tr::tr("has no element %1 to add to. Export it again as UTF-8.").arg(path.last()));
    }
}

void XmlInsertion::findChildren(const QByteArray& units, const QStringList& path) {
    QStringList open;
    for (qsizetype start = units.indexOf('<'); start >= 0 && start + 2 < units.size();) {
        const qsizetype end = endOfMarkup(units, start);
        const char kind = units[start + 1];
        const bool isStart = kind != '/' && kind != '!' && kind != '?';
        const bool isEmptyTag = isStart && units[end - 2] == '/';
        if (isStart) {
            const QString name = qualifiedNameIn(QByteArrayView(units).sliced(start, end - start));
            const QString local = name.mid(name.indexOf(u':') + 1);
            if (open == path) {
                m_children[local].qualifiedName = name;
            }
            open << local;
            if (open == path && !isEmptyTag) {
                m_prefix = name.chopped(local.size());
                m_contentStart = end;
            }
        }
        if ((kind == '/' || isEmptyTag) && !open.isEmpty()) {
            if (const QString local = open.takeLast(); open == path) {
                m_children[local] = {m_children[local].qualifiedName, isEmptyTag ? end - 2 : start, end, isEmptyTag};
            }
        }
        start = units.indexOf('<', end);
    }
}

void XmlInsertion::append(const QString& child, const QStringList& elements, const QStringList& predecessors) {
    if (elements.isEmpty()) {
        return;
    }
    const QString content = elements.join(m_lineEnd) + m_lineEnd;
    if (const auto known = m_children.constFind(child); known != m_children.cend()) {
        m_splices.push_back(known->isEmptyTag
                                ? Splice{known->contentEnd, 1, u'>' + content + "</" + known->qualifiedName}
                                : Splice{known->contentEnd, 0, content});
        return;
    }
    qsizetype at = m_contentStart;
    for (const QString& predecessor : predecessors) {
        at = std::max(at, m_children.value(predecessor).end);
    }
    m_splices.push_back({at, 0, u'<' + m_prefix + child + u'>' + content + "</" + m_prefix + child + u'>'});
}

QByteArray XmlInsertion::result() const {
    std::vector<Splice> splices = m_splices;
    std::ranges::stable_sort(splices, {}, &Splice::at);
    QByteArray bytes;
    qsizetype done = 0;
    for (const Splice& splice : splices) {
        bytes.append(QByteArrayView(m_document).sliced(done, splice.at * m_unitSize - done));
        for (const QChar unit : splice.text) {
            bytes.append(m_isBigEndian ? 1 : 0, '\0')
                .append(unit.toLatin1())
                .append(m_isBigEndian ? 0 : m_unitSize - 1, '\0');
        }
        done = (splice.at + splice.removed) * m_unitSize;
    }
    return bytes.append(QByteArrayView(m_document).sliced(done));
}

QString asciiXml(const QString& text) {
    QString ascii;
    for (const uint code : io::xmlSafe(text).toHtmlEscaped().toUcs4()) {
        ascii += code >= u' ' && code <= u'~' ? QString(QChar(code)) : QStringLiteral("&#%1;").arg(code);
    }
    return ascii;
}

} // namespace lw::requirements
