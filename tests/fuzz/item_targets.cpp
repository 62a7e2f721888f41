#include "core/base/passwords.h"
#include "core/base/typed_number.h"
#include "core/engines/requirements/formats/import.h"
#include "core/io/tables/dates.h"
#include "core/lists/arrangement.h"
#include "core/markup/marked_text.h"
#include "tests/fuzz/parts.h"
#include "tests/fuzz/targets.h"

namespace lw::test {
namespace {

qint64 countItemsAndLinks(const QString& path) {
    const auto document = requirements::readDocument(path, {}, Progress(1));
    document->mappingParameters({});
    errorOf([&] { document->contents({{"holds", "links"}}, "source", Progress(1)); });
    const requirements::Contents contents = document->contents({}, "source", Progress(1));
    return std::ssize(contents.items) + std::ssize(contents.links);
}

} // namespace

qint64 fuzzItemTable(const QByteArray& input, const Scratch& folder) {
    return countItemsAndLinks(folder.write("items.csv", input));
}

qint64 fuzzXlsx(const QByteArray& input, const Scratch& folder) {
    return countItemsAndLinks(folder.write("items.xlsx", archiveOf(input)));
}

qint64 fuzzItemJson(const QByteArray& input, const Scratch& folder) {
    return countItemsAndLinks(folder.write("items.json", input));
}

qint64 fuzzReqIf(const QByteArray& input, const Scratch& folder) {
    return countItemsAndLinks(
        folder.write(input.startsWith(partMark) ? "items.reqifz" : "items.reqif", archiveOf(input)));
}

qint64 fuzzMarkup(const QByteArray& input, const Scratch& /*folder*/) {
    const QString text = QString::fromUtf8(input);
    return markup::plainOf(text, markup::Syntax::Html, {"text"}).text.size() +
           markup::plainOf(text, markup::Syntax::Wiki, {"text"}).text.size();
}

qint64 fuzzMarkdown(const QByteArray& input, const Scratch& folder) {
    return countItemsAndLinks(folder.write("items.md", input));
}

qint64 fuzzWord(const QByteArray& input, const Scratch& folder) {
    return countItemsAndLinks(folder.write("items.docx", archiveOf(input)));
}

/// A column of dates, each of which is also tried as a typed number.
qint64 fuzzValues(const QByteArray& input, const Scratch& /*folder*/) {
    io::Table table("values");
    for (qint64 line = 0; const QString& text : QString::fromUtf8(input).split(u'\n')) {
        errorOf([&] { asTypedNumber(readTypedNumber(text)); });
        if (const QString masked = withoutPasswords(text); withoutPasswords(masked) != masked) {
            qFatal("Masking the passwords a second time changes the text.");
        }
        io::Row row{.line = ++line};
        row.add(table.column("value"), text);
        table.append(std::move(row));
    }
    return std::ranges::count_if(io::readDates(table, 0, {}),
                                 [](std::optional<qint64> time) { return time && !io::isoDate(*time).isEmpty(); });
}

/// The first line is a filter, and each further line is a row with one cell.
qint64 fuzzFilter(const QByteArray& input, const Scratch& /*folder*/) {
    const QStringList lines = QString::fromUtf8(input).split(u'\n');
    const lists::TableRows rows({{"v"}, lines.size() - 1, [&](qsizetype row, int) { return lines[row + 1]; }});
    return std::ssize(arrange(rows, {.filter = lines.first(), .sortKey = "v", .groupKey = "v"}, Progress(1)).order);
}

} // namespace lw::test
