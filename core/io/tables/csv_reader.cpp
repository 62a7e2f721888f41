#include "core/io/tables/csv_reader.h"

#include "core/base/tr.h"
#include "core/io/input/input_file.h"
#include "core/io/tables/csv_parser.h"
#include "core/io/tables/csv_text.h"

#include <QFileInfo>
#include <QRegularExpression>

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

/// The text of a file, which is read from the disk or is at hand.
struct CsvPieces {
    QString path;
    qint64 bytes = 0;
    /// This is false for a pipe.
    bool canBeReadTwice = true;
    std::function<void(const Progress&, const std::function<void(QByteArrayView)>&)> read;
};

/// It is as long as the first piece of a file, so that the same separator is chosen.
constexpr qsizetype csvPieceBytes = 64 * 1024;

/// Throws Error if the table is past the limits. It takes no memory, where storing it might take more than there is.
void checkSizeOfCsv(const CsvPieces& text, const QVariantMap& options, const KnownColumn& isKnown,
                    const Progress& progress) {
    std::unique_ptr<CsvParser> parser;
    bool isSound = true;
    text.read(progress.quiet(), [&](QByteArrayView piece) {
        if (!parser) {
            parser = parserFor(text.path, separatorOption().valueIn(options).toString(), piece, isKnown);
            parser->onlyCount();
        }
        isSound = isSound && parser->feed(piece);
    });
}

/// Returns the grid with quotes read as text, or none if the file's lines are not rows when they are read so.
std::optional<Table> gridWithoutQuoting(const CsvPieces& text, const QVariantMap& options, const KnownColumn& isKnown,
                                        const Progress& progress) {
    std::unique_ptr<CsvParser> parser;
    text.read(progress.quiet(), [&](QByteArrayView piece) {
        if (!parser) {
            parser = parserFor(text.path, separatorOption().valueIn(options).toString(), piece, isKnown);
            parser->ignoreQuotes();
        }
        if (parser->plainLines().mayBeRows()) {
            parser->feed(piece);
        }
    });
    if (!parser->plainLines().areRows()) {
        return std::nullopt;
    }
    parser->grid().notes << Tr::tr(
        "Each line was read as one row and quotes as text, because the quotes in this file do not enclose values.");
    return std::move(parser->grid());
}

Table readPieces(const CsvPieces& text, const QVariantMap& options, const KnownColumn& isKnown,
                 const Progress& progress) {
    std::unique_ptr<CsvParser> parser;
    const auto fileBytes = double(text.bytes);
    double bytesRead = 1;
    bool isCounted = false;
    bool isSound = true;
    text.read(progress, [&](QByteArrayView piece) {
        bytesRead += double(piece.size());
        if (!parser) {
            parser = parserFor(text.path, separatorOption().valueIn(options).toString(), piece, isKnown);
        }
        isSound = isSound && parser->feed(piece);
        if (isSound && !isCounted && !parser->size().fits(fileBytes / bytesRead)) {
            checkSizeOfCsv(text, options, isKnown, progress);
            isCounted = true;
        }
    });
    const bool isClosed = isSound && parser->finish();
    const Tally& spanning = parser->spanningValues();
    if (parser->mayLackQuoting() && (!isClosed || spanning.count() > 0) && text.canBeReadTwice) {
        if (std::optional<Table> grid = gridWithoutQuoting(text, options, isKnown, progress)) {
            return withNamedColumns(std::move(*grid), options, isKnown);
        }
    }
    spanning.report(
        Tr::plural("%Ln quoted {value spans|values span} lines that look like rows. Check for a stray quote",
                   spanning.count()),
        parser->grid().notes);
    if (!isSound) {
        throw Error(parser->location(),
                    Tr::tr("the quoted value that starts here has more text after its closing quote. Check for a "
                           "missing quote, and write each quote inside a value twice (\"\")."));
    }
    if (!isClosed) {
        throw Error(parser->location(), Tr::tr("a quote opens here and is never closed. Close it, or export the file "
                                               "again if it was cut short."));
    }
    if (parser->widths().isCutShort()) {
        throw Error(parser->grid().locationOf(parser->grid().rows().back()), parser->widths().complaint());
    }
    return withNamedColumns(std::move(parser->grid()), options, isKnown);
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
    const QFileInfo file(path);
    const auto read = [&](const Progress& reading, const auto& take) { readText(path, options, reading, take); };
    return readPieces({path, file.size(), file.isFile(), read}, options, isKnown, progress);
}

Table readCsvText(const QString& path, QByteArrayView text, const QVariantMap& options, const KnownColumn& isKnown,
                  const Progress& progress) {
    const auto read = [&](const Progress& reading, const auto& take) {
        reading.begin(Tr::tr("Reading"), text.size());
        for (qsizetype at = 0; at < text.size(); at += csvPieceBytes) {
            const QByteArrayView piece = text.sliced(at, std::min(csvPieceBytes, text.size() - at));
            take(piece);
            reading.advance(piece.size());
        }
    };
    return readPieces({path, text.size(), true, read}, options, isKnown, progress);
}

Table firstRowsOfCsv(const QString& path, QByteArrayView text, std::size_t rows, const QVariantMap& options,
                     const KnownColumn& isKnown) {
    QByteArrayView start = text.first(std::min(csvPieceBytes, text.size()));
    const auto parser = parserFor(path, separatorOption().valueIn(options).toString(), start, isKnown);
    constexpr qsizetype step = 1024;
    for (qsizetype at = start.data() - text.data(); at < text.size() && parser->grid().rows().size() < rows;
         at += step) {
        if (!parser->feed(text.sliced(at, std::min(step, text.size() - at)))) {
            break;
        }
    }
    return std::move(parser->grid());
}

} // namespace lw::io
