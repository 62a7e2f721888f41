#pragma once

#include "core/io/table_header.h"
#include "core/io/xlsx_number_format.h"
#include "core/io/zip.h"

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
    /// their last result. Throws Error.
    Table gridOf(const Sheet& sheet);

private:
    struct Relationship {
        QString type;
        QString part;
    };

    void readPart(const QString& part, const std::function<void(XmlReader&)>& read);
    QHash<QString, Relationship> relationshipsOf(const QString& part);
    void readSheetList(XmlReader& xml, const QHash<QString, Relationship>& relationships);
    void readNumberFormats(XmlReader& xml);
    Row readRow(XmlReader& xml, qint64 previousLine, Tally& uncalculated) const;
    QString readCell(XmlReader& xml, qint64 line, Tally& uncalculated) const;

    ZipArchive m_zip;
    Progress m_progress;
    std::vector<Sheet> m_sheets;
    QStringList m_strings;
    std::vector<NumberFormat> m_formatOfStyle;
    bool m_countsFrom1904 = false;
};

/// Throws Error if a sheet, or the shared texts, of so many bytes are past the limits on a table. Parsing and storing
/// that much would take half a minute and more memory than there may be, so only the end tags are counted.
void checkSizeOfPart(const QString& path, const QString& part, qint64 bytes, const Progress& progress);

/// The "sheet" option.
Parameter sheetOption();

/// Reads one sheet of an xlsx file. The options are "sheet" and "header". If no sheet is named, it is the first
/// visible one with known column names, or else the fullest; a note names the others. Throws Error.
Table readXlsx(const QString& path, const QVariantMap& options, const KnownColumn& isKnown, const Progress& progress);

} // namespace lw::io
