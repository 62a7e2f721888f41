#pragma once

#include "core/engines/rf2/diff.h"
#include "core/engines/rf2/matching/assignment.h"
#include "core/engines/rf2/matching/candidate.h"

namespace lw::rf2 {

/// A pin on two groups, by their numbers.
struct GroupOverride {
    GroupNumber previous = 0;
    GroupNumber current = 0;
    bool together = true;
};

/// Gives a concept's current groups their numbers: a published one where that leaves the most rows as published, and
/// else the lowest that is free.
class GroupPairing {
public:
    GroupPairing(const MatchSettings& settings, const Progress& progress)
        : m_settings(settings), m_progress(progress) {}

    /// Both sides are ordered by member and then group. No group may be paired by two overrides.
    /// Throws Error if a side has more groups than limits::roleGroups.
    void renumber(Candidates& previous, Candidates& current, std::span<const GroupOverride> overrides);

private:
    void weigh(std::span<const Candidate> previous, std::span<const Candidate> current);
    void apply(const GroupOverride& pinned);
    void numberGroups(std::span<const GroupOverride> overrides);

    const MatchSettings& m_settings;
    const Progress& m_progress;
    /// Ascending, without 0.
    std::vector<GroupNumber> m_previousGroups;
    std::vector<GroupNumber> m_currentGroups;
    Weights m_weights;
    std::vector<std::size_t> m_partners;
    /// By place in m_currentGroups.
    std::vector<GroupNumber> m_numbers;
};

} // namespace lw::rf2
