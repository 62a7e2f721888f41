#pragma once

#include "core/engines/rf2/diff_builder.h"
#include "core/engines/rf2/matching/overrides.h"

namespace lw::rf2 {

/// Gives the classifier's rows of one concept their published ids and group numbers. It looks at no other concept, and
/// its result does not depend on the order of the rows. Its arguments must outlive it.
class ConceptMatcher {
public:
    ConceptMatcher(const Sides& sides, const MatchSettings& settings, const Pins& pins, const Progress& progress)
        : m_sides(sides), m_settings(settings), m_pins(pins), m_pairing(settings, progress) {}

    void operator()(Sctid source, DiffPart& part);

private:
    void gatherActive(Sctid source);
    void orderTwins();
    void gatherInactive(Sctid source);
    void runStep(Step step, Candidates& published, DiffPart& part);
    bool fits(Step step, const Candidate& old, const Candidate& wanted) const;
    void linkLeftovers(DiffPart& part) const;

    const Sides& m_sides;
    const MatchSettings& m_settings;
    const Pins& m_pins;
    GroupPairing m_pairing;
    Overrides m_overrides;
    /// Each side is in the order in which its rows choose or are chosen.
    Candidates m_active;
    Candidates m_inactive;
    Candidates m_current;
    std::size_t m_unmatched = 0;
    std::chrono::steady_clock::time_point m_stepStart;
};

/// Links the concept's rows from additional files, as far as they are new or differ.
void linkAdditionalRows(const Sides& sides, const MatchSettings& settings, Sctid source, DiffPart& part);

} // namespace lw::rf2
