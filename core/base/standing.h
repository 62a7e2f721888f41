#pragma once

#include "core/base/verdict.h"

#include <array>

namespace lw {

/// Where one row of a result stands with the analyst, in every analysis. A row is suspect if it has a verdict and what
/// was judged has changed since. docs/window.md says what such a verdict still does in each analysis.
enum class Standing : quint8 { Open, Accepted, Rejected, Suspect };

constexpr Standing standingOf(Verdict verdict, bool hasChanged = false) {
    if (verdict == Verdict::Undecided) {
        return Standing::Open;
    }
    const Standing decided = verdict == Verdict::Accepted ? Standing::Accepted : Standing::Rejected;
    return hasChanged ? Standing::Suspect : decided;
}

constexpr bool isToReview(Standing standing) {
    return standing == Standing::Open || standing == Standing::Suspect;
}

/// How many rows have each standing. Each row is counted once.
struct ReviewCounts {
    qint64 open = 0;
    qint64 accepted = 0;
    qint64 rejected = 0;
    qint64 suspect = 0;
    /// These have no verdict and need none, because the engine is sure of them.
    qint64 sure = 0;

    qint64 toReview() const { return open + suspect; }
    qint64 reviewed() const { return accepted + rejected; }
    void add(Standing standing, qint64 rows = 1) {
        *std::array{&open, &accepted, &rejected, &suspect}.at(std::size_t(standing)) += rows;
    }
    bool operator==(const ReviewCounts&) const = default;
};

} // namespace lw
