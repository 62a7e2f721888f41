#pragma once

#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/spark/json_lines.h"

// The worker does all that depends on what the records mean. The Spark job only moves lines, adds up counts and merges
// lists. It sends a block as a header, {"file", "first", "lines"}, and then so many lines of the records, of which the
// first has the position "first".

namespace lw::spark {

/// A run of consecutive records.
struct Block {
    JsonLine header;
    /// The line of each is its position plus 1.
    std::vector<JsonLine> records;
};

inline qint64 positionOf(const JsonLine& record) {
    return record.location().line - 1;
}

/// What the job must know of a block before any is scored.
struct Survey {
    /// The kinds of record that look for candidates, and that are candidates. Two blocks need scoring only if the
    /// first has queries of a kind of which the second has candidates.
    QStringList queries;
    QStringList candidates;
    /// Every scoring gets those of all the blocks.
    QJsonObject facts;
    /// For each record, a text that no other may have.
    QJsonArray names;
    /// Pairs of a key and a count. A block is scored with the sums over all blocks, as "holders" in its header.
    QJsonArray holders;
};

/// A pair of blocks, which may be the same one twice.
struct BlockPair {
    const Block& queries;
    const Block& candidates;
    std::vector<JsonLine> facts;
};

/// A row of the table of jobs. Its key is the command that gives the same result on one machine.
struct Job {
    QString key;
    /// Those that bear on a run with these settings. One of them is "top".
    std::function<Parameters(const QVariantMap& settings)> parameters;
    std::function<Survey(const Block&, const QVariantMap& settings, const Progress&)> survey;
    /// Writes lines with a "position" and "candidates", each of which has a "position" and a "score". The lists of
    /// one position merge by falling score and then rising position.
    std::function<void(const BlockPair&, const QVariantMap& settings, QIODevice&, const Progress&)> score;

    /// The value of each of its parameters.
    QVariantMap completed(const QVariantMap& settings) const;
};

const Job& similarJob();
const Job& crossJob();

/// Reads a block and writes one line: its Survey, and the completed settings. Throws Error.
void surveyBlock(const Job& job, const QVariantMap& settings, QIODevice& input, QIODevice& output,
                 const Progress& progress);
/// Reads a line {"facts", "blocks"} and so many blocks, one or two, and writes their candidates. Throws Error.
void scoreBlocks(const Job& job, const QVariantMap& settings, QIODevice& input, QIODevice& output,
                 const Progress& progress);

} // namespace lw::spark
