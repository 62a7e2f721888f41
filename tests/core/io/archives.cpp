#include "tests/core/io/archives.h"

#include <QDataStream>
#include <QIODevice>

#include <zlib.h>

namespace lw::test {
namespace {

QByteArray littleEndian(auto... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

QByteArray relationship(const QByteArray& id, const QByteArray& type, const QByteArray& target) {
    return "<Relationship Id='" + id + "' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/" +
           type + "' Target='" + target + "'/>";
}

} // namespace

QByteArray zipOf(const QList<ZipMember>& members) {
    QByteArray body;
    QByteArray directory;
    for (const ZipMember& member : members) {
        // Without Qt's length, and zlib's header and checksum. Qt makes no stream of nothing.
        const QByteArray packed =
            member.content.isEmpty() ? QByteArray("\3\0", 2) : qCompress(member.content).sliced(6).chopped(4);
        const auto checksum = quint32(
            crc32_z(0, reinterpret_cast<const Bytef*>(member.content.constData()), z_size_t(member.content.size())));
        const QByteArray facts = littleEndian(
            quint16(20), quint16(0x800), quint16(Z_DEFLATED), quint32(0x210000), checksum, quint32(packed.size()),
            member.statedSize.value_or(member.content.size()), quint16(member.name.size()), quint16(0));
        directory += "PK\1\2" + littleEndian(quint16(20)) + facts +
                     littleEndian(quint16(0), quint32(0), quint32(0), quint32(body.size())) + member.name;
        body += "PK\3\4" + facts + member.name + packed;
    }
    return body + directory + "PK\5\6" +
           littleEndian(quint32(0), quint16(members.size()), quint16(members.size()), quint32(directory.size()),
                        quint32(body.size()), quint16(0));
}

QByteArray xlsxOf(const XlsxParts& parts) {
    QList<ZipMember> members;
    QByteArray sheets;
    QByteArray related = relationship("t", "sharedStrings", "strings.xml") + relationship("s", "styles", "/xl/s.xml");
    for (const XlsxSheet& sheet : parts.sheets) {
        const QByteArray id = "sheet" + QByteArray::number(members.size());
        sheets += "<sheet name='" + sheet.name + "' r:id='" + id + (sheet.hidden ? "' state='hidden'/>" : "'/>");
        related += relationship(id, "worksheet", id + ".xml");
        members.append({"xl/" + id + ".xml", "<worksheet><sheetData>" + sheet.rows + "</sheetData></worksheet>"});
    }
    members += QList<ZipMember>{
        {"_rels/.rels", "<Relationships>" + relationship("w", "officeDocument", "xl/book.xml") + "</Relationships>"},
        {"xl/_rels/book.xml.rels", "<Relationships>" + related + "</Relationships>"},
        {"xl/book.xml",
         "<workbook xmlns:r='urn:r'><workbookPr " + parts.properties + "/><sheets>" + sheets + "</sheets></workbook>"},
        {"xl/strings.xml", "<sst>" + parts.strings + "</sst>"},
        {"xl/s.xml", "<styleSheet>" + parts.styles + "</styleSheet>"}};
    return zipOf(members);
}

QByteArray inlineRows(const QByteArray& lines) {
    QByteArray rows;
    for (const QByteArray& line : lines.split('\n')) {
        rows += "<row>";
        for (const QByteArray& value : line.split('|')) {
            rows += "<c t='inlineStr'><is><t>" + value + "</t></is></c>";
        }
        rows += "</row>";
    }
    return rows;
}

} // namespace lw::test
