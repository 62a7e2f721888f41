#include "core/io/input/xml.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace lw::io {

XmlReader::XmlReader(QIODevice& input, QString name, Progress progress)
    : m_xml(&input), m_name(std::move(name)), m_progress(std::move(progress)) {}

QXmlStreamReader::TokenType XmlReader::next() {
    while (!m_xml.atEnd()) {
        switch (const auto token = m_xml.readNext()) {
        case QXmlStreamReader::StartElement:
            if (++m_depth > limits::nesting) {
                throw Error(location(), Tr::tr("is nested deeper than the limit of %1 levels.").arg(limits::nesting));
            }
            m_progress.advance(m_xml.characterOffset() - m_reported);
            m_reported = m_xml.characterOffset();
            return token;
        case QXmlStreamReader::EndElement:
            --m_depth;
            return token;
        case QXmlStreamReader::Characters:
            return token;
        case QXmlStreamReader::DTD:
            if (!m_xml.entityDeclarations().isEmpty()) {
                throw Error(location(), Tr::tr("declares XML entities, which are not supported. Remove its DOCTYPE."));
            }
            break;
        case QXmlStreamReader::EntityReference:
            m_xml.raiseError(Tr::tr("The entity '%1' is not declared.").arg(m_xml.name()));
            break;
        default:
            break;
        }
    }
    if (m_xml.hasError()) {
        throw Error(location(), Tr::tr("The XML is not well-formed here: %1 Look for a tag that is not closed, a bare "
                                       "& or <, or a control character.")
                                    .arg(m_xml.errorString()));
    }
    return QXmlStreamReader::NoToken;
}

bool XmlReader::nextBelow(int depth) {
    while (m_depth >= depth) {
        const auto token = next();
        if (token == QXmlStreamReader::StartElement || token == QXmlStreamReader::NoToken) {
            return token == QXmlStreamReader::StartElement;
        }
    }
    return false;
}

bool XmlReader::nextChildOf(int depth) {
    while (nextBelow(depth)) {
        if (m_depth == depth + 1) {
            return true;
        }
    }
    return false;
}

QString XmlReader::readText() {
    QString all;
    for (const int depth = m_depth; m_depth >= depth;) {
        if (next() == QXmlStreamReader::Characters) {
            all += text();
        }
    }
    return all;
}

QString XmlReader::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& each : attributes) {
        if (each.name() == name) {
            return each.value().toString();
        }
    }
    return {};
}

QString xmlSafe(QString text) {
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar unit = text.at(at);
        const bool isControl = unit < u' ' && unit != u'\t' && unit != u'\n' && unit != u'\r';
        if (unit.isHighSurrogate() && at + 1 < text.size() && text.at(at + 1).isLowSurrogate()) {
            ++at;
        } else if (isControl || unit.isSurrogate() || unit.unicode() >= 0xFFFE) {
            text[at] = QChar::ReplacementCharacter;
        }
    }
    return text;
}

} // namespace lw::io
