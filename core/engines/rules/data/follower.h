#pragma once

#include "core/engines/rules/data/source.h"

#include <chrono>

namespace lw::rules {

/// Reads a file of JSON lines or CSV in UTF-8 from its start, and then as it grows; or standard input as it arrives.
/// A line counts once it has ended. A file that is cut short or replaced by another is read anew from its start, and
/// the numbers of the records go on. Rows come in the order of the file, whatever their times.
class Follower {
public:
    /// Follows the source's first file. Throws Error if it cannot be opened.
    Follower(DataSource source, int threads);
    ~Follower();
    Q_DISABLE_COPY_MOVE(Follower)

    /// Returns the rows that have come, or null if none came within this time. Throws Error if the file cannot be read.
    SharedTable next(std::chrono::milliseconds patience);
    /// Takes a last line without a line end for a whole one, and returns its row, if there is one.
    SharedTable takeLastLine();
    /// Returns whether all of standard input has been handed out. A file never ends.
    bool hasEnded() const;

    /// Returns the number of lines that were skipped because they could not be read, and why the latest was.
    qint64 skippedCount() const;
    QString lastFault() const;
    /// Returns how often the file was cut short or replaced.
    qint64 restartCount() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace lw::rules
