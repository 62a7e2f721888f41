#include "core/base/tr.h"
#include "core/io/output/draft_folder.h"
#include "core/io/output/output_file.h"
#include "core/io/output/write_failure.h"
#include "core/io/tables/dates.h"
#include "core/io/writers/workbook_writer.h"
#include "core/io/zip/zip.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <xlsxwriter.h>

#include <cmath>

namespace lw::io {
namespace {

constexpr int longestCellText = 32'767;

/// Writes as _x000D_ what XML cannot hold, and the underscore of a text that merely looks like such an escape.
QByteArray withEscapes(QString text) {
    static const QRegularExpression lookalike("_(?=x[0-9A-Fa-f]{4})");
    if (text.contains(u"_x")) {
        text.replace(lookalike, "_x005F_");
    }
    QString escaped;
    escaped.reserve(text.size());
    for (const QChar unit : std::as_const(text)) {
        if ((unit < u' ' && unit != u'\n' && unit != u'\t') || unit.unicode() >= 0xFFFE) {
            escaped += QString::asprintf("_x%04X_", unit.unicode());
        } else {
            escaped += unit;
        }
    }
    return escaped.toUtf8();
}

/// libxlsxwriter overlooks a failed write to its temporary files, and zips what there is of them.
bool hasWholeParts(const QString& workbook, const Progress& progress) {
    bool whole = true;
    const Outcome outcome = attempt([&] {
        ZipArchive archive(workbook, std::numeric_limits<qint64>::max());
        for (const QString& member : archive.members()) {
            archive.read(member, [&](QIODevice& part) {
                QXmlStreamReader xml(&part);
                while (!xml.atEnd()) {
                    xml.readNext();
                    progress.checkpoint();
                }
                whole = whole && !xml.hasError();
            });
        }
    });
    return whole && outcome.succeeded();
}

/// Returns the height in points that the text needs when it is wrapped. Not every program works that out itself.
double heightOfWrapped(const QString& text, int width) {
    constexpr double lineHeight = 14.5;
    constexpr double margin = 4;
    constexpr double highestRow = 409;
    qsizetype lines = 0;
    for (const QStringView paragraph : text.tokenize(u'\n')) {
        qsizetype used = 0;
        ++lines;
        for (const QStringView word : paragraph.tokenize(u' ')) {
            const bool breaks = used > 0 && used + word.size() > width;
            lines += (breaks ? 1 : 0) + (word.size() - 1) / width;
            used = (breaks ? 0 : used) + (word.size() - 1) % width + 2;
        }
    }
    return std::min(double(lines) * lineHeight + margin, highestRow);
}

/// A workbook, built in a folder of its own: libxlsxwriter writes only to a file that it opens itself.
class SheetWriter {
public:
    explicit SheetWriter(QString path) : m_path(std::move(path)) {
        const QByteArray folder = QFile::encodeName(m_folder.path());
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        options.tmpdir = const_cast<char*>(folder.constData());
        m_workbook.reset(workbook_new_opt(QFile::encodeName(draftPath()).constData(), &options));
        check(m_workbook ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    }

    void write(const OutputSheet& sheet, const Progress& progress) {
        m_sheet =
            workbook_add_worksheet(m_workbook.get(), sheet.name.isEmpty() ? nullptr : sheet.name.toUtf8().constData());
        check(m_sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        m_isForReading = !sheet.widths.isEmpty();
        m_text = m_isForReading ? newFormat() : nullptr;
        m_date = newFormat();
        format_set_num_format(m_date, m_isForReading ? "yyyy-mm-dd hh:mm" : "yyyy-mm-dd hh:mm:ss");
        m_tinted.clear();
        writeHeader(sheet);
        for (qsizetype row = 0; row < sheet.table.rowCount; ++row) {
            writeRow(sheet, row);
            progress.advance();
        }
    }

    void finish(const Progress& progress) {
        const bool whole = workbook_close(m_workbook.release()) == LXW_NO_ERROR && hasWholeParts(draftPath(), progress);
        progress.checkpoint();
        if (!whole) {
            throw Error(
                {m_path},
                Tr::tr(
                    "cannot be written, because its temporary copy in %1 is incomplete. Free some space on that disk.")
                    .arg(QDir::tempPath()));
        }
        writeFile(m_path, [&](QIODevice& output) { copyFile(draftPath(), output); });
    }

private:
    QString draftPath() const { return m_folder.filePath("draft.xlsx"); }

    lxw_format* newFormat(quint32 background = 0) const {
        constexpr lxw_color_t lineColor = 0xC8CED6;
        lxw_format* format = workbook_add_format(m_workbook.get());
        if (m_isForReading) {
            format_set_text_wrap(format);
            format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
            format_set_align(format, LXW_ALIGN_LEFT);
            format_set_border(format, LXW_BORDER_THIN);
            format_set_border_color(format, lineColor);
        }
        if (background != 0) {
            format_set_bg_color(format, background);
        }
        return format;
    }

    void setUpPages() const {
        constexpr quint8 a4 = 9;
        constexpr double inches = 0.4;
        worksheet_set_paper(m_sheet, a4);
        worksheet_set_landscape(m_sheet);
        worksheet_set_margins(m_sheet, inches, inches, inches, 2 * inches);
        worksheet_fit_to_pages(m_sheet, 1, 0);
        check(worksheet_repeat_rows(m_sheet, 0, 0));
        check(worksheet_set_footer(m_sheet, "&L&A&R&P / &N"));
    }

    void writeHeader(const OutputSheet& sheet) {
        constexpr quint32 pale = 0xE4E9F0;
        const TableView& table = sheet.table;
        lxw_format* bold = newFormat(m_isForReading ? pale : 0);
        format_set_bold(bold);
        for (int column = 0; column < table.columns.size(); ++column) {
            const double width = m_isForReading ? sheet.widths.value(column) : widthOf(table, column);
            check(worksheet_set_column(m_sheet, lxw_col_t(column), lxw_col_t(column), width, nullptr));
            check(worksheet_write_string(m_sheet, 0, lxw_col_t(column), withEscapes(table.columns[column]).constData(),
                                         bold));
        }
        worksheet_freeze_panes(m_sheet, 1, 0);
        if (sheet.hasFilter && !table.columns.isEmpty()) {
            check(worksheet_autofilter(m_sheet, 0, 0, lxw_row_t(table.rowCount), lxw_col_t(table.columns.size() - 1)));
        }
        if (m_isForReading) {
            setUpPages();
        }
    }

    lxw_format* formatFor(const OutputSheet& sheet, int column, const QVariant& cell) {
        const quint32 tint = sheet.tints.contains(column) ? sheet.tints[column].value(cell.toString()) : 0;
        if (tint != 0 && !m_tinted.contains(tint)) {
            m_tinted.insert(tint, newFormat(tint));
        }
        return m_tinted.value(tint, m_text);
    }

    void writeRow(const OutputSheet& sheet, qsizetype row) {
        const TableView& table = sheet.table;
        if (m_isForReading) {
            double height = heightOfWrapped(QStringLiteral("0"), 1);
            for (int column = 0; column < table.columns.size(); ++column) {
                if (const QVariant cell = table.cell(row, column); cell.typeId() == QMetaType::QString) {
                    height = std::max(height, heightOfWrapped(cell.toString(), sheet.widths.value(column, 1)));
                }
            }
            check(worksheet_set_row(m_sheet, lxw_row_t(row + 1), height, nullptr));
        }
        for (int column = 0; column < table.columns.size(); ++column) {
            const QVariant cell = table.cell(row, column);
            const lxw_error result =
                writeCell(lxw_row_t(row + 1), lxw_col_t(column), cell, formatFor(sheet, column, cell));
            if (result == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
                throw Error({m_path, row + 2}, Tr::tr("the text in the column \"%1\" is longer than the %2 characters "
                                                      "that fit in an xlsx cell. Export as CSV instead.")
                                                   .arg(table.columns[column], QString::number(longestCellText)));
            }
            check(result);
        }
    }

    void check(lxw_error result) const {
        if (result != LXW_NO_ERROR) {
            throw unwritable(m_path, QString::fromUtf8(lxw_strerror(result)));
        }
    }

    static double widthOf(const TableView& table, int column) {
        qsizetype longest = table.columns[column].size() + 2;
        for (qsizetype row = 0; row < std::min<qsizetype>(table.rowCount, 50); ++row) {
            longest = std::max(longest, table.cell(row, column).toString().size());
        }
        return double(std::min<qsizetype>(longest + 2, 60));
    }

    lxw_error writeCell(lxw_row_t row, lxw_col_t column, const QVariant& cell, lxw_format* format) {
        // Spreadsheets take 1900 for a leap year, so their days are wrong before this one.
        constexpr double firstSoundDay = 61;
        QString text;
        if (cell.typeId() == QMetaType::QDateTime && cell.toDateTime().isValid()) {
            const qint64 time = cell.toDateTime().toMSecsSinceEpoch();
            if (const double day = serialDayOf(time); day >= firstSoundDay && day < lastSerialDay) {
                return worksheet_write_number(m_sheet, row, column, day, m_date);
            }
            text = isoDate(time);
        } else if (isExactNumber(cell)) {
            return worksheet_write_number(m_sheet, row, column, cell.toDouble(), format);
        } else {
            text = cell.toString();
        }
        // Spreadsheets count UTF-16 units, where libxlsxwriter counts characters.
        if (text.size() > longestCellText) {
            return LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED;
        }
        return text.isEmpty() ? worksheet_write_blank(m_sheet, row, column, format)
                              : worksheet_write_string(m_sheet, row, column, withEscapes(text).constData(), format);
    }

    /// Spreadsheets keep 15 digits, so longer whole numbers go as text.
    static bool isExactNumber(const QVariant& cell) {
        switch (cell.typeId()) {
        case QMetaType::Double:
            return std::isfinite(cell.toDouble());
        case QMetaType::Int:
        case QMetaType::UInt:
        case QMetaType::Long:
        case QMetaType::ULong:
        case QMetaType::LongLong:
        case QMetaType::ULongLong:
            return std::abs(cell.toDouble()) < 1e15;
        default:
            return false;
        }
    }

    QString m_path;
    DraftFolder m_folder;
    /// Only closing a workbook releases its temporary files, so an abandoned one is closed too.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> m_workbook{nullptr, &workbook_close};
    /// The rest is of the sheet that is being written.
    lxw_worksheet* m_sheet = nullptr;
    bool m_isForReading = false;
    QHash<quint32, lxw_format*> m_tinted;
    lxw_format* m_text = nullptr;
    lxw_format* m_date = nullptr;
};

} // namespace

void writeWorkbook(const QString& path, const QList<OutputSheet>& sheets, const Progress& progress) {
    for (const OutputSheet& sheet : sheets) {
        if (sheet.table.rowCount >= LXW_ROW_MAX || sheet.table.columns.size() > LXW_COL_MAX) {
            throw Error({path}, Tr::tr("an xlsx sheet can have at most %1 rows and %2 columns. Export as CSV instead.")
                                    .arg(QString::number(LXW_ROW_MAX), QString::number(LXW_COL_MAX)));
        }
    }
    SheetWriter writer(path);
    for (const OutputSheet& sheet : sheets) {
        writer.write(sheet, progress);
    }
    writer.finish(progress);
}

void writeXlsx(const QString& path, const TableView& table, const Progress& progress) {
    writeWorkbook(path, {OutputSheet{.table = table}}, progress);
}

} // namespace lw::io
