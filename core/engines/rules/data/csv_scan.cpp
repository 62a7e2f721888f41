#include "core/engines/rules/data/csv_scan.h"

#include "core/base/parallel.h"
#include "core/engines/rules/data/byte_search.h"
#include "core/engines/rules/data/values.h"
#include "core/engines/rules/record.h"
#include "core/io/tables/formula_guard.h"

#include <QSet>

#include <atomic>
#include <cstring>

namespace lw::rules {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isCsvBlank(char sign, char separator) {
    return (sign == ' ' || sign == '\t') && sign != separator;
}

/// Returns the place of the quote that closes the one at this place.
std::size_t closingQuote(std::string_view text, std::size_t opening) {
    std::size_t at = text.find('"', opening + 1);
    while (at != nowhere && at + 1 < text.size() && text[at + 1] == '"') {
        at = text.find('"', at + 2);
    }
    return at;
}

/// Returns the value as a record has it, but for doubled quotes: without a formula's guard and without spaces around
/// it.
std::string_view cleanValue(std::string_view value) {
    if (value.starts_with('\'') && io::needsFormulaGuard(toQString(value))) {
        value.remove_prefix(1);
    }
    const auto isSpace = [](std::string_view sign) {
        return QChar::isSpace(char32_t(sign.size() == 2
                                           ? (sign[0] & 0x1F) << 6 | (sign[1] & 0x3F)
                                           : (sign[0] & 0x0F) << 12 | (sign[1] & 0x3F) << 6 | (sign[2] & 0x3F)));
    };
    const auto isSignOf = [](std::size_t bytes, char lead) {
        return quint8(lead) >> (7 - bytes) == (bytes == 2 ? 6 : 14);
    };
    for (std::size_t before = nowhere; before != value.size();) {
        value = trimmed(value);
        before = value.size();
        for (const std::size_t bytes : {2, 3}) {
            if (value.size() >= bytes && isSignOf(bytes, value[0]) && isSpace(value.substr(0, bytes))) {
                value.remove_prefix(bytes);
            }
            if (const std::size_t last = value.size() - bytes;
                value.size() >= bytes && isSignOf(bytes, value[last]) && isSpace(value.substr(last))) {
                value.remove_suffix(bytes);
            }
        }
    }
    return value;
}

/// Tells whether a cell is one of a layout's names. Its length and the bytes at its ends rule out nearly all.
class NameFilter {
public:
    explicit NameFilter(const QStringList& names) {
        for (const QString& name : names) {
            m_folded.insert(name.trimmed().toCaseFolded());
            for (const QString& form : {name, name.toUpper(), name.toLower()}) {
                if (const QByteArray bytes = form.trimmed().toUtf8(); !bytes.isEmpty()) {
                    m_lengthsByFirst[quint8(bytes.front())] |= quint64(1) << bytes.size() % 64;
                    m_lengthsByLast[quint8(bytes.back())] |= quint64(1) << bytes.size() % 64;
                }
            }
        }
    }

    bool has(std::string_view cell) const {
        const quint64 lengths =
            cell.empty() ? 0 : m_lengthsByFirst[quint8(cell.front())] & m_lengthsByLast[quint8(cell.back())];
        return (lengths >> cell.size() % 64 & 1) != 0 && m_folded.contains(toQString(cell).toCaseFolded());
    }

private:
    std::array<quint64, 256> m_lengthsByFirst{};
    std::array<quint64, 256> m_lengthsByLast{};
    QSet<QString> m_folded;
};

/// Where the cells begin, column by column, and after those where the last ones end.
struct CsvBounds {
    std::shared_ptr<DataText> text;
    std::size_t capacity = 0;
    UnsetArray<quint32> places;

    quint32* of(std::size_t column) { return places.data() + column * capacity; }
};

struct CsvChunk {
    std::size_t begin = 0;
    std::size_t end = 0;
    /// There is room for as many rows as it has lines.
    std::size_t firstRow = 0;
    std::size_t rows = 0;
    qint64 lines = 0;
    qint64 filledCells = 0;
    std::vector<char> isFilled;
    std::vector<quint32> rowsToRewrite;
};

/// Reads the rows of one chunk.
class CsvScanner {
public:
    CsvScanner(CsvBounds& bounds, const CsvLayout& layout, const NameFilter& names)
        : m_bounds(bounds), m_text(bounds.text->view()), m_layout(layout), m_names(names), m_values(layout.width) {}

    /// Returns false if the chunk is irregular. The text is not changed.
    bool scan(CsvChunk& chunk, quint32* lines) {
        chunk.isFilled.resize(m_layout.width);
        for (m_at = chunk.begin; m_at < chunk.end; ++m_line) {
            const std::size_t begin = m_at;
            const std::size_t row = chunk.firstRow + chunk.rows;
            lines[row] = quint32(m_line);
            const bool isBare = readBareRow();
            if ((!isBare && !readAnyRow()) || qint64(m_at - begin) > limits::csvValueBytes / 2) {
                return false;
            }
            std::size_t place = begin;
            std::size_t filled = 0;
            for (std::size_t column = 0; column < m_values.size(); ++column) {
                m_bounds.of(column)[row] = quint32(place);
                place += m_values[column].size() + 1;
                filled += m_values[column].empty() ? 0 : 1;
                chunk.isFilled[column] |= char(!m_values[column].empty());
            }
            m_bounds.of(m_values.size())[row] = quint32(place);
            if (filled == 0) {
                continue;
            }
            if (mayBeNoData()) {
                return false;
            }
            if (!isBare) {
                chunk.rowsToRewrite.push_back(quint32(row));
            }
            chunk.filledCells += qint64(filled);
            ++chunk.rows;
        }
        chunk.lines = m_line;
        return m_at == chunk.end;
    }

    /// Moves the row's clean values together, each with one byte after it.
    void rewrite(std::size_t row) {
        m_at = m_bounds.of(0)[row];
        std::size_t place = m_at;
        readAnyRow();
        char* const text = m_bounds.text->data();
        for (std::size_t column = 0; column < m_values.size(); ++column, ++place) {
            m_bounds.of(column)[row] = quint32(place);
            const std::string_view value = m_values[column];
            for (std::size_t at = 0; at < value.size(); ++at) {
                text[place++] = value[at];
                at += m_isQuoted[column] && text[place - 1] == '"' ? 1 : 0;
            }
        }
        m_bounds.of(m_values.size())[row] = quint32(place);
    }

private:
    /// Reads a row whose values lie in the text as a record has them. Returns false, and reads nothing, for any other.
    bool readBareRow() {
        const char* const text = m_text.data();
        const auto isClean = [](std::string_view value) {
            return value.empty() || (qint8(value.front()) > '\'' && qint8(value.back()) > ' ') ||
                   (!value.starts_with("\xEF\xBB\xBF") && cleanValue(value).size() == value.size());
        };
        std::size_t begin = m_at;
        std::size_t column = 0;
        for (std::size_t at = m_at;; at += ByteBlock::size) {
            const ByteBlock block(text + at);
            for (unsigned signs = block.equalTo(m_layout.separator) | block.equalTo('"') | block.controls(); signs != 0;
                 signs &= signs - 1) {
                const std::size_t end = at + std::size_t(std::countr_zero(signs));
                m_values[column] = {text + begin, end - begin};
                if (!isClean(m_values[column++])) {
                    return false;
                }
                begin = end + 1;
                if (column == m_values.size()) {
                    const std::size_t feed = end + (text[end] == '\r' ? 1 : 0);
                    m_at = text[feed] == '\n' ? feed + 1 : m_at;
                    return text[feed] == '\n';
                }
                if (text[end] != m_layout.separator) {
                    return false;
                }
            }
        }
    }

    /// Reads a row as libcsv does. Returns false if it is irregular.
    bool readAnyRow() {
        std::ranges::fill(m_values, std::string_view());
        m_isQuoted.assign(m_values.size(), false);
        for (std::size_t column = 0; qint64(column) < limits::tableColumns; ++column) {
            skipBlanks();
            const bool isQuoted = m_text[m_at] == '"';
            const auto written = isQuoted ? readQuoted() : readUnquoted();
            if (!written || written->starts_with("\xEF\xBB\xBF")) {
                return false;
            }
            if (const std::string_view value = cleanValue(*written); column < m_values.size()) {
                m_values[column] = value;
                m_isQuoted[column] = isQuoted;
            } else if (!value.empty()) {
                return false;
            }
            if (const char sign = m_text[m_at++]; sign != m_layout.separator) {
                return sign == '\n' || (sign == '\r' && m_text[m_at++] == '\n');
            }
        }
        return false;
    }

    void skipBlanks() {
        while (isCsvBlank(m_text[m_at], m_layout.separator)) {
            ++m_at;
        }
    }

    std::optional<std::string_view> readUnquoted() {
        const std::size_t begin = m_at;
        while (m_text[m_at] != m_layout.separator && m_text[m_at] != '\n' && m_text[m_at] != '\r') {
            ++m_at;
        }
        std::size_t end = m_at;
        while (end > begin && isCsvBlank(m_text[end - 1], m_layout.separator)) {
            --end;
        }
        return m_text.substr(begin, end - begin);
    }

    std::optional<std::string_view> readQuoted() {
        const std::size_t closing = closingQuote(m_text, m_at);
        if (closing == nowhere) {
            return std::nullopt;
        }
        const std::string_view value = m_text.substr(m_at + 1, closing - m_at - 1);
        m_at = closing + 1;
        skipBlanks();
        const qint64 lineEnds = io::countLineEnds(QByteArrayView(value));
        m_line += lineEnds;
        // Between tabs or pipes, such a quote may be a stray one.
        const bool isDoubtful = lineEnds > 0 && (m_layout.separator == '\t' || m_layout.separator == '|');
        return isDoubtful ? std::nullopt : std::optional(value);
    }

    /// Returns whether the row may be a header, a code fence or the rule of a Markdown table.
    bool mayBeNoData() const {
        const std::string_view first = *std::ranges::find_if_not(m_values, &std::string_view::empty);
        if ((first[0] == '`' || first[0] == '-' || first[0] == ':') &&
            (first.starts_with("```") || first.starts_with("---") || first.starts_with(":---"))) {
            return true;
        }
        std::size_t names = 0;
        for (const std::string_view value : m_values) {
            names += m_names.has(value) ? 1 : 0;
        }
        return names > 1 || (names == 1 && (m_layout.header.cells.size() == 1 || first[0] == '"'));
    }

    CsvBounds& m_bounds;
    std::string_view m_text;
    const CsvLayout& m_layout;
    const NameFilter& m_names;
    std::vector<std::string_view> m_values;
    std::vector<bool> m_isQuoted;
    std::size_t m_at = 0;
    qint64 m_line = 0;
};

std::vector<CsvChunk> chunksOf(std::string_view text, std::size_t begin, char separator, std::size_t bytes,
                               const Progress& progress) {
    std::vector<CsvChunk> chunks;
    for (; begin < text.size(); begin = chunks.back().end) {
        chunks.push_back({begin, std::min(rowStartAfter(text, begin, begin + bytes, separator), text.size())});
    }
    parallelFor(chunks.size(), 1, progress, [&](const Chunk& each) {
        CsvChunk& chunk = chunks[each.begin];
        chunk.lines = qint64(countLineFeeds(text.substr(chunk.begin, chunk.end - chunk.begin)));
    });
    for (std::size_t at = 1; at < chunks.size(); ++at) {
        chunks[at].firstRow = chunks[at - 1].firstRow + std::size_t(chunks[at - 1].lines);
    }
    return chunks;
}

/// Closes the gaps that empty lines and values of several lines have left between the chunks.
void gatherChunks(const std::vector<CsvChunk>& chunks, const std::shared_ptr<CsvBounds>& bounds, CsvGrid& grid) {
    const std::size_t width = grid.isFilled.size();
    std::size_t rows = 0;
    for (const CsvChunk& chunk : chunks) {
        for (std::size_t column = 0; column <= width && rows != chunk.firstRow; ++column) {
            std::memmove(bounds->of(column) + rows, bounds->of(column) + chunk.firstRow, chunk.rows * sizeof(quint32));
        }
        for (std::size_t row = 0; row < chunk.rows; ++row) {
            grid.lines[rows + row] = grid.lines[chunk.firstRow + row] + quint32(grid.lineCount);
        }
        for (std::size_t column = 0; column < width; ++column) {
            grid.isFilled[column] = grid.isFilled[column] || chunk.isFilled[column] != 0;
        }
        rows += chunk.rows;
        grid.lineCount += chunk.lines;
    }
    for (std::size_t column = 0; column < width; ++column) {
        grid.columns.push_back({rows, bounds->text->data(), bounds->of(column), bounds->of(column + 1), 1, bounds});
    }
}

} // namespace

std::size_t rowStartAfter(std::string_view text, std::size_t from, std::size_t goal, char separator) {
    for (std::size_t feed = text.find('\n', std::max(from, goal)); feed != nowhere;) {
        const std::size_t quote = text.substr(0, feed).find('"', from);
        if (quote == nowhere) {
            return feed + 1;
        }
        std::size_t before = quote;
        while (before > 0 && isCsvBlank(text[before - 1], separator)) {
            --before;
        }
        const bool opens = before == 0 || text[before - 1] == separator || text[before - 1] == '\n';
        from = opens ? closingQuote(text, quote) : quote;
        feed = from > feed ? text.find('\n', from) : feed;
        ++from;
    }
    return nowhere;
}

std::optional<CsvGrid> scanCsv(const std::shared_ptr<DataText>& text, std::size_t begin, const CsvLayout& layout,
                               std::size_t chunkBytes, const Progress& progress) {
    const Progress quiet = progress.quiet();
    std::vector<CsvChunk> chunks = chunksOf(text->view(), begin, layout.separator, chunkBytes, quiet);
    const std::size_t capacity = chunks.empty() ? 0 : chunks.back().firstRow + std::size_t(chunks.back().lines);
    // Short or empty lines under a wide header must not take far more memory than their text.
    if (!text->view().ends_with('\n') || capacity * (layout.width + 1) > 2 * text->view().size() + limits::mebibyte ||
        qint64(capacity) > 4 * limits::tableRows) {
        return std::nullopt;
    }
    const auto bounds =
        std::make_shared<CsvBounds>(CsvBounds{text, capacity, UnsetArray<quint32>(capacity * (layout.width + 1))});
    CsvGrid grid{.lines = UnsetArray<quint32>(capacity), .isFilled = std::vector<bool>(layout.width)};
    const NameFilter names(layout.names);
    std::atomic<bool> isRegular = true;
    parallelFor(chunks.size(), 1, quiet, [&](const Chunk& each) {
        // On the stack, so that the threads do not write to neighbouring memory.
        CsvChunk chunk = chunks[each.begin];
        if (!isRegular || !CsvScanner(*bounds, layout, names).scan(chunk, grid.lines.data())) {
            isRegular = false;
        }
        chunks[each.begin] = std::move(chunk);
    });
    qint64 rows = 0;
    for (const CsvChunk& chunk : chunks) {
        rows += qint64(chunk.rows);
        grid.filledCells += chunk.filledCells;
    }
    // The header and the titles above it count towards the limits too.
    if (!isRegular || rows + layout.header.line > limits::tableRows ||
        grid.filledCells + layout.header.line * qint64(layout.width) > limits::tableCells) {
        return std::nullopt;
    }
    parallelFor(chunks.size(), 1, quiet, [&](const Chunk& each) {
        CsvScanner scanner(*bounds, layout, names);
        for (const quint32 row : chunks[each.begin].rowsToRewrite) {
            scanner.rewrite(row);
        }
    });
    gatherChunks(chunks, bounds, grid);
    return grid;
}

} // namespace lw::rules
