#pragma once

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/input/input_file.h"
#include "core/io/tables/formula_guard.h"
#include "core/io/tables/table.h"
#include "core/io/tables/table_size.h"

#include <csv.h>

namespace lw::io {

/// Watches a file that is read without quoting, for signs that its quotes do enclose values after all.
class PlainLines {
public:
    void addValue(QByteArrayView value, qint64 row) {
        const bool isEnclosed = value.size() > 1 && value.startsWith('"') && value.endsWith('"');
        const bool showsQuoting = isEnclosed && (row == 0 || value.contains("\"\""));
        m_areRows = m_areRows && !showsQuoting;
        m_hasQuote = m_hasQuote || value.startsWith('"');
    }

    /// From the first quote on, each line must have as many values as the widest before it.
    void endLine(int width) {
        m_areRows = m_areRows && (!m_hasQuote || width == m_width);
        m_width = std::max(m_width, width);
    }

    bool areRows() const { return m_areRows && m_width > 1; }
    bool mayBeRows() const { return m_areRows; }

private:
    int m_width = 0;
    bool m_hasQuote = false;
    bool m_areRows = true;
};

/// Whether a value of several lines has one that is like a row, and not just indented.
inline bool spansRows(QByteArrayView value, char separator) {
    const QByteArrayList lines = value.toByteArray().replace('\r', '\n').split('\n');
    return std::ranges::any_of(lines, [&](const QByteArray& line) { return line.indexOf(separator) > 0; });
}

/// Watches the widths of a file's rows for the sign of a download that broke off. That is a last row with fewer values
/// than every row before it, which has no line end either.
class RowWidths {
public:
    void addRow(int width, bool mayBeData) {
        m_fullRows = width > m_width ? 0 : m_fullRows;
        m_shortRows = width > m_width ? 0 : m_shortRows;
        m_width = std::max(m_width, width);
        ++(width < m_width ? m_shortRows : m_fullRows);
        m_lastWidth = mayBeData ? width : m_width;
        m_lineEnds = 0;
    }
    void addLineEnd() { ++m_lineEnds; }

    /// Reading adds a line end to every text, so a whole row has two after it.
    bool isCutShort() const { return m_lastWidth < m_width && m_shortRows == 1 && m_fullRows > 2 && m_lineEnds < 2; }
    QString complaint() const {
        return Tr::tr("ends in the middle of this row, which has %1 of the %2 values. Export or download the file "
                      "again. If it is complete, add a line end to its last line.")
            .arg(m_lastWidth)
            .arg(m_width);
    }

private:
    int m_width = 0;
    int m_lastWidth = 0;
    qint64 m_fullRows = 0;
    qint64 m_shortRows = 0;
    qint64 m_lineEnds = 0;
};

/// Collects a grid from pieces of UTF-8, through libcsv.
class CsvParser {
public:
    CsvParser(const QString& path, char separator, qint64 firstLine) : m_grid(path), m_line(firstLine) {
        csv_init(&m_parser, strict);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, blockBytes);
        m_grid.separator = separator;
    }
    ~CsvParser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvParser)

    /// False if a quoted value goes on after its closing quote.
    bool feed(QByteArrayView text) {
        text = text.sliced(parse(text));
        // A quote inside an unquoted value (a 5" disk) is harmless. Only for that is the strict mode lifted: without
        // it, a stray quote would swallow the rows after it.
        while (text.startsWith('"')) {
            csv_set_opts(&m_parser, CSV_REPALL_NL);
            parse(text.first(1));
            csv_set_opts(&m_parser, strict);
            text = text.sliced(1);
            text = text.sliced(parse(text));
        }
        return text.isEmpty();
    }

    /// False if a quote is still open.
    bool finish() { return csv_fini(&m_parser, nullptr, nullptr, nullptr) == 0; }

    /// Where the value being read starts.
    Location location() const { return {m_grid.file(), m_line}; }
    Table& grid() { return m_grid; }
    const TableSize& size() const { return m_size; }
    /// Leaves the grid empty. The limits hold all the same.
    void onlyCount() { m_onlyCounts = true; }
    /// Reads quotes as text. UTF-8 never has the byte that takes their place.
    void ignoreQuotes() {
        csv_set_quote(&m_parser, 0xFF);
        m_ignoresQuotes = true;
    }
    const RowWidths& widths() const { return m_widths; }
    const PlainLines& plainLines() const { return m_plainLines; }
    /// Many programs write tabs and pipes without any quoting, so a value may just happen to start with a quote.
    bool mayLackQuoting() const { return m_grid.separator == '\t' || m_grid.separator == '|'; }
    /// Counts the quoted values that may have swallowed rows of such a file.
    const Tally& spanningValues() const { return m_spanningValues; }

private:
    static constexpr unsigned char strict = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;
    static constexpr qint64 blockBytes = limits::mebibyte / 2;

    qsizetype parse(QByteArrayView text) {
        const auto onValue = [](void* bytes, std::size_t size, void* self) {
            auto& parser = *static_cast<CsvParser*>(self);
            parser.guarded([&] { parser.addValue({static_cast<const char*>(bytes), qsizetype(size)}); });
        };
        const auto onLineEnd = [](int sign, void* self) {
            auto& parser = *static_cast<CsvParser*>(self);
            parser.guarded([&] { parser.endRow(sign); });
        };
        const std::size_t taken = csv_parse(&m_parser, text.data(), std::size_t(text.size()), onValue, onLineEnd, this);
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        if (csv_error(&m_parser) == CSV_ENOMEM) {
            throw std::bad_alloc();
        }
        // For a value that has not ended. libcsv's buffer grows by a block when it is full.
        checkLength(qint64(csv_get_buffer_size(&m_parser)) - blockBytes);
        return qsizetype(taken);
    }

    /// Exceptions must not unwind through C.
    void guarded(const auto& work) {
        try {
            if (!m_failure) {
                work();
            }
        } catch (...) {
            m_failure = std::current_exception();
        }
    }

    void checkLength(qint64 valueBytes) const {
        if (valueBytes > limits::csvValueBytes) {
            throw Error(location(), Tr::tr("a value starts here that is longer than the limit of %1 MiB. Look for a "
                                           "quote that is never closed.")
                                        .arg(limits::csvValueBytes / limits::mebibyte));
        }
    }

    void addValue(QByteArrayView bytes) {
        checkLength(bytes.size());
        if (m_position == 0) {
            m_row.line = m_line;
        }
        if (m_position >= limits::tableColumns) {
            checkColumnCount(m_position + 1, location());
        }
        m_filledCells += bytes.trimmed().isEmpty() ? 0 : 1;
        QString text = m_onlyCounts ? QString() : QString::fromUtf8(bytes);
        if (text.startsWith(u'\'') && needsFormulaGuard(text)) {
            text.remove(0, 1);
        }
        m_row.add(m_position++, std::move(text));
        const qint64 lineEnds = countLineEnds(bytes);
        if (m_ignoresQuotes) {
            m_plainLines.addValue(bytes, m_size.rows);
        } else if (lineEnds > 0 && mayLackQuoting() && spansRows(bytes, m_grid.separator)) {
            m_spanningValues.add(m_line);
        }
        m_line += lineEnds;
    }

    void endRow(int sign) {
        const bool completesLineEnd = sign == '\n' && m_afterReturn && m_position == 0;
        m_line += completesLineEnd ? 0 : 1;
        m_afterReturn = sign == '\r';
        if (m_ignoresQuotes && m_filledCells > 0) {
            m_plainLines.endLine(m_position);
        }
        if (m_filledCells > 0) {
            m_widths.addRow(m_position, !m_row.first(0).startsWith(u"```"));
        }
        m_widths.addLineEnd();
        m_position = 0;
        m_size.rows += m_filledCells > 0 ? 1 : 0;
        m_size.cells += std::exchange(m_filledCells, 0);
        m_size.check(m_grid.file(), m_row.line);
        // A copy has no spare capacity, and the original keeps its own for the next row.
        m_grid.append(m_row);
        m_row.cells.clear();
    }

    csv_parser m_parser{};
    Table m_grid;
    TableSize m_size;
    Row m_row;
    int m_filledCells = 0;
    qint64 m_line;
    int m_position = 0;
    bool m_afterReturn = false;
    bool m_onlyCounts = false;
    bool m_ignoresQuotes = false;
    PlainLines m_plainLines;
    RowWidths m_widths;
    Tally m_spanningValues;
    std::exception_ptr m_failure;
};

} // namespace lw::io
