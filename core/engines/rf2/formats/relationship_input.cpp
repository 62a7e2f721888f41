#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rf2/formats/relationship_file.h"

namespace lw::rf2 {
namespace {

/// A little less than real rows have, so that the room made for a file is enough.
constexpr qint64 bytesPerRow = 100;

void checkRowCount(qint64 count, const QString& file) {
    if (count > limits::relationshipRows) {
        throw Error({file}, Tr::tr("has more rows than the limit of %1.").arg(limits::relationshipRows));
    }
}

/// Rows up to the limit take more memory than many machines have, so a file that could pass it is first only counted.
void checkRowsOfLargeFile(const PackageFile& file, qint64 bytes, qint64 rowsBefore, const Progress& progress) {
    constexpr qint64 fewestBytesPerRow = 40;
    if (rowsBefore + bytes / fewestBytesPerRow <= limits::relationshipRows) {
        return;
    }
    file.read([&](QIODevice& input) {
        LineReader reader(input, file.shownPath(), progress);
        qint64 count = rowsBefore;
        for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
            count += std::ssize(lines);
            checkRowCount(count, file.shownPath());
        }
    });
}

void parseLines(std::span<const Line> lines, const RowParser& parser, RowTable& table, const Progress& progress) {
    const std::size_t first = table.rows.size();
    checkRowCount(std::ssize(table.rows) + std::ssize(lines), parser.file);
    table.expect(lines.size());
    table.rows.resize(first + lines.size(), Row{.file = quint16(table.files.size() - 1)});
    parallelFor(lines.size(), 2048, progress, [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            parser.parse(lines[at], table.rows[first + at]);
        }
    });
    if (parser.concrete) {
        for (const Line& line : lines) {
            table.values.add(RowParser::valueOf(line));
        }
    }
}

} // namespace

RowTable readRelationships(const PackageFiles& files, RowStage stage, Notes& notes, const Progress& progress) {
    RowTable table;
    QStringList packages;
    for (const PackageFile& file : files) {
        const QString package =
            QStringList{file.container, file.name.content, file.name.edition, file.name.date}.join(u'/');
        if (!packages.contains(package)) {
            packages << package;
        }
        file.read([&](QIODevice& input) {
            checkRowsOfLargeFile(file, input.bytesAvailable(), std::ssize(table.rows), progress);
            const qint64 likelyRows = std::min(input.bytesAvailable() / bytesPerRow, limits::relationshipRows / 4);
            LineReader reader(input, file.shownPath(), progress);
            const RowParser parser{
                .file = file.shownPath(), .stage = stage, .concrete = reader.hasHeader(concreteValuesHeader)};
            if (!parser.concrete && !reader.hasHeader(relationshipHeader)) {
                throw reader.wrongHeader(relationshipHeader);
            }
            table.files.push_back({.name = parser.file,
                                   .type = file.name.type,
                                   .concrete = parser.concrete,
                                   .package = int(packages.indexOf(package)),
                                   .edition = file.name.edition,
                                   .isBase = file.isBase});
            table.expect(std::size_t(likelyRows));
            for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
                parseLines(lines, parser, table, progress);
            }
            notes.add(reader.summary(), reader.isUsualFor(file.name));
        });
    }
    return table;
}

} // namespace lw::rf2
