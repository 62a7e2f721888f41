#include "core/io/writers/table_writer.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/io/output/output_file.h"
#include "core/io/tables/dates.h"
#include "core/io/tables/formula_guard.h"

#include <QStringEncoder>

#include <charconv>
#include <cstring>
#include <deque>

namespace lw::io {
namespace {

/// Rows of separated values in UTF-8. Cells are encoded straight into one buffer, as there may be many millions.
class SeparatedText {
public:
    explicit SeparatedText(char separator) : m_separator(separator) {}

    void addHeader(const TableView& table) {
        for (const QString& name : table.columns) {
            addText(name);
            addSign(m_separator);
        }
        endRow();
    }

    void addRow(const TableView& table, qsizetype row) {
        for (int column = 0; column < table.columns.size(); ++column) {
            addCell(table.cell(row, column));
            addSign(m_separator);
        }
        endRow();
    }

    QByteArrayView bytes() const { return {m_buffer.data(), qsizetype(m_size)}; }
    void clear() { m_size = 0; }

private:
    char* roomFor(std::size_t count) {
        if (m_size + count > m_buffer.size()) {
            m_buffer.resize(2 * (m_size + count));
        }
        return m_buffer.data() + m_size;
    }

    void addSign(char sign) {
        *roomFor(1) = sign;
        ++m_size;
    }

    void endRow() {
        if (m_size > 0) {
            m_buffer[m_size - 1] = '\n';
        }
    }

    void addCell(const QVariant& cell) {
        switch (cell.typeId()) {
        case QMetaType::UnknownType:
            break;
        case QMetaType::QString:
            addText(*static_cast<const QString*>(cell.constData()));
            break;
        case QMetaType::Double:
            addNumber(cell.toDouble());
            break;
        case QMetaType::Int:
        case QMetaType::LongLong:
            addNumber(cell.toLongLong());
            break;
        case QMetaType::QDateTime:
            addText(cell.toDateTime().isValid() ? isoDate(cell.toDateTime().toMSecsSinceEpoch()) : QString());
            break;
        default:
            addText(cell.toString());
        }
    }

    void addNumber(auto number) {
        constexpr std::size_t longest = 32;
        char* start = roomFor(longest);
        m_size += std::size_t(std::to_chars(start, start + longest, number).ptr - start);
    }

    void addText(QStringView text) {
        if (text.isEmpty()) {
            return;
        }
        // Three bytes for each UTF-16 unit, which also covers a doubled quote; the guard, the quotes and a NUL.
        char* const start = roomFor(3 * std::size_t(text.size()) + 8);
        char* end = start;
        if (needsFormulaGuard(text)) {
            *end++ = '\'';
        }
        end = m_encoder.appendToBuffer(end, text);
        *end = '\0';
        const auto length = std::size_t(end - start);
        // Every separator that a reader might guess is quoted, and so are the spaces that it would trim.
        const bool isPlain = std::strcspn(start, ",;\t|\"\r\n") == length && *start != ' ' && end[-1] != ' ';
        m_size += isPlain ? length : quoteInPlace(start, length);
    }

    static std::size_t quoteInPlace(char* text, std::size_t length) {
        const std::size_t quotes =
            std::memchr(text, '"', length) ? std::size_t(std::count(text, text + length, '"')) : 0;
        char* target = text + length + quotes + 1;
        *target = '"';
        char* source = text + length;
        while (target != source + 1) {
            *--target = *--source;
            if (*source == '"') {
                *--target = '"';
            }
        }
        std::memmove(text + 1, text, std::size_t(source - text));
        *text = '"';
        return length + quotes + 2;
    }

    char m_separator;
    QStringEncoder m_encoder{QStringConverter::Utf8, QStringConverter::Flag::Stateless};
    std::vector<char> m_buffer;
    std::size_t m_size = 0;
};

/// The rows are encoded in blocks, a few at a time, and the blocks are written in their order.
void writeSeparated(QIODevice& output, char separator, const TableView& table, const Progress& progress) {
    const std::size_t threads = table.allowsThreads ? progress.threads() : 1;
    const std::size_t rowsPerBlock = table.allowsThreads ? 1024 : 64;
    const std::vector<TableView> copies(threads - 1, table);
    std::deque<SeparatedText> blocks;
    while (blocks.size() < 4 * threads) {
        blocks.emplace_back(separator);
    }
    blocks.front().addHeader(table);
    qsizetype done = 0;
    do {
        const std::size_t count = std::min(std::size_t(table.rowCount - done), blocks.size() * rowsPerBlock);
        parallelFor(count, rowsPerBlock, Progress(int(threads)), [&](const Chunk& chunk) {
            for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
                blocks[row / rowsPerBlock].addRow(chunk.worker == 0 ? table : copies[chunk.worker - 1],
                                                  done + qsizetype(row));
            }
        });
        for (SeparatedText& block : blocks) {
            output.write(block.bytes().data(), block.bytes().size());
            block.clear();
        }
        done += qsizetype(count);
        progress.advance(qint64(count));
    } while (done < table.rowCount);
}

} // namespace

void writeTable(const QString& path, const TableView& table, const Progress& progress) {
    progress.begin(Tr::tr("Writing"), table.rowCount);
    if (path.endsWith(u".xlsx", Qt::CaseInsensitive)) {
        writeXlsx(path, table, progress);
        return;
    }
    const char separator = path.endsWith(u".tsv", Qt::CaseInsensitive) ? '\t' : ',';
    writeFile(path, [&](QIODevice& output) { writeSeparated(output, separator, table, progress); });
}

QString toTabSeparated(const TableView& table) {
    SeparatedText text('\t');
    text.addHeader(table);
    for (qsizetype row = 0; row < table.rowCount; ++row) {
        text.addRow(table, row);
    }
    return QString::fromUtf8(text.bytes());
}

} // namespace lw::io
