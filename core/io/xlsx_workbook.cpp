#include "core/io/xlsx_workbook.h"

#include "core/base/tr.h"
#include "core/io/dates.h"
#include "core/io/xml.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <cmath>

namespace lw::io {
namespace {

/// The format writes a character that XML cannot hold as _x000D_.
QString withoutEscapes(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text;
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

/// A shared or inline string: its runs, without the phonetic guides.
QString readRuns(XmlReader& xml) {
    QString text;
    for (const int string = xml.depth(); xml.nextBelow(string);) {
        if (xml.name() == u"t") {
            text += withoutEscapes(xml.readText());
        } else if (xml.name() == u"rPh") {
            xml.readText();
        }
    }
    return text;
}

bool isBuiltInDateFormat(int id) {
    return (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
}

bool isDateFormatCode(QString code) {
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].|General)");
    static const QRegularExpression dayOrYear("[dy]|mmm", QRegularExpression::CaseInsensitiveOption);
    return code.remove(literals).contains(dayOrYear);
}

/// The position of the column in a reference such as AB12.
int positionOf(const QString& reference, const Location& location) {
    int number = 0;
    for (qsizetype at = 0; at < reference.size() && reference[at] >= u'A' && reference[at] <= u'Z'; ++at) {
        number = number * 26 + (reference[at].unicode() - u'A' + 1);
        checkColumnCount(number, location);
    }
    return number - 1;
}

} // namespace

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
            readPart(related.part, [&](XmlReader& xml) { readNumberFormats(xml); });
        } else if (related.type == u"sharedStrings") {
            readPart(related.part, [&](XmlReader& xml) {
                while (xml.nextBelow(0)) {
                    if (xml.name() == u"si") {
                        m_strings << readRuns(xml);
                    }
                    if (m_strings.size() > limits::tableCells) {
                        throw Error({path}, Tr::tr("is past the limit of %1 values.").arg(limits::tableCells));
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
                m_sheets.push_back({.name = xml.attribute(u"name"),
                                    .part = related.part,
                                    .hidden = xml.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive)});
            }
        }
    }
}

void Workbook::readNumberFormats(XmlReader& xml) {
    QHash<int, NumberFormat> custom;
    xml.nextBelow(0);
    while (xml.nextChildOf(1)) {
        const bool definesFormats = xml.name() == u"numFmts";
        const bool definesStyles = xml.name() == u"cellXfs";
        while (xml.nextChildOf(2)) {
            const int id = xml.attribute(u"numFmtId").toInt();
            if (definesFormats) {
                const QString code = xml.attribute(u"formatCode");
                const bool pads = code.size() < 32 && code.count(u'0') == code.size();
                custom.insert(id, {.isDate = isDateFormatCode(code), .digits = pads ? int(code.size()) : 0});
            } else if (definesStyles) {
                m_formatOfStyle.push_back(custom.value(id, {.isDate = isBuiltInDateFormat(id)}));
            }
        }
    }
}

Table Workbook::gridOf(const Sheet& sheet) {
    Table grid(m_zip.path());
    readPart(sheet.part, [&](XmlReader& xml) {
        qint64 line = 0;
        while (xml.nextBelow(0)) {
            if (xml.name() == u"row" && xml.depth() == 3) {
                Row row = readRow(xml, line);
                line = row.line;
                grid.append(std::move(row));
            }
        }
    });
    return grid;
}

Row Workbook::readRow(XmlReader& xml, qint64 previousLine) const {
    const int stated = xml.attribute(u"r").toInt();
    Row row{.line = stated > 0 ? stated : previousLine + 1};
    const Location location{m_zip.path(), row.line};
    int position = -1;
    for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
        if (xml.name() == u"c") {
            position = std::max(position + 1, positionOf(xml.attribute(u"r"), location));
            checkColumnCount(position + 1, location);
            row.add(position, readCell(xml, row.line));
        }
    }
    return row;
}

QString Workbook::readCell(XmlReader& xml, qint64 line) const {
    const QString type = xml.attribute(u"t");
    const std::size_t style = xml.attribute(u"s").toUInt();
    QString value;
    for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
        if (xml.name() == u"is") {
            return readRuns(xml);
        }
        if (xml.name() == u"v") {
            value = xml.readText();
        }
    }
    if (value.isEmpty()) {
        return {};
    }
    if (type == u"s") {
        bool isNumber = false;
        const qsizetype index = value.toUInt(&isNumber);
        if (!isNumber || index >= m_strings.size()) {
            throw Error({m_zip.path(), line}, Tr::tr("a cell names a text that the file lacks. Export it again."));
        }
        return m_strings[index];
    }
    if (type == u"b") {
        return value == u"0" ? QStringLiteral("false") : QStringLiteral("true");
    }
    return type.isEmpty() || type == u"n" ? numberText(value, style) : withoutEscapes(value);
}

QString Workbook::numberText(const QString& value, std::size_t style) const {
    constexpr int daysFrom1900To1904 = 1462;
    const NumberFormat format = style < m_formatOfStyle.size() ? m_formatOfStyle[style] : NumberFormat();
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber) {
        return value;
    }
    if (format.isDate && number >= 1 && number < lastSerialDay) {
        return isoDate(timeOfSerialDay(number + (m_countsFrom1904 ? daysFrom1900To1904 : 0)));
    }
    if (number >= 0 && number < 1e18 && number == std::floor(number)) {
        // Digits are taken as they stand, since a long id does not fit a double.
        bool isDigits = false;
        const qint64 digits = value.toLongLong(&isDigits);
        return QString::number(isDigits ? digits : qint64(number)).rightJustified(format.digits, u'0');
    }
    // Spreadsheets show 15 digits, and store 1.1 as 1.1000000000000001.
    return QString::number(number, 'g', 15);
}

} // namespace lw::io
