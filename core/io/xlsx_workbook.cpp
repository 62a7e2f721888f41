#include "core/io/xlsx_workbook.h"

#include "core/base/tr.h"
#include "core/io/xml.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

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

/// The position of the column in a reference such as AB12.
int positionOf(const QString& reference, const Location& location) {
    int number = 0;
    for (qsizetype at = 0; at < reference.size() && reference[at] >= u'A' && reference[at] <= u'Z'; ++at) {
        number = number * 26 + (reference[at].unicode() - u'A' + 1);
        checkColumnCount(number, location);
    }
    return number - 1;
}

/// Cells share texts, so a small file can stand for any amount. Adds the row's characters to the sum.
void checkTextSize(const Row& row, const QString& path, qint64& sum) {
    for (const Cell& cell : row.cells) {
        sum += cell.text.size();
    }
    if (sum > limits::fileBytes) {
        throw Error({path, row.line}, Tr::tr("unpacks to more than the limit of %1 MiB. Split it into several files.")
                                          .arg(limits::fileBytes / limits::mebibyte));
    }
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

void Workbook::readNumberFormats(XmlReader& xml) {
    QHash<int, NumberFormat> custom;
    xml.nextBelow(0);
    while (xml.nextChildOf(1)) {
        const bool definesFormats = xml.name() == u"numFmts";
        const bool definesStyles = xml.name() == u"cellXfs";
        while (xml.nextChildOf(2)) {
            const int id = xml.attribute(u"numFmtId").toInt();
            if (definesFormats) {
                custom.insert(id, NumberFormat::ofCode(xml.attribute(u"formatCode")));
            } else if (definesStyles) {
                m_formatOfStyle.push_back(custom.value(id, NumberFormat::builtIn(id)));
            }
        }
    }
}

Table Workbook::gridOf(const Sheet& sheet) {
    Table grid(m_zip.path());
    Tally uncalculated;
    readPart(sheet.part, [&](XmlReader& xml) {
        qint64 line = 0;
        qint64 characters = 0;
        while (xml.nextBelow(0)) {
            if (xml.name() == u"row" && xml.depth() == 3) {
                Row row = readRow(xml, line, uncalculated);
                line = row.line;
                checkTextSize(row, m_zip.path(), characters);
                grid.append(std::move(row));
            }
        }
    });
    uncalculated.report(Tr::plural("%Ln {formula has no saved result and was|formulas have no saved result and were} "
                                   "read as empty. Save the file in a spreadsheet program to calculate {it|them}",
                                   uncalculated.count()),
                        grid.notes);
    return grid;
}

Row Workbook::readRow(XmlReader& xml, qint64 previousLine, Tally& uncalculated) const {
    const int stated = xml.attribute(u"r").toInt();
    Row row{.line = stated > 0 ? stated : previousLine + 1};
    const Location location{m_zip.path(), row.line};
    int position = -1;
    for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
        if (xml.name() == u"c") {
            position = std::max(position + 1, positionOf(xml.attribute(u"r"), location));
            checkColumnCount(position + 1, location);
            row.add(position, readCell(xml, row.line, uncalculated));
        }
    }
    return row;
}

QString Workbook::readCell(XmlReader& xml, qint64 line, Tally& uncalculated) const {
    const QString type = xml.attribute(u"t");
    const std::size_t style = xml.attribute(u"s").toUInt();
    QString value;
    bool hasFormula = false;
    for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
        if (xml.name() == u"is") {
            return readRuns(xml);
        }
        if (xml.name() == u"v") {
            value = xml.readText();
        } else if (xml.name() == u"f") {
            hasFormula = true;
        }
    }
    if (value.isEmpty()) {
        if (hasFormula && type != u"str") {
            uncalculated.add(line);
        }
        return {};
    }
    if (type == u"s") {
        bool isNumber = false;
        const qsizetype index = value.toUInt(&isNumber);
        if (!isNumber || index >= m_strings.size()) {
            throw Error({m_zip.path(), line}, Tr::tr("a cell refers to a text that is missing from the workbook, so "
                                                     "the file is damaged. Export it again."));
        }
        return m_strings[index];
    }
    if (type == u"b") {
        return value == u"0" || value == u"false" ? QStringLiteral("false") : QStringLiteral("true");
    }
    if (!type.isEmpty() && type != u"n") {
        return withoutEscapes(value);
    }
    return (style < m_formatOfStyle.size() ? m_formatOfStyle[style] : NumberFormat()).textOf(value, m_countsFrom1904);
}

} // namespace lw::io
