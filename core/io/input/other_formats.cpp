#include "core/io/input/other_formats.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace lw::io {
namespace {

/// A format is told by its ending, or else by its first bytes, read as Latin-1.
struct OtherFormat {
    QStringList suffixes;
    std::optional<QRegularExpression> start;
    const char* refusal = nullptr;
};

constexpr const char* doorstopRefusal =
    QT_TRANSLATE_NOOP("lw::Tr", "is part of a Doorstop tree, which cannot be read. Export each document with "
                                "\"doorstop export PREFIX items.xlsx\", and use that file.");

const std::vector<OtherFormat>& otherFormats() {
    static const std::vector<OtherFormat> formats{
        {{"gz", "bz2", "xz", "zst", "7z"},
         {},
         QT_TRANSLATE_NOOP("lw::Tr", "is compressed. Unpack it, and import the unpacked file.")},
        {{"xls", "xlt"},
         {},
         QT_TRANSLATE_NOOP("lw::Tr",
                           "is an Excel 97-2003 workbook (.xls), which cannot be read. Save it as .xlsx or CSV.")},
        {{"xlsb"},
         {},
         QT_TRANSLATE_NOOP("lw::Tr",
                           "is a binary Excel workbook (.xlsb), which cannot be read. Save it as .xlsx or CSV.")},
        {{"ods", "fods", "ots"},
         QRegularExpression(R"((?s)\APK\x03\x04.{26}mimetypeapplication/vnd\.oasis\.opendocument\.spreadsheet)"),
         QT_TRANSLATE_NOOP("lw::Tr",
                           "is an OpenDocument spreadsheet (.ods), which cannot be read. Save it as .xlsx or CSV.")},
        {{"parquet", "avro", "orc", "feather", "arrow"},
         QRegularExpression(R"(\APAR1\x15)"),
         QT_TRANSLATE_NOOP("lw::Tr", "is a Parquet, Avro, ORC or Arrow file, which cannot be read. Export it as CSV.")},
        {{"numbers"},
         {},
         QT_TRANSLATE_NOOP("lw::Tr", "is a Numbers spreadsheet, which cannot be read. Export it as .xlsx or CSV.")},
        {{"doc", "odt", "rtf"},
         {},
         QT_TRANSLATE_NOOP("lw::Tr",
                           "is a Word 97-2003, OpenDocument or RTF text, which cannot be read. Save it as .docx.")},
        {{"pdf"},
         QRegularExpression(R"(\A%PDF-\d)"),
         QT_TRANSLATE_NOOP("lw::Tr",
                           "is a PDF, which cannot be read. Use the document or table that it was made from.")},
        {{"sdoc"},
         QRegularExpression(R"(\A\[DOCUMENT\]\r?\n[A-Z]+: )"),
         QT_TRANSLATE_NOOP("lw::Tr",
                           "is a StrictDoc document (.sdoc), which cannot be read. Export it with \"strictdoc "
                           "export --formats=reqif-sdoc\" or \"--formats=excel\", and use that file.")},
        {{},
         QRegularExpression(R"((?s)\A(\xEF\xBB\xBF)?\s*(?=<)(?=.*<rss\b).*(?i:jira|<key id=))"),
         QT_TRANSLATE_NOOP("lw::Tr",
                           "is Jira's XML export, which cannot be read. In Jira, export the issues as CSV with "
                           "all fields.")},
        {{},
         QRegularExpression(
             R"((?s)\A(\xEF\xBB\xBF)?\s*<.*\bWorkbook\b[^>]*urn:schemas-microsoft-com:office:spreadsheet)"),
         QT_TRANSLATE_NOOP("lw::Tr",
                           "is an Excel 2003 XML spreadsheet, which cannot be read. Save it as .xlsx or CSV.")},
        {{},
         QRegularExpression(R"(\A\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1)"),
         QT_TRANSLATE_NOOP("lw::Tr", "is an Office 97-2003 file (.xls or .doc) under another name, or has a password. "
                                     "Save it as .xlsx or .docx without a password.")},
    };
    return formats;
}

/// Each document of a Doorstop tree is a folder with a file of settings and a YAML file for each item.
bool isOfDoorstop(const QFileInfo& file, const QString& start) {
    static const QRegularExpression item(R"((?ms)\Aactive: (true|false)\s.*^level: )");
    const auto isDocument = [](const QDir& folder) { return folder.exists(QStringLiteral(".doorstop.yml")); };
    if (!file.isDir()) {
        return (file.suffix() == u"yml" || file.suffix() == u"yaml") &&
               (isDocument(file.dir()) || start.contains(item));
    }
    const QDir folder(file.filePath());
    return isDocument(folder) ||
           std::ranges::any_of(folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                               [&](const QString& name) { return isDocument(QDir(folder.filePath(name))); });
}

} // namespace

void refuseOtherFormat(const QString& path) {
    constexpr qint64 startBytes = 4096;
    const QFileInfo info(path);
    QFile file(path);
    const QString start =
        info.isFile() && file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.read(startBytes)) : QString();
    if (isOfDoorstop(info, start)) {
        throw Error({path}, Tr::tr(doorstopRefusal));
    }
    for (const OtherFormat& format : otherFormats()) {
        if ((info.isFile() && format.suffixes.contains(info.suffix(), Qt::CaseInsensitive)) ||
            (format.start && start.contains(*format.start))) {
            throw Error({path}, Tr::tr(format.refusal));
        }
    }
}

} // namespace lw::io
