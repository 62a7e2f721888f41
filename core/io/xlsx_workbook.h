#pragma once

#include "core/base/progress.h"
#include "core/io/table.h"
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

} // namespace lw::io
