#include "core/engines/rules/formats/element.h"

#include "core/base/tr.h"
#include "core/io/input/xml.h"

#include <QBuffer>
#include <QRegularExpression>

namespace lw::rules {
namespace {

Element elementAt(io::XmlReader& xml) {
    Element element{.name = xml.name().toString(), .location = xml.location()};
    for (const QString name : {"var", "in", "name", "pos"}) {
        if (const QString value = xml.attribute(name).trimmed(); !value.isEmpty()) {
            element.attributes.insert(name, value);
        }
    }
    for (auto token = xml.next(); token != QXmlStreamReader::EndElement; token = xml.next()) {
        if (token == QXmlStreamReader::StartElement) {
            element.children.push_back(elementAt(xml));
        } else {
            element.text += xml.text();
        }
    }
    element.text = element.text.trimmed();
    return element;
}

} // namespace

const Element* Element::find(const QString& wanted) const {
    const Element* found = nullptr;
    for (const Element& each : children) {
        if (each.name == wanted && std::exchange(found, &each)) {
            throw Error(each.location, Tr::tr("<%1> may contain only one <%2>. Remove the other.").arg(name, wanted));
        }
    }
    return found;
}

const Element& Element::child(const QString& wanted) const {
    const Element* found = find(wanted);
    if (!found) {
        throw Error(location, Tr::tr("<%1> needs a <%2> element.").arg(name, wanted));
    }
    return *found;
}

const QString& Element::textOf(const QString& wanted) const {
    const Element& found = child(wanted);
    if (found.text.isEmpty() || found.text.contains(u'\n')) {
        throw Error(found.location, Tr::tr("<%1> must contain one line of text.").arg(wanted));
    }
    return found.text;
}

QString Element::attribute(const QString& wanted) const {
    if (!attributes.contains(wanted)) {
        throw Error(location, Tr::tr("<%1> needs the attribute %2=\"...\".").arg(name, wanted));
    }
    return attributes.value(wanted);
}

std::vector<Element> readElements(const Source& source, const QString& root, const QString& child) {
    if (source.text.trimmed().isEmpty()) {
        return {};
    }
    // The text is decoded already, so the encoding that it declares no longer holds.
    static const QRegularExpression declared(R"(\A<\?xml\s[^>]*?\Kencoding *= *("[^"\n]*"|'[^'\n]*'))");
    QByteArray bytes = QString(source.text).remove(declared).toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    io::XmlReader xml(buffer, source.name, Progress());
    xml.nextBelow(0);
    Element all = elementAt(xml);
    xml.nextBelow(0);
    if (all.name != root) {
        throw Error(all.location, Tr::tr("Expected <%1>, not <%2>. Is this the right file?").arg(root, all.name));
    }
    QHash<QString, qint64> lineOfId;
    for (const Element& each : all.children) {
        if (each.name != child) {
            throw Error(each.location, Tr::tr("Expected <%1>, not <%2>.").arg(child, each.name));
        }
        const QString& id = each.textOf("id");
        if (lineOfId.contains(id)) {
            throw Error(each.child("id").location,
                        Tr::tr("The id %1 is already used on line %2. Choose a different id.")
                            .arg(id, QString::number(lineOfId.value(id))));
        }
        lineOfId.insert(id, each.child("id").location.line);
    }
    return std::move(all.children);
}

} // namespace lw::rules
