#include "core/engines/requirements/formats/reqif_content.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/markup/html.h"

namespace lw::requirements {
namespace {

ReqIfContent::Value readAttributeValue(io::XmlReader& xml) {
    ReqIfContent::Value value{.text = xml.attribute(u"THE-VALUE"),
                              .isProse = xml.name().endsWith(u"-STRING") || xml.name().endsWith(u"-XHTML")};
    for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
        if (xml.name() == u"THE-VALUE") {
            io::PlainText plain = markup::readXhtml(xml);
            value.text = std::move(plain.text);
            value.effects = plain.effects;
        } else if (xml.name() == u"DEFINITION") {
            value.definition = xml.readText().trimmed();
        } else if (xml.name() == u"VALUES") {
            while (xml.nextChildOf(depth + 1)) {
                value.enumerated << xml.readText().trimmed();
            }
        }
    }
    return value;
}

void readSpecElement(io::XmlReader& xml, std::size_t document, std::deque<ReqIfContent::Element>& elements) {
    if (qint64(elements.size()) >= limits::tableRows) {
        throw Error(
            xml.location(),
            Tr::tr("has more than the limit of %1 records. Split it into several files.").arg(limits::tableRows));
    }
    ReqIfContent::Element element{.line = xml.location().line,
                                  .document = document,
                                  .identifier = xml.attribute(u"IDENTIFIER").trimmed(),
                                  .longName = xml.attribute(u"LONG-NAME"),
                                  .description = xml.attribute(u"DESC")};
    for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
        if (xml.name() == u"TYPE") {
            element.type = xml.readText().trimmed();
        } else if (xml.name() == u"SOURCE") {
            element.source = xml.readText().trimmed();
        } else if (xml.name() == u"TARGET") {
            element.target = xml.readText().trimmed();
        } else if (xml.name() == u"VALUES") {
            while (xml.nextChildOf(depth + 1)) {
                element.values.push_back(readAttributeValue(xml));
            }
        }
    }
    elements.push_back(std::move(element));
}

/// The children of DATATYPES or SPEC-TYPES.
void readDefinitions(io::XmlReader& xml, ReqIfContent& content) {
    QString type;
    QString attribute;
    for (const int depth = xml.depth(); xml.nextBelow(depth);) {
        const QString identifier = xml.attribute(u"IDENTIFIER");
        if (const QString name = xml.attribute(u"LONG-NAME").simplified(); !name.isEmpty()) {
            content.names.back().insert(identifier, name);
        }
        if (xml.depth() == depth + 1) {
            type = identifier;
            content.defaults.remove(type);
            if (xml.name() == u"SPEC-RELATION-TYPE") {
                content.relationTypes.back() << identifier;
            }
        } else if (xml.name().startsWith(u"ATTRIBUTE-DEFINITION-")) {
            attribute = identifier;
            content.attributes[type] << identifier;
        } else if (xml.name().startsWith(u"ATTRIBUTE-VALUE-")) {
            content.defaults[type].emplace_back(readAttributeValue(xml)).definition = attribute;
        }
    }
}

void readSpecification(io::XmlReader& xml, ReqIfContent& content) {
    const QString name = xml.attribute(u"LONG-NAME");
    const int number = content.outline.empty() ? 0 : content.outline.back().specification + 1;
    // An entry may name its object after its children. These are the places of the entries that are still open.
    std::vector<std::size_t> open;
    for (const int depth = xml.depth(); xml.nextBelow(depth);) {
        const int level = (xml.depth() - depth) / 2;
        if (xml.name() == u"SPEC-HIERARCHY") {
            open.resize(std::size_t(std::max(level - 1, 0)), content.outline.size());
            open.push_back(content.outline.size());
            content.outline.push_back({.level = int(open.size()), .specification = number});
        } else if (xml.name() == u"SPEC-OBJECT-REF") {
            const QString object = xml.readText().trimmed();
            if (level >= 2 && level - 2 < std::ssize(open)) {
                content.outline[open[level - 2]].object = object;
            }
            if (QStringList& names = content.specifications[object]; !names.contains(name)) {
                names << name;
            }
        }
    }
}

} // namespace

void ReqIfContent::read(io::XmlReader& xml) {
    if (!xml.nextBelow(0) || xml.name() != u"REQ-IF") {
        throw Error(xml.location(), Tr::tr("is XML, but not ReqIF. Export it as ReqIF, CSV or xlsx."));
    }
    names.emplace_back();
    relationTypes.emplace_back();
    while (xml.nextBelow(0)) {
        if (xml.name() == u"DATATYPES" || xml.name() == u"SPEC-TYPES") {
            readDefinitions(xml, *this);
        } else if (xml.name() == u"SPEC-OBJECT") {
            readSpecElement(xml, names.size() - 1, objects);
        } else if (xml.name() == u"SPEC-RELATION") {
            readSpecElement(xml, names.size() - 1, relations);
        } else if (xml.name() == u"SPECIFICATION") {
            readSpecification(xml, *this);
        } else if (xml.name() == u"TOOL-EXTENSIONS") {
            xml.readText();
        }
    }
}

QString ReqIfContent::nameOf(const QString& reference, const Element& element) const {
    if (const QString own = names[element.document].value(reference); !own.isEmpty()) {
        return own;
    }
    const auto other = std::ranges::find_if(names, [&](const auto& known) { return known.contains(reference); });
    return other == names.end() ? reference : other->value(reference);
}

bool isReqIfMember(const QString& member) {
    // macOS puts a twin of each file, "._name", into an archive.
    return member.endsWith(u".reqif", Qt::CaseInsensitive) && !member.section(u'/', -1).startsWith(u"._");
}

} // namespace lw::requirements
