#include "core/engines/rf2/matching/compare.h"

#include "core/engines/rf2/diff_builder.h"
#include "core/engines/rf2/history_check.h"
#include "core/engines/rf2/matching/candidate.h"
#include "core/engines/rf2/pin.h"

namespace lw::rf2 {
namespace {

class ConceptComparer {
public:
    explicit ConceptComparer(const Diff& diff) : m_diff(diff) {}

    void operator()(Sctid source, DiffPart& part) {
        m_links.clear();
        gather(m_diff.previous(), source, m_earlier);
        gather(m_diff.current(), source, m_later);
        forEachSharedMember(m_earlier, m_later, [&](auto earlier, auto later) { linkById(earlier, later); });
        linkLeftovers(source, part);
        joinByMeaning();
        tellRenumberingApart(source);
        part.links.insert(part.links.end(), m_links.begin(), m_links.end());
    }

private:
    static void gather(const RowSet& rows, Sctid source, Candidates& candidates) {
        candidates.clear();
        for (const ConceptIndex* index : {&rows.active, &rows.inactive}) {
            for (const RowIndex at : index->rowsOf(source)) {
                candidates.push_back({.row = &rows[at], .index = at, .group = rows[at].group});
            }
        }
        std::ranges::sort(candidates, {},
                          [](const Candidate& each) { return std::tie(each.row->member, each.row->id); });
    }

    void linkById(std::span<Candidate> earlier, std::span<Candidate> later) {
        for (Candidate& now : later) {
            const auto old =
                std::ranges::lower_bound(earlier, now.row->id, {}, [](const Candidate& each) { return each.row->id; });
            if (old == earlier.end() || old->row->id != now.row->id) {
                continue;
            }
            old->matched = true;
            now.matched = true;
            Change change = changeBetween(*old->row, *now.row, now.group, {});
            if (change == Change::Unchanged && old->row->characteristic != now.row->characteristic) {
                change = Change::Module;
            }
            if (now.row->active || change != Change::Unchanged) {
                m_links.push_back({old->index, now.index, now.group, Step::SameId, change});
            }
        }
    }

    void linkLeftovers(Sctid source, DiffPart& part) {
        for (const Candidate& now : m_later) {
            if (now.matched) {
                continue;
            }
            const Change change = now.row->active ? Change::New : Change::Inactivated;
            m_links.push_back({.current = now.index, .group = now.group, .change = change});
            if (m_diff.previous().find(now.row->id) != noRow) {
                part.findings.push_back({Check::ChangedTriple, true, source, noRow, now.index, now.row->id});
            }
        }
        for (const Candidate& old : m_earlier) {
            if (!old.matched) {
                m_links.push_back({.previous = old.index, .group = old.group, .change = Change::Removed});
            }
        }
    }

    /// Within a triple, the rows that begin take over from those that end, both in the order of their groups.
    void joinByMeaning() {
        std::map<std::pair<Member, Sctid>, std::array<std::vector<std::size_t>, 2>> turnover;
        for (std::size_t at = 0; at < m_links.size(); ++at) {
            const Link& link = m_links[at];
            const bool was = link.previous != noRow && m_diff.previous()[link.previous].active;
            const bool is = link.current != noRow && m_diff.current()[link.current].active;
            if (was != is) {
                turnover[{m_diff.rowOf(link).member, m_diff.rowOf(link).characteristic}][is ? 1 : 0].push_back(at);
            }
        }
        for (auto& [triple, links] : turnover) {
            auto& [ending, beginning] = links;
            const auto groupOf = [&](std::size_t at) { return m_links[at].group; };
            std::ranges::stable_sort(ending, {}, groupOf);
            std::ranges::stable_sort(beginning, {}, groupOf);
            for (std::size_t pair = 0; pair < std::min(ending.size(), beginning.size()); ++pair) {
                Link& joined = m_links[beginning[pair]];
                joined.previous = std::exchange(m_links[ending[pair]], Link()).previous;
                joined.step = Step::SameMeaning;
                joined.change = Change::Reissued;
            }
        }
        std::erase(m_links, Link());
    }

    void tellRenumberingApart(Sctid source) {
        if (std::ranges::count(m_links, Change::Regrouped, &Link::change) == 0) {
            return;
        }
        const auto earlierKeys = groupKeys(m_diff.previous(), source);
        const auto laterKeys = groupKeys(m_diff.current(), source);
        for (Link& link : m_links) {
            if (link.change != Change::Regrouped) {
                continue;
            }
            const Row& old = m_diff.previous()[link.previous];
            const Row& now = m_diff.current()[link.current];
            if (now.active && now.isInferred() && old.isInferred() &&
                earlierKeys.at(old.group) == laterKeys.at(now.group) &&
                changeBetween(old, now, old.group, {}) == Change::Unchanged) {
                link.change = Change::Renumbered;
                link.renumbered = true;
            }
        }
    }

    const Diff& m_diff;
    Candidates m_earlier;
    Candidates m_later;
    std::vector<Link> m_links;
};

std::set<Member> activeMembers(const RowSet& rows, Sctid source) {
    std::set<Member> members;
    for (const RowIndex at : rows.active.rowsOf(source)) {
        members.insert(rows[at].member);
    }
    return members;
}

} // namespace

Diff compare(std::shared_ptr<const Release> earlier, const std::shared_ptr<const Release>& later,
             std::shared_ptr<const Terminology> terminology, const Progress& progress) {
    Diff diff{.sides = {.previous = std::move(earlier), .current = later, .terminology = std::move(terminology)},
              .isComparison = true};
    linkAllConcepts(diff, [&] { return Linker(ConceptComparer(diff)); }, progress);
    if (diff.laterDate() < diff.earlierDate()) {
        // Swapped releases would have an error for every change between them.
        diff.generalFindings.push_back({.check = Check::EarlierCurrent});
    } else {
        diff.generalFindings = checkHistory(diff.previous(), *later, progress);
        for (const Sctid id : diff.terminology().missingConcepts) {
            diff.generalFindings.push_back(
                {.check = Check::DeletedHistory, .isError = true, .source = id, .about = id});
        }
    }
    for (Finding defect : later->defects) {
        const auto isSame = [&](const Finding& other) { return other.check == defect.check; };
        const auto inherited = std::ranges::equal_range(diff.previous().defects, textOrder(defect.about), {},
                                                        [](const Finding& other) { return textOrder(other.about); });
        if (std::ranges::none_of(inherited, isSame)) {
            std::swap(defect.previous, defect.current);
            defect.isError = defect.check == Check::InconsistentPackage;
            diff.generalFindings.push_back(defect);
        }
    }
    return diff;
}

std::vector<Meaning> meaningsOf(const Diff& diff, const ConceptDiff& part) {
    const std::set<Member> before = activeMembers(diff.previous(), part.source);
    const std::set<Member> after = activeMembers(diff.current(), part.source);
    std::vector<Meaning> meanings;
    for (const Link& link : diff.linksOf(part)) {
        const Member& member = diff.rowOf(link).member;
        if (before.contains(member) == after.contains(member)) {
            meanings.push_back(Meaning::Same);
        } else {
            meanings.push_back(after.contains(member) ? Meaning::Added : Meaning::Gone);
        }
    }
    return meanings;
}

} // namespace lw::rf2
