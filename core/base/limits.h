#pragma once

#include <QtGlobal>

/// Every limit on input, each far above real use. Past one, the input is refused. docs/formats.md lists them.
namespace lw::limits {

constexpr qint64 mebibyte = 1024 * 1024;

/// A file that is read whole, or the unpacked size of an archive's members that are.
constexpr qint64 fileBytes = 1024 * mebibyte;
constexpr qint64 tableRows = 5'000'000;
constexpr qint64 tableColumns = 16'384;
/// Cells that are not empty.
constexpr qint64 tableCells = 50'000'000;
/// Levels of elements in XML, and of arrays and objects in JSON.
constexpr int nesting = 256;
/// Pairs in one result.
constexpr qint64 pairs = 50'000'000;
/// Of RF2 files, which are streamed: the unpacked bytes of one package, the rows of one side, the files that those
/// come from, and the role groups of one concept.
constexpr qint64 releaseBytes = 32 * 1024 * mebibyte;
constexpr qint64 relationshipRows = 50'000'000;
constexpr qint64 releaseFiles = 10'000;
constexpr qint64 roleGroups = 2'000;

} // namespace lw::limits
