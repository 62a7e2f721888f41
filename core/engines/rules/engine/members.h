#pragma once

#include "core/engines/rules/engine/join_index.h"
#include "core/engines/rules/sets/row_index.h"

#include <set>

namespace lw::rules {

/// The contexts that one quantifier ranges over. With the plan, only those that pass its filter, and indexed by its
/// joins; without, all of them, and every lookup goes through all.
class Members {
public:
    Members(const Quantifier& quantifier, bool usesPlan);

    /// Gives whether the context became a member.
    bool add(const Change& change, Evaluator& evaluator);
    void remove(Seat seat);
    /// Indexes the members by the quantifier's ways, if it has any. They must not change after that, and every lookup
    /// must be the forward one.
    void settle(Evaluator& evaluator);

    bool contains(Seat seat) const { return seat < m_bySeat.size() && m_bySeat[seat].context; }
    const Context* at(Seat seat) const { return m_bySeat[seat].context; }
    /// In no particular order.
    const std::vector<Seat>& seats() const { return m_seats; }

    /// Binds the variable to each member that the join lets through and calls the function with its seat, until that
    /// gives true. Gives whether it did.
    template <typename Visit>
    bool any(int join, Evaluator& evaluator, const Visit& visit) const {
        const auto bindAndVisit = [&](Seat seat) {
            evaluator.bind(m_variable, at(seat));
            return visit(seat);
        };
        if (!m_settled.empty()) {
            std::set<Seat> seen;
            const auto visitNew = [&](Seat seat) {
                return (m_settled.size() == 1 || seen.insert(seat).second) && bindAndVisit(seat);
            };
            return std::ranges::any_of(m_settled, [&](const Settled& way) {
                RowIndex::Probe probe{.bucket = 0};
                way.index->aim(probe, valuesOf(way.probes, evaluator));
                way.index->locate({&probe, 1});
                return way.index->any(probe, way.index->rangeOf(probe.bucket), visitNew);
            });
        }
        if (join != none && !m_indexes.empty() && !m_seats.empty()) {
            const JoinIndex& index = m_indexes[std::size_t(join)];
            JoinIndex::Probe probe;
            index.prepare(probe, evaluator);
            if (!probe.isUseless) {
                return std::ranges::any_of(probe.hashes, [&](quint64 hash) { return index.any(hash, bindAndVisit); });
            }
        }
        return std::ranges::any_of(m_seats, bindAndVisit);
    }

private:
    struct Member {
        const Context* context = nullptr;
        /// In m_seats.
        std::size_t position = 0;
    };

    struct Settled {
        std::shared_ptr<RowIndex> index;
        std::vector<const Expression*> probes;
    };

    static std::vector<Value> valuesOf(const std::vector<const Expression*>& terms, Evaluator& evaluator);

    int m_variable;
    std::vector<Way> m_ways;
    std::vector<Settled> m_settled;
    const Expression* m_filter;
    std::vector<Member> m_bySeat;
    std::vector<Seat> m_seats;
    std::vector<JoinIndex> m_indexes;
};

/// One for each of the rule's quantifiers.
std::vector<Members> membersFor(const RulePlan& plan, bool usesPlan);

} // namespace lw::rules
