#pragma once

#include <QtGlobal>

/// Every limit on input, each far above real use. Past one, the input is refused. docs/limits.md lists them.
namespace lw::limits {

constexpr qint64 mebibyte = 1024 * 1024;

/// A file that is read whole, or the unpacked size of an archive's members that are.
constexpr qint64 fileBytes = 1024 * mebibyte;
constexpr qint64 tableRows = 5'000'000;
constexpr qint64 tableColumns = 16'384;
/// Cells that are not empty.
constexpr qint64 tableCells = 50'000'000;
/// One value of a CSV file. A quote that is never closed makes the rest of the file one.
constexpr qint64 csvValueBytes = 64 * mebibyte;
/// Levels of elements in XML, and of arrays and objects in JSON.
constexpr int nesting = 256;
/// Tags in one text that is read as HTML.
constexpr qint64 htmlTags = 100'000;
/// The length of a list's filter, and its levels of brackets.
constexpr qint64 filterLetters = 32'000;
constexpr int filterNesting = 32;
/// Pairs in one result.
constexpr qint64 pairs = 50'000'000;
/// One answer of an embeddings server, and the numbers of one vector in it.
constexpr qint64 embeddingAnswerBytes = 32 * mebibyte;
constexpr qint64 embeddingDimensions = 16'384;
/// Of RF2 files, which are streamed: the unpacked bytes of one package, the rows of one side, the files that those
/// come from, and the role groups of one concept.
constexpr qint64 releaseBytes = 32 * 1024 * mebibyte;
constexpr qint64 relationshipRows = 50'000'000;
constexpr qint64 releaseFiles = 10'000;
constexpr qint64 roleGroups = 2'000;
constexpr std::size_t releaseLineBytes = 4 * mebibyte;

/// A file of rules, patterns or functions, and one line of a stream.
constexpr qint64 ruleTextBytes = 16 * mebibyte;
constexpr int ruleQuantifiers = 64;
/// Levels and operations of a function, with the functions that it calls written out.
constexpr int expressionDepth = 1000;
constexpr qint64 expressionSize = 200'000;
/// Different operations and calls of all functions together.
constexpr qint64 librarySize = 1'000'000;
/// The texts and lists that functions make: all constants, or those for one record or test.
constexpr qint64 madeValueBytes = 128 * mebibyte;
/// Findings of one rule, unless the user allows more.
constexpr int ruleFindings = 500'000;
/// Datagrams that wait to be checked.
constexpr qint64 backlogBytes = 64 * mebibyte;

/// NetGameSim's JSON, which is read as a stream and takes 1.1 GB at a million nodes.
constexpr qint64 graphStreamBytes = 16 * 1024 * mebibyte;
constexpr std::size_t graphRecordBytes = 16 * mebibyte;
constexpr qint64 graphNodes = 10'000'000;
constexpr qint64 graphEdges = 50'000'000;
/// The nodes or edges of a graph times their attributes.
constexpr qint64 graphValues = 200'000'000;

/// A project may have a full release's files in each role.
constexpr qint64 packedFiles = 10 * releaseFiles;

/// Of a request to the service, whose configuration holds its other limits: the head, a form's fields, and the
/// values of a JSON body.
constexpr std::size_t requestHeadBytes = 64 * 1024;
constexpr qint64 requestFormBytes = 4 * mebibyte;
constexpr qint64 requestValues = 20'000'000;

} // namespace lw::limits
