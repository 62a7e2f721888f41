#include "core/io/csv_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/formula_guard.h"
#include "core/io/input_file.h"
#include "core/io/table_size.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <csv.h>

#include <array>

namespace lw::io {
namespace {

struct Separator {
    char sign;
    const char* name;
};

constexpr std::array separators{
    Separator{',', QT_TRANSLATE_NOOP("lw::Tr", "comma")},
    Separator{';', QT_TRANSLATE_NOOP("lw::Tr", "semicolon")},
    Separator{'\t', QT_TRANSLATE_NOOP("lw::Tr", "tab")},
    Separator{'|', QT_TRANSLATE_NOOP("lw::Tr", "pipe")},
};

/// Collects a grid from pieces of UTF-8, through libcsv.
class CsvParser {
public:
    CsvParser(const QString& path, char separator, qint64 firstLine) : m_grid(path), m_line(firstLine) {
        csv_init(&m_parser, strict);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, blockBytes);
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
        m_line += countLineEnds(bytes);
    }

    void endRow(int sign) {
        const bool completesLineEnd = sign == '\n' && m_afterReturn && m_position == 0;
        m_line += completesLineEnd ? 0 : 1;
        m_afterReturn = sign == '\r';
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
    std::exception_ptr m_failure;
};

/// How well a separator suits the start of a file, the weightiest sign first.
struct SeparatorFit {
    int knownNames = 0;
    bool givesColumns = false;
    bool keepsNumbersWhole = true;
    double shareWithinHeader = 0;
    std::size_t width = 0;

    auto operator<=>(const SeparatorFit&) const = default;
};

/// In "a;1,5;2,25", commas give as many columns as semicolons do, and the line of names above passes for a title.
bool cutsDecimals(const std::vector<Cell>& cells) {
    const auto hasSeparator = [](const Cell& cell) { return cell.text.contains(u';') || cell.text.contains(u'\t'); };
    const auto cuts = [&](const Cell& left, const Cell& right) {
        return left.text.back().isDigit() && right.text.front().isDigit() &&
               (hasSeparator(left) || hasSeparator(right));
    };
    return std::ranges::adjacent_find(cells, cuts) != cells.end();
}

SeparatorFit fitOf(char separator, QByteArrayView start, const KnownColumn& isKnown) {
    CsvParser parser({}, separator, 1);
    const Outcome outcome = attempt([&] { parser.feed(start) && parser.feed("\n"); });
    const std::vector<Row>& rows = parser.grid().rows();
    if (rows.empty()) {
        // Too many columns are a sign of the right separator; reading with it says so.
        return {.givesColumns = !outcome.succeeded()};
    }
    const Header header = likeliestHeader(parser.grid(), isKnown);
    const std::vector<Cell>& names = rows[header.row].cells;
    const auto within =
        std::ranges::count_if(rows, [&](const Row& row) { return row.cells.back().column <= names.back().column; });
    return {.knownNames = header.knownNames,
            .givesColumns = header.knownNames > 0 || names.size() > 1,
            .keepsNumbersWhole = separator != ',' || !cutsDecimals(names),
            .shareWithinHeader = double(within) / double(rows.size()),
            .width = names.size()};
}

char guessSeparator(QByteArrayView start, const KnownColumn& isKnown) {
    std::array<SeparatorFit, separators.size()> fits;
    std::ranges::transform(separators, fits.begin(), [&](Separator each) { return fitOf(each.sign, start, isKnown); });
    return separators[std::size_t(std::max_element(fits.begin(), fits.end()) - fits.begin())].sign;
}

/// Makes the parser that suits the file's first piece, and takes Excel's "sep=;" line off that piece.
std::unique_ptr<CsvParser> parserFor(const QString& path, const QString& choice, QByteArrayView& start,
                                     const KnownColumn& isKnown) {
    static const QRegularExpression hintLine(R"re(^"?sep=([!#-~\t])"?[,;\t ]*(\r\n|\r|\n))re",
                                             QRegularExpression::CaseInsensitiveOption);
    const auto hint = hintLine.match(QString::fromLatin1(start));
    start = start.sliced(hint.capturedLength());
    const auto chosen = std::ranges::find_if(separators, [&](Separator each) { return choice == each.name; });
    const char separator = chosen != separators.end() ? chosen->sign
                           : hint.hasMatch()          ? hint.captured(1).front().toLatin1()
                                                      : guessSeparator(start, isKnown);
    return std::make_unique<CsvParser>(path, separator, hint.hasMatch() ? 2 : 1);
}

/// Throws Error if the table is past the limits. It takes no memory, where storing it might take more than there is.
void checkSizeOfCsv(const QString& path, const QVariantMap& options, const KnownColumn& isKnown,
                    const Progress& progress) {
    std::unique_ptr<CsvParser> parser;
    bool isSound = true;
    readText(path, options, progress.quiet(), [&](QByteArrayView piece) {
        if (!parser) {
            parser = parserFor(path, separatorOption().valueIn(options).toString(), piece, isKnown);
            parser->onlyCount();
        }
        isSound = isSound && parser->feed(piece);
    });
}

} // namespace

Parameter separatorOption() {
    Parameter option{.key = keys::separator,
                     .label = Tr::tr("Separator"),
                     .help = Tr::tr("The character that separates the values in a CSV file."),
                     .byDefault = "auto",
                     .choices = {{"auto", Tr::tr("automatic")}}};
    for (const Separator& separator : separators) {
        option.choices.append({separator.name, Tr::tr(separator.name)});
    }
    return option;
}

Table readCsv(const QString& path, const QVariantMap& options, const KnownColumn& isKnown, const Progress& progress) {
    std::unique_ptr<CsvParser> parser;
    const auto fileBytes = double(QFileInfo(path).size());
    double bytesRead = 1;
    bool isCounted = false;
    readText(path, options, progress, [&](QByteArrayView piece) {
        bytesRead += double(piece.size());
        if (!parser) {
            parser = parserFor(path, separatorOption().valueIn(options).toString(), piece, isKnown);
        }
        if (!parser->feed(piece)) {
            throw Error(parser->location(),
                        Tr::tr("the quoted value that starts here has more text after its closing quote. Check for a "
                               "missing quote, and write each quote inside a value twice (\"\")."));
        }
        if (!isCounted && !parser->size().fits(fileBytes / bytesRead)) {
            checkSizeOfCsv(path, options, isKnown, progress);
            isCounted = true;
        }
    });
    if (!parser->finish()) {
        throw Error(parser->location(), Tr::tr("a quote opens here and is never closed. Close it, or export the file "
                                               "again if it was cut short."));
    }
    return withNamedColumns(std::move(parser->grid()), options, isKnown);
}

} // namespace lw::io
