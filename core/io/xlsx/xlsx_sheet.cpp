#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/input/xml.h"
#include "core/io/xlsx/xlsx_workbook.h"

#include <QSet>

namespace lw::io {
namespace {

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

/// A format with decimals spells ids such as 1.10 only in a column that has fractions. Elsewhere 7.00 is 7.
void dropIdleDecimals(Table& grid) {
    QSet<int> fractional;
    for (auto row = grid.rows().begin(); !grid.formatted.empty() && row != grid.rows().end(); ++row) {
        for (const Cell& cell : row->cells) {
            if (cell.text.front().isDigit() && cell.text.contains(u'.')) {
                fractional.insert(cell.column);
            }
        }
    }
    std::erase_if(grid.formatted, [&](const FormattedCell& cell) {
        return !fractional.contains(cell.column) && cell.shown.startsWith(cell.stored + ".0");
    });
}

} // namespace

/// Reads the rows of one sheet into a grid.
class Workbook::SheetReader {
public:
    explicit SheetReader(const Workbook& workbook, const QString& name) : m_workbook(workbook), m_grid(name) {}

    void readRow(XmlReader& xml) {
        const int stated = xml.attribute(u"r").toInt();
        m_line = stated > 0 ? stated : m_line + 1;
        Row row{.line = m_line};
        const Location location = m_grid.locationOf(row);
        TextEffects effects;
        int position = -1;
        for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
            if (xml.name() == u"c") {
                position = std::max(position + 1, positionOf(xml.attribute(u"r"), location));
                checkColumnCount(position + 1, location);
                PlainText cell = readCell(xml, position);
                effects.add(cell.effects);
                row.add(position, std::move(cell.text));
            }
        }
        if (effects.struck) {
            (row.cells.empty() ? m_struckRows : m_struckTexts).add(m_line);
        }
        if (effects.raised) {
            m_powers.add(m_line);
        }
        checkTextSize(row, m_grid.file(), m_characters);
        m_grid.append(std::move(row));
    }

    Table finish() {
        QStringList& notes = m_grid.notes;
        m_uncalculated.report(
            Tr::plural("%Ln {formula has no saved result and was|formulas have no saved result and were} "
                       "read as empty. Save the file in a spreadsheet program to calculate {it|them}",
                       m_uncalculated.count()),
            notes);
        m_struckRows.report(Tr::plural("Skipped %Ln {row that is|rows that are} struck out", m_struckRows.count()),
                            notes);
        m_struckTexts.report(Tr::plural("Struck-out text was left out of %Ln {row|rows}", m_struckTexts.count()),
                             notes);
        m_powers.report(Tr::plural("Raised text was written as in 10^5 in %Ln {row|rows}", m_powers.count()), notes);
        std::ranges::stable_sort(m_grid.formatted, {}, &FormattedCell::line);
        dropIdleDecimals(m_grid);
        return std::move(m_grid);
    }

private:
    PlainText readCell(XmlReader& xml, int position) {
        static const Style unstyled;
        const QString type = xml.attribute(u"t");
        const std::size_t index = xml.attribute(u"s").toUInt();
        const Style& style = index < m_workbook.m_styles.size() ? m_workbook.m_styles[index] : unstyled;
        RichText value = readValue(xml, type, style.format);
        PlainText& cell = style.isStruck ? value.inStruckCell : value.usual;
        const bool isNumber = type.isEmpty() || type == u"n";
        if (const QString shown = style.format.mask.shownFor(cell.text, isNumber);
            !shown.isEmpty() && shown != cell.text) {
            m_grid.formatted.push_back({.line = m_line, .column = position, .stored = cell.text, .shown = shown});
            cell.text = style.format.mask.makesCodes() ? shown : cell.text;
        }
        if (cell.effects.struck && QStringView(cell.text).trimmed().isEmpty()) {
            m_grid.formatted.push_back({.line = m_line, .column = position});
        }
        return std::move(cell);
    }

    RichText readValue(XmlReader& xml, const QString& type, const NumberFormat& format) {
        QString value;
        bool hasFormula = false;
        for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
            if (xml.name() == u"is") {
                return RichText::read(xml);
            }
            if (xml.name() == u"v") {
                value = xml.readText();
            } else if (xml.name() == u"f") {
                hasFormula = true;
            }
        }
        if (value.isEmpty()) {
            if (hasFormula && type != u"str") {
                m_uncalculated.add(m_line);
            }
            return {};
        }
        if (type == u"s") {
            return sharedString(value);
        }
        if (type == u"b") {
            return RichText::ofPlain(value == u"0" || value == u"false" ? QStringLiteral("false")
                                                                        : QStringLiteral("true"));
        }
        return RichText::ofPlain(type.isEmpty() || type == u"n" ? format.textOf(value, m_workbook.m_countsFrom1904)
                                                                : withoutEscapes(value));
    }

    RichText sharedString(const QString& reference) const {
        bool isNumber = false;
        const qsizetype index = reference.toUInt(&isNumber);
        if (!isNumber || index >= m_workbook.m_strings.size()) {
            throw Error({m_grid.file(), m_line}, Tr::tr("a cell refers to a text that is missing from the workbook, so "
                                                        "the file is damaged. Export it again."));
        }
        return m_workbook.m_richStrings.value(index, RichText::ofPlain(m_workbook.m_strings[index]));
    }

    const Workbook& m_workbook;
    Table m_grid;
    qint64 m_line = 0;
    qint64 m_characters = 0;
    Tally m_uncalculated;
    Tally m_struckRows;
    Tally m_struckTexts;
    Tally m_powers;
};

Table Workbook::gridOf(const Sheet& sheet, const QString& name) {
    SheetReader reader(*this, name);
    readPart(sheet.part, [&](XmlReader& xml) {
        while (xml.nextBelow(0)) {
            if (xml.name() == u"row" && xml.depth() == 3) {
                reader.readRow(xml);
            }
        }
    });
    return reader.finish();
}

} // namespace lw::io
