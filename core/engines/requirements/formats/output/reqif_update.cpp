#include "core/engines/requirements/formats/output/reqif_update.h"

#include "core/base/tr.h"
#include "core/engines/requirements/formats/output/xml_insertion.h"
#include "core/engines/requirements/formats/reqif_content.h"
#include "core/engines/requirements/formats/reqif_identifier.h"
#include "core/io/input/file_type.h"
#include "core/io/input/input_file.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"
#include "core/io/tables/dates.h"
#include "core/io/zip/zip.h"

#include <QBuffer>

namespace lw::requirements {
namespace {

/// Returns an element whose name has the prefix, and whose attributes and content are XML already.
QString prefixedElement(const QString& prefix, const QString& name, const QString& attributes, const QString& content) {
    return u'<' + prefix + name + attributes + u'>' + content + "</" + prefix + name + u'>';
}

QString identifyingAttributes(const QString& identifier, std::optional<qint64> changed) {
    return QStringLiteral(R"( IDENTIFIER="%1" LAST-CHANGE="%2")")
        .arg(identifier, io::isoDate(changed.value_or(QDateTime::currentMSecsSinceEpoch())));
}

} // namespace

ReqIfOriginal::ReqIfOriginal(const QString& path, const Progress& progress)
    : m_path(path), m_isArchive(path.endsWith(u".reqifz", Qt::CaseInsensitive)) {
    const auto document = readDocument(path, {}, progress);
    if (document->formatName() != u"ReqIF") {
        throw Error({path}, Tr::tr("is not ReqIF. Choose the .reqif or .reqifz file that your tool exported."));
    }
    m_contents = document->contents({{keys::holds, "items"}}, {}, progress);
    if (m_isArchive) {
        io::ZipArchive zip(path);
        for (const QString& member : filtered<QStringList>(zip.members(), isReqIfMember)) {
            zip.read(member,
                     [&](QIODevice& input) { m_parts.push_back({.member = member, .bytes = input.readAll()}); });
        }
    } else {
        m_parts.push_back({.bytes = io::openFile(path)->readAll()});
    }
    ReqIfContent content;
    for (Part& part : m_parts) {
        QBuffer input(&part.bytes);
        input.open(QIODevice::ReadOnly);
        io::XmlReader xml(input, path, progress);
        content.read(xml);
        for (const QString& type : std::as_const(content.relationTypes.back())) {
            part.types.insert(LinkType(content.names.back().value(type, type)).name(), type);
            m_taken.insert(type);
        }
    }
    for (const ReqIfContent::Element& object : content.objects) {
        m_objects.insert(idOfIdentifier(object.identifier), {object.identifier, object.document});
    }
    for (const ReqIfContent::Element& relation : content.relations) {
        m_taken.insert(relation.identifier);
    }
}

QStringList ReqIfOriginal::typesLackedFor(const std::vector<LinkRecord>& links) const {
    QStringList names;
    for (const LinkRecord& link : links) {
        if (!m_parts[m_objects.value(link.from).part].types.contains(link.type.name())) {
            names << link.type.name();
        }
    }
    names.removeDuplicates();
    return names;
}

QByteArray ReqIfOriginal::updated(std::size_t part, const std::vector<LinkRecord>& links) const {
    XmlInsertion xml(m_parts[part].bytes, {"REQ-IF", "CORE-CONTENT", "REQ-IF-CONTENT"}, m_path);
    const auto element = [&](const QString& name, const QString& attributes, const QString& content) {
        return prefixedElement(xml.prefix(), name, attributes, content);
    };
    const auto reference = [&](const QString& role, const QString& kind, const QString& identifier) {
        return element(role, {}, element(kind + "-REF", {}, asciiXml(identifier)));
    };
    const auto unusedIdentifier = [&](const QString& kind, const QStringList& names) {
        QString identifier = ownIdentifier(kind, names);
        while (m_taken.contains(identifier)) {
            identifier += ".2";
        }
        return identifier;
    };
    QHash<QString, QString> types = m_parts[part].types;
    QStringList newTypes;
    QStringList relations;
    for (const LinkRecord& link : links) {
        if (m_objects.value(link.from).part != part) {
            continue;
        }
        const QString& type = link.type.name();
        if (!types.contains(type)) {
            types.insert(type, unusedIdentifier("relation-type", part == 0 ? QStringList{type}
                                                                           : QStringList{type, m_parts[part].member}));
            newTypes << element("SPEC-RELATION-TYPE",
                                identifyingAttributes(types[type], {}) + " LONG-NAME=\"" + asciiXml(type) + u'"', {});
        }
        relations << element(
            "SPEC-RELATION",
            identifyingAttributes(unusedIdentifier("relation", {link.from, link.to, type}), link.decidedAt),
            reference("SOURCE", "SPEC-OBJECT", m_objects.value(link.from).identifier) +
                reference("TARGET", "SPEC-OBJECT", m_objects.value(link.to, {link.to}).identifier) +
                reference("TYPE", "SPEC-RELATION-TYPE", types[type]));
    }
    xml.append("SPEC-TYPES", newTypes, {"DATATYPES"});
    xml.append("SPEC-RELATIONS", relations, {"DATATYPES", "SPEC-TYPES", "SPEC-OBJECTS"});
    return xml.result();
}

void ReqIfOriginal::writeWith(const std::vector<LinkRecord>& links, const QString& path,
                              const Progress& progress) const {
    if (path != u"-" || m_isArchive) {
        io::requireEnding(path, m_isArchive ? QStringList{"reqifz"} : QStringList{"reqif", "xml"});
    }
    progress.begin(Tr::tr("Writing"), 0);
    if (!m_isArchive) {
        io::OutputSet({m_path}).write(
            [&] { io::writeFile(path, [&](QIODevice& output) { output.write(updated(0, links)); }); });
        return;
    }
    io::ZipArchive zip(m_path);
    std::vector<io::NewZipMember> members;
    for (const QString& member : zip.members()) {
        const auto part = std::size_t(std::ranges::find(m_parts, member, &Part::member) - m_parts.begin());
        members.push_back({member, [&, member, part](QIODevice& output) {
                               if (part < m_parts.size()) {
                                   output.write(updated(part, links));
                               } else {
                                   zip.read(member, [&](QIODevice& input) { output.write(input.readAll()); });
                               }
                           }});
    }
    io::OutputSet({m_path}).write([&] { io::writeZip(path, members, QDateTime::currentDateTime(), progress); });
}

} // namespace lw::requirements
