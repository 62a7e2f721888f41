#pragma once

#include "core/io/tables/table_header.h"
#include "core/io/xlsx/xlsx_number_format.h"
#include "core/io/xlsx/xlsx_rich_text.h"
#include "core/io/zip/zip.h"

#include <QRegularExpression>

namespace lw::io {

class XmlReader;

/// An xlsx file, and what its sheets share: strings, number formats and the first day of the calendar.
class Workbook {
public:
    struct Sheet {
        QString name;
        QString part;
        bool hidden = false;
    };

    /// Throws Error.
    Workbook(const QString& path, Progress progress);

    const std::vector<Sheet>& sheets() const { return m_sheets; }
    /// The sheet's cells by position, as text: dates and times in ISO 8601, booleans as true and false, formulas by
    /// their last result, and nothing that is struck out. Messages call the grid by the name. Throws Error.
    Table gridOf(const Sheet& sheet, const QString& name);

private:
    class SheetReader;

    struct Style {
        NumberFormat format;
        bool isStruck = false;
    };

    struct Relationship {
        QString type;
        QString part;
    };

    void readPart(const QString& part, const std::function<void(XmlReader&)>& read);
    QHash<QString, Relationship> relationshipsOf(const QString& part);
    void readSheetList(XmlReader& xml, const QHash<QString, Relationship>& relationships);
    void readStyles(XmlReader& xml);
    void addString(const RichText& string);

    ZipArchive m_zip;
    Progress m_progress;
    std::vector<Sheet> m_sheets;
    QStringList m_strings;
    /// Holds the few strings that have fonts of their own, by their places among all.
    QHash<qsizetype, RichText> m_richStrings;
    std::vector<Style> m_styles;
    bool m_countsFrom1904 = false;
};

/// Throws Error if a sheet, or the shared texts, of so many bytes are past the limits on a table. Parsing and storing
/// that much would take half a minute and more memory than there may be, so only the end tags are counted.
void checkSizeOfPart(const QString& path, const QString& part, qint64 bytes, const Progress& progress);

/// The "sheet" option.
Parameter sheetOption();

/// Reads one sheet of an xlsx file. The options are "sheet" and "header". If no sheet is named, it is the first
/// visible one with known column names that is no change log, or else the fullest; a note names the others. Throws
/// Error.
Table readXlsx(const QString& path, const QVariantMap& options, const KnownColumn& isKnown, const Progress& progress);

/// The "sheet" option where it may be repeated.
Parameter sheetsOption();
/// The "all-sheets" option.
Parameter allSheetsOption();

/// Returns what messages call one of several sheets that are read: "book.xlsx[Safety]".
QString placeOfSheet(const QString& path, const QString& sheet);

struct SheetTable {
    QString name;
    Table table;
};

/// Reads the sheets that "sheet" names, or with "all-sheets" every visible one that has known column names. With
/// neither it reads one as readXlsx() does, and prefers a sheet whose name matches the pattern. Throws Error.
std::vector<SheetTable> readSheets(const QString& path, const QVariantMap& options, const KnownColumn& isKnown,
                                   const QRegularExpression& usualName, const Progress& progress);

} // namespace lw::io
