#include "core/engines/rf2/matching/concept_matcher.h"

#include <set>

namespace lw::rf2 {
namespace {

void gatherInferred(const RowSet& rows, std::span<const RowIndex> indices, Candidates& candidates) {
    candidates.clear();
    for (const RowIndex at : indices) {
        if (const Row& row = rows[at]; row.isInferred()) {
            candidates.push_back({.row = &row, .index = at, .group = row.group});
        }
    }
}

auto placeInDefinition(const Candidate& each) {
    return std::tie(each.row->member, each.group, each.row->modifier);
}

} // namespace

void ConceptMatcher::operator()(Sctid source, DiffPart& part) {
    m_stepStart = std::chrono::steady_clock::now();
    const auto pins = m_pins.find(source);
    m_overrides = pins == m_pins.end() ? Overrides() : locatePins(m_sides, source, pins->second);
    gatherActive(source);
    m_pairing.renumber(m_active, m_current, m_overrides.groups);
    std::ranges::sort(m_current, {}, placeInDefinition);

    const bool hasRowPins = !m_overrides.rows.empty();
    if (hasRowPins) {
        gatherInactive(source);
        runStep(Step::Pinned, m_active, part);
        runStep(Step::Pinned, m_inactive, part);
        const auto honoured = std::ssize(m_current) - qsizetype(m_unmatched);
        m_overrides.anyLapsed |= honoured < std::ranges::count(m_overrides.rows, true, &RowOverride::together);
    }
    for (const Step step :
         {Step::AsPublished, Step::ActiveDateAndGroup, Step::ActiveGroup, Step::ActiveDate, Step::ActiveTriple}) {
        runStep(step, m_active, part);
    }
    // Most concepts never need their inactive rows, which are most of an edition.
    if (m_unmatched > 0 && !hasRowPins) {
        gatherInactive(source);
    }
    for (const Step step :
         {Step::InactiveDateAndGroup, Step::InactiveGroup, Step::InactiveDate, Step::InactiveTriple}) {
        runStep(step, m_inactive, part);
    }
    linkLeftovers(part);
    linkAdditionalRows(m_sides, m_settings, source, part);
    if (m_overrides.anyLapsed) {
        part.findings.push_back({.check = Check::LapsedPin, .source = source});
    }
}

void ConceptMatcher::gatherActive(Sctid source) {
    gatherInferred(*m_sides.previous, m_sides.previous->active.rowsOf(source), m_active);
    gatherInferred(*m_sides.current, m_sides.current->active.rowsOf(source), m_current);
    std::ranges::sort(m_active, {},
                      [](const Candidate& each) { return std::tie(each.row->member, each.group, each.row->id); });
    // Of a repeated row, the base's copy is kept, and then the one that says most.
    const auto worth = [&](const Candidate& each) {
        return std::tuple(!m_settings.extension.owns(each.row->module), each.row->module, each.row->date);
    };
    std::ranges::sort(m_current, [&](const Candidate& one, const Candidate& other) {
        const auto order = placeInDefinition(one) <=> placeInDefinition(other);
        return order != 0 ? order < 0 : worth(one) > worth(other);
    });
    orderTwins();
    m_current.erase(std::ranges::unique(m_current, {}, placeInDefinition).begin(), m_current.end());
    m_unmatched = m_current.size();
}

// Of the ids that a group has for one triple, the first stays. That is one which the classifier has not removed, and
// then the base's rather than the extension's.
void ConceptMatcher::orderTwins() {
    const auto placeOfRow = [](const Candidate& each) { return std::tie(each.row->member, each.group); };
    if (std::ranges::adjacent_find(m_active, {}, placeOfRow) == m_active.end()) {
        return;
    }
    std::set<Sctid> untouched;
    for (const Candidate& each : m_current) {
        if (each.row->isUntouched) {
            untouched.insert(each.row->id);
        }
    }
    std::ranges::stable_sort(m_active, {}, [&](const Candidate& each) {
        return std::tuple(each.row->member, each.group, !untouched.contains(each.row->id),
                          m_settings.extension.owns(each.row->module));
    });
}

void ConceptMatcher::gatherInactive(Sctid source) {
    gatherInferred(*m_sides.previous, m_sides.previous->inactive.rowsOf(source), m_inactive);
    std::ranges::sort(m_inactive, [](const Candidate& one, const Candidate& other) {
        return std::tie(one.row->member, other.row->date, other.row->id) <
               std::tie(other.row->member, one.row->date, one.row->id);
    });
}

void ConceptMatcher::runStep(Step step, Candidates& published, DiffPart& part) {
    if (m_unmatched == 0) {
        return;
    }
    forEachSharedMember(published, m_current, [&](std::span<Candidate> offered, std::span<Candidate> choosing) {
        for (Candidate& wanted : choosing) {
            const auto isFit = [&](const Candidate& old) { return !old.matched && fits(step, old, wanted); };
            const auto old = wanted.matched ? offered.end() : std::ranges::find_if(offered, isFit);
            if (old == offered.end()) {
                continue;
            }
            old->matched = true;
            wanted.matched = true;
            --m_unmatched;
            const bool renumbered = wanted.group != wanted.row->group;
            const Change change = changeBetween(*old->row, *wanted.row, wanted.group, m_settings);
            part.links.push_back({.previous = old->index,
                                  .current = wanted.index,
                                  .group = wanted.group,
                                  .step = step,
                                  .change = change == Change::Unchanged && renumbered ? Change::Renumbered : change,
                                  .renumbered = renumbered});
        }
    });
    const auto now = std::chrono::steady_clock::now();
    part.times[std::size_t(step)] += now - std::exchange(m_stepStart, now);
}

bool ConceptMatcher::fits(Step step, const Candidate& old, const Candidate& wanted) const {
    const bool sameGroup = old.group == wanted.group;
    const bool sameDate = old.row->date == wanted.row->date;
    if (m_settings.fixedGroups && !sameGroup) {
        return false;
    }
    for (const RowOverride& pinned : m_overrides.rows) {
        if (pinned.previous == old.index && pinned.currentGroup == wanted.row->group) {
            return pinned.together;
        }
    }
    switch (step) {
    case Step::AsPublished:
        return changeBetween(*old.row, *wanted.row, wanted.group, m_settings) == Change::Unchanged;
    case Step::ActiveDateAndGroup:
    case Step::InactiveDateAndGroup:
        return sameDate && sameGroup;
    case Step::ActiveGroup:
    case Step::InactiveGroup:
        return sameGroup;
    case Step::ActiveDate:
    case Step::InactiveDate:
        return sameDate;
    default:
        return step != Step::Pinned;
    }
}

void ConceptMatcher::linkLeftovers(DiffPart& part) const {
    for (const Candidate& wanted : m_current) {
        if (!wanted.matched) {
            part.links.push_back({.current = wanted.index,
                                  .group = wanted.group,
                                  .change = Change::New,
                                  .renumbered = wanted.group != wanted.row->group});
        }
    }
    for (const Candidate& old : m_active) {
        if (!old.matched) {
            part.links.push_back({.previous = old.index, .group = old.group, .change = Change::Inactivated});
        }
    }
}

void linkAdditionalRows(const Sides& sides, const MatchSettings& settings, Sctid source, DiffPart& part) {
    const RowSet& current = *sides.current;
    for (const ConceptIndex* index : {&current.active, &current.inactive}) {
        for (const RowIndex at : index->rowsOf(source)) {
            const Row& row = current[at];
            if (row.isInferred()) {
                continue;
            }
            const RowIndex published = sides.previous->find(row.id);
            if (published == noRow ||
                changeBetween((*sides.previous)[published], row, row.group, settings) != Change::Unchanged) {
                part.links.push_back({.previous = published,
                                      .current = at,
                                      .group = row.group,
                                      .step = Step::SameId,
                                      .change = Change::Additional});
            }
        }
    }
}

} // namespace lw::rf2
