#pragma once

#include "core/engines/rf2/diff.h"

#include <QStringList>

namespace lw::rf2 {

/// What one step of a reconciliation was offered, and what it left.
struct StepStatistics {
    Step step = Step::Unmatched;
    qint64 previousOffered = 0;
    qint64 currentOffered = 0;
    qint64 matched = 0;
    qint64 matchedIsA = 0;
    qint64 previousUnmatched = 0;
    qint64 currentUnmatched = 0;
    qint64 currentUnmatchedIsA = 0;
    std::chrono::nanoseconds time{};
};

/// The steps in the order in which they ran, and then the whole run under Step::Unmatched. What that leaves of the
/// previous rows are the active ones, which are inactivated.
std::vector<StepStatistics> stepStatistics(const Diff& diff);

/// The table of steps, in columns for a terminal.
QStringList stepLines(const Diff& diff);
/// Returns a line with the count of each kind of change, and then a sentence that sums them up.
QStringList summaryLines(const Diff& diff);

} // namespace lw::rf2
