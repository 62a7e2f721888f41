#include "core/base/tr.h"
#include "core/engines/requirements/formats/output/writers.h"
#include "core/engines/requirements/formats/reqif_identifier.h"
#include "core/io/input/xml.h"
#include "core/io/output/output_file.h"
#include "core/io/tables/dates.h"

#include <QSet>
#include <QXmlStreamWriter>

namespace lw::requirements {
namespace {

constexpr std::array objectAttributes{"ReqIF.ForeignID", "ReqIF.Name", "ReqIF.Text"};

/// One document: the accepted links as relations, and their ends as objects, which a relation cannot do without.
class ReqIfWriter {
public:
    ReqIfWriter(QIODevice& output, const Export& results, Progress progress)
        : m_xml(&output), m_progress(std::move(progress)) {
        for (qsizetype at = 0; at < results.linkCount; ++at) {
            if (LinkRecord link = results.link(at); link.verdict == Verdict::Accepted) {
                m_ends << link.from << link.to;
                m_types << link.type.name();
                m_links.push_back(std::move(link));
            }
        }
        m_ends.removeDuplicates();
        m_types.removeDuplicates();
        QSet<QString> taken;
        for (const QString& end : m_ends) {
            const auto index = results.items ? results.items->findLabel(end) : std::nullopt;
            const Item item = index ? (*results.items)[*index] : Item();
            const QString foreignId = item.field(ownFields::foreignId);
            const QString keyLabel = index ? results.items->keyLabel(*index) : end;
            // If another column was chosen as the id, the item has its identifier as a field.
            const QString original = item.field(ownFields::identifier);
            QString identifier = identifierOfId(original.isEmpty() ? keyLabel : original);
            if (taken.contains(identifier)) {
                identifier = ownIdentifier("object", {end});
            }
            taken.insert(identifier);
            m_identifiers.insert(end, identifier);
            m_values.push_back({foreignId.isEmpty() ? end : foreignId, item.name, item.text});
        }
    }

    void write() {
        m_progress.begin(Tr::tr("Writing"), m_ends.size() + qint64(m_links.size()));
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("REQ-IF");
        m_xml.writeDefaultNamespace("http://www.omg.org/spec/ReqIF/20110401/reqif.xsd");
        within("THE-HEADER", [&] { writeHeader(); });
        m_xml.writeStartElement("CORE-CONTENT");
        m_xml.writeStartElement("REQ-IF-CONTENT");
        within("DATATYPES", [&] { writeStringType(); });
        within("SPEC-TYPES", [&] { writeSpecTypes(); });
        within("SPEC-OBJECTS", [&] { writeObjects(); });
        within("SPEC-RELATIONS", [&] { writeRelations(); });
        within("SPECIFICATIONS", [&] { writeSpecification(); });
        m_xml.writeEndDocument();
    }

private:
    void within(const QString& element, const std::function<void()>& writeContent) {
        m_xml.writeStartElement(element);
        writeContent();
        m_xml.writeEndElement();
    }

    void identify(const QString& identifier, const QString& longName = {}, std::optional<qint64> changed = {}) {
        m_xml.writeAttribute("IDENTIFIER", identifier);
        m_xml.writeAttribute("LAST-CHANGE", changed ? io::isoDate(*changed) : m_now);
        if (!longName.isEmpty()) {
            m_xml.writeAttribute("LONG-NAME", io::xmlSafe(longName));
        }
    }

    void refer(const QString& element, const QString& kind, const QString& identifier) {
        within(element, [&] { m_xml.writeTextElement(kind + "-REF", identifier); });
    }

    void writeHeader() {
        within("REQ-IF-HEADER", [&] {
            m_xml.writeAttribute("IDENTIFIER", ownIdentifier("header", {m_now}));
            m_xml.writeTextElement("CREATION-TIME", m_now);
            m_xml.writeTextElement("REQ-IF-TOOL-ID", "Linkwright");
            m_xml.writeTextElement("REQ-IF-VERSION", "1.0");
            m_xml.writeTextElement("SOURCE-TOOL-ID", "Linkwright");
            m_xml.writeTextElement("TITLE", Tr::tr("Accepted links"));
        });
    }

    void writeStringType() {
        qsizetype longest = 32'000;
        for (const auto& values : m_values) {
            longest = std::max(longest, std::ranges::max(values, {}, &QString::size).size());
        }
        within("DATATYPE-DEFINITION-STRING", [&] {
            identify(ownIdentifier("string"), "String");
            m_xml.writeAttribute("MAX-LENGTH", QString::number(longest));
        });
    }

    void writeSpecTypes() {
        within("SPEC-OBJECT-TYPE", [&] {
            identify(ownIdentifier("object-type"), "Requirement");
            m_xml.writeStartElement("SPEC-ATTRIBUTES");
            for (const char* attribute : objectAttributes) {
                within("ATTRIBUTE-DEFINITION-STRING", [&] {
                    identify(ownIdentifier(attribute), attribute);
                    refer("TYPE", "DATATYPE-DEFINITION-STRING", ownIdentifier("string"));
                });
            }
            m_xml.writeEndElement();
        });
        for (const QString& type : m_types) {
            within("SPEC-RELATION-TYPE", [&] { identify(ownIdentifier("relation-type", {type}), type); });
        }
        within("SPECIFICATION-TYPE", [&] { identify(ownIdentifier("specification-type"), "Specification"); });
    }

    void writeObjects() {
        for (qsizetype end = 0; end < m_ends.size(); ++end) {
            within("SPEC-OBJECT", [&] {
                const auto& values = m_values[std::size_t(end)];
                identify(m_identifiers.value(m_ends[end]));
                m_xml.writeStartElement("VALUES");
                for (std::size_t at = 0; at < values.size(); ++at) {
                    within("ATTRIBUTE-VALUE-STRING", [&] {
                        m_xml.writeAttribute("THE-VALUE", io::xmlSafe(values[at]));
                        refer("DEFINITION", "ATTRIBUTE-DEFINITION-STRING", ownIdentifier(objectAttributes[at]));
                    });
                }
                m_xml.writeEndElement();
                refer("TYPE", "SPEC-OBJECT-TYPE", ownIdentifier("object-type"));
            });
            m_progress.advance();
        }
    }

    void writeRelations() {
        QHash<QString, int> uses;
        for (const LinkRecord& link : m_links) {
            const QString id =
                ownIdentifier("relation", {idOfIdentifier(m_identifiers.value(link.from)),
                                           idOfIdentifier(m_identifiers.value(link.to)), link.type.name()});
            const int use = ++uses[id];
            within("SPEC-RELATION", [&] {
                identify(use == 1 ? id : id + u'.' + QString::number(use), {}, link.decidedAt);
                if (!link.note.isEmpty()) {
                    m_xml.writeAttribute("DESC", io::xmlSafe(link.note));
                }
                refer("SOURCE", "SPEC-OBJECT", m_identifiers.value(link.from));
                refer("TARGET", "SPEC-OBJECT", m_identifiers.value(link.to));
                refer("TYPE", "SPEC-RELATION-TYPE", ownIdentifier("relation-type", {link.type.name()}));
            });
            m_progress.advance();
        }
    }

    void writeSpecification() {
        within("SPECIFICATION", [&] {
            identify(ownIdentifier("specification"), Tr::tr("Linked items"));
            refer("TYPE", "SPECIFICATION-TYPE", ownIdentifier("specification-type"));
            m_xml.writeStartElement("CHILDREN");
            for (const QString& end : m_ends) {
                within("SPEC-HIERARCHY", [&] {
                    identify(ownIdentifier("entry", {end}));
                    refer("OBJECT", "SPEC-OBJECT", m_identifiers.value(end));
                });
            }
            m_xml.writeEndElement();
        });
    }

    QXmlStreamWriter m_xml;
    Progress m_progress;
    QString m_now = io::isoDate(QDateTime::currentMSecsSinceEpoch());
    std::vector<LinkRecord> m_links;
    QStringList m_ends;
    QHash<QString, QString> m_identifiers;
    QStringList m_types;
    /// For each end, the values of objectAttributes.
    std::vector<std::array<QString, objectAttributes.size()>> m_values;
};

} // namespace

void writeReqIf(const QString& path, const Export& results, const Progress& progress) {
    io::writeFile(path, [&](QIODevice& output) { ReqIfWriter(output, results, progress).write(); });
}

} // namespace lw::requirements
