#include "core/io/xlsx/xlsx_workbook.h"

#include "core/base/tr.h"
#include "core/io/input/xml.h"

#include <QDir>
#include <QUrl>

namespace lw::io {

Workbook::Workbook(const QString& path, Progress progress) : m_zip(path), m_progress(std::move(progress)) {
    QString workbook;
    for (const Relationship& related : relationshipsOf({})) {
        if (related.type == u"officeDocument") {
            workbook = related.part;
        }
    }
    const auto relationships = relationshipsOf(workbook);
    readPart(workbook, [&](XmlReader& xml) { readSheetList(xml, relationships); });
    for (const Relationship& related : relationships) {
        if (related.type == u"styles") {
            readPart(related.part, [&](XmlReader& xml) { readStyles(xml); });
        } else if (related.type == u"sharedStrings") {
            readPart(related.part, [&](XmlReader& xml) {
                while (xml.nextBelow(0)) {
                    if (xml.name() == u"si") {
                        addString(RichText::read(xml));
                    }
                    if (m_strings.size() > limits::tableCells) {
                        throw Error({path}, Tr::tr("has more than the limit of %1 values. Split it into several files.")
                                                .arg(limits::tableCells));
                    }
                }
            });
        }
    }
}

void Workbook::readPart(const QString& part, const std::function<void(XmlReader&)>& read) {
    // The names of parts ignore letter case.
    const auto member = std::ranges::find_if(
        m_zip.members(), [&](const QString& name) { return name.compare(part, Qt::CaseInsensitive) == 0; });
    m_zip.read(member == m_zip.members().end() ? part : *member, [&](QIODevice& bytes) {
        m_progress.begin(Tr::tr("Reading"), bytes.bytesAvailable());
        checkSizeOfPart(m_zip.path(), *member, bytes.bytesAvailable(), m_progress);
        XmlReader xml(bytes, m_zip.path() + u'/' + part, m_progress);
        read(xml);
    });
}

QHash<QString, Workbook::Relationship> Workbook::relationshipsOf(const QString& part) {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QHash<QString, Relationship> relationships;
    readPart(folder + "_rels/" + part.sliced(folder.size()) + ".rels", [&](XmlReader& xml) {
        while (xml.nextBelow(0)) {
            const QString target = QUrl::fromPercentEncoding(xml.attribute(u"Target").toUtf8());
            relationships.insert(xml.attribute(u"Id"),
                                 {.type = xml.attribute(u"Type").section(u'/', -1),
                                  .part = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
        }
    });
    return relationships;
}

void Workbook::readSheetList(XmlReader& xml, const QHash<QString, Relationship>& relationships) {
    while (xml.nextBelow(0)) {
        if (xml.name() == u"workbookPr" && xml.depth() == 2) {
            const QString flag = xml.attribute(u"date1904");
            m_countsFrom1904 = flag == u"1" || flag == u"true";
        } else if (xml.name() == u"sheet") {
            const Relationship related = relationships.value(xml.attribute(u"id"));
            if (related.type == u"worksheet") {
                m_sheets.push_back({.name = withoutEscapes(xml.attribute(u"name")),
                                    .part = related.part,
                                    .hidden = xml.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive)});
            }
        }
    }
}

void Workbook::addString(const RichText& string) {
    if (!string.isPlain()) {
        m_richStrings.insert(m_strings.size(), string);
    }
    m_strings << string.usual.text;
}

void Workbook::readStyles(XmlReader& xml) {
    QHash<int, NumberFormat> custom;
    QList<TextStyle> fonts;
    xml.nextBelow(0);
    while (xml.nextChildOf(1)) {
        const QString list = xml.name().toString();
        while (xml.nextChildOf(2)) {
            const int id = xml.attribute(u"numFmtId").toInt();
            if (list == u"numFmts") {
                custom.insert(id, NumberFormat::ofCode(xml.attribute(u"formatCode")));
            } else if (list == u"fonts") {
                fonts << readFont(xml);
            } else if (list == u"cellXfs") {
                m_styles.push_back({.format = custom.value(id, NumberFormat::builtIn(id)),
                                    .isStruck = fonts.value(xml.attribute(u"fontId").toInt()).struck});
            }
        }
    }
}

} // namespace lw::io
