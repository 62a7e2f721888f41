#pragma once

#include "core/engines/rules/data/source.h"

namespace lw::rules {

/// Reads data a few megabytes at a time, so that a stream of any length takes little memory. Each run is a table of its
/// own, and the numbers of its records go on from the run before. The next run is read in the background.
///
///     while (const SharedTable run = reader.next()) { ... }
///     if (reader.needsWhole()) { forget the runs, and start again with reader.whole() }
///
/// Everything throws Error with file and line.
class RunReader {
public:
    static constexpr std::size_t usualRunBytes = std::size_t(4) << 20;

    RunReader(DataSource source, const Progress& progress, std::size_t runBytes = usualRunBytes);
    ~RunReader();
    Q_DISABLE_COPY_MOVE(RunReader)

    /// Returns the next run, which has rows, or null at the end. No time is before one of an earlier run, except in
    /// INFUSE's lines without DataSource::time. A workbook or a JSON array is a single run.
    SharedTable next();
    /// Returns whether next() ended early, because the rows are not in the order of time, or because a later part of a
    /// CSV file changes how the earlier parts must be read.
    bool needsWhole() const;
    /// Returns what readTable() does, for standard input too.
    SharedTable whole();

    /// Returns the notes on the runs so far.
    const QStringList& notes() const;
    /// Returns how much of the files has been handed out, from 0 to 1. It stays 0 for standard input.
    double fractionRead() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace lw::rules
