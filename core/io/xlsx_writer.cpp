#include "core/base/tr.h"
#include "core/io/dates.h"
#include "core/io/draft_folder.h"
#include "core/io/output_file.h"
#include "core/io/table_writer.h"
#include "core/io/write_failure.h"
#include "core/io/zip.h"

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

/// A workbook of one sheet, built in a folder of its own: libxlsxwriter writes only to a file that it opens itself.
class SheetWriter {
public:
    explicit SheetWriter(QString path) : m_path(std::move(path)) {
        const QByteArray folder = QFile::encodeName(m_folder.path());
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        options.tmpdir = const_cast<char*>(folder.constData());
        m_workbook.reset(workbook_new_opt(QFile::encodeName(draftPath()).constData(), &options));
        m_sheet = m_workbook ? workbook_add_worksheet(m_workbook.get(), nullptr) : nullptr;
        check(m_sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        m_bold = workbook_add_format(m_workbook.get());
        format_set_bold(m_bold);
        m_date = workbook_add_format(m_workbook.get());
        format_set_num_format(m_date, "yyyy-mm-dd hh:mm:ss");
    }

    void writeHeader(const TableView& table) {
        for (int column = 0; column < table.columns.size(); ++column) {
            check(worksheet_set_column(m_sheet, lxw_col_t(column), lxw_col_t(column), widthOf(table, column), nullptr));
            check(worksheet_write_string(m_sheet, 0, lxw_col_t(column), withEscapes(table.columns[column]).constData(),
                                         m_bold));
        }
        worksheet_freeze_panes(m_sheet, 1, 0);
        if (!table.columns.isEmpty()) {
            check(worksheet_autofilter(m_sheet, 0, 0, lxw_row_t(table.rowCount), lxw_col_t(table.columns.size() - 1)));
        }
    }

    void writeRow(const TableView& table, qsizetype row) {
        for (int column = 0; column < table.columns.size(); ++column) {
            const lxw_error result = writeCell(lxw_row_t(row + 1), lxw_col_t(column), table.cell(row, column));
            if (result == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
                throw Error({m_path, row + 2}, Tr::tr("the text in the column \"%1\" is longer than the %2 characters "
                                                      "that fit in an xlsx cell. Export as CSV instead.")
                                                   .arg(table.columns[column], QString::number(longestCellText)));
            }
            check(result);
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

    lxw_error writeCell(lxw_row_t row, lxw_col_t column, const QVariant& cell) {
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
            return worksheet_write_number(m_sheet, row, column, cell.toDouble(), nullptr);
        } else {
            text = cell.toString();
        }
        // Spreadsheets count UTF-16 units, where libxlsxwriter counts characters.
        if (text.size() > longestCellText) {
            return LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED;
        }
        return text.isEmpty() ? LXW_NO_ERROR
                              : worksheet_write_string(m_sheet, row, column, withEscapes(text).constData(), nullptr);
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
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_bold = nullptr;
    lxw_format* m_date = nullptr;
};

} // namespace

void writeXlsx(const QString& path, const TableView& table, const Progress& progress) {
    if (table.rowCount >= LXW_ROW_MAX || table.columns.size() > LXW_COL_MAX) {
        throw Error({path}, Tr::tr("an xlsx sheet can have at most %1 rows and %2 columns. Export as CSV instead.")
                                .arg(QString::number(LXW_ROW_MAX), QString::number(LXW_COL_MAX)));
    }
    SheetWriter sheet(path);
    sheet.writeHeader(table);
    for (qsizetype row = 0; row < table.rowCount; ++row) {
        sheet.writeRow(table, row);
        progress.advance();
    }
    sheet.finish(progress);
}

} // namespace lw::io
