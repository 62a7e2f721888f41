#include "core/engines/rules/engine/members.h"

namespace lw::rules {

Members::Members(const Quantifier& quantifier, bool usesPlan)
    : m_variable(quantifier.path.back()), m_filter(usesPlan ? quantifier.filter : nullptr) {
    if (usesPlan) {
        m_indexes = std::vector<JoinIndex>(quantifier.joins.begin(), quantifier.joins.end());
    }
}

bool Members::add(const Change& change, Evaluator& evaluator) {
    evaluator.bind(m_variable, change.context);
    if (m_filter && !evaluator.holds(*m_filter)) {
        return false;
    }
    m_bySeat.resize(std::max<std::size_t>(m_bySeat.size(), change.seat + 1));
    m_bySeat[change.seat] = {change.context, m_seats.size()};
    m_seats.push_back(change.seat);
    for (JoinIndex& index : m_indexes) {
        index.add(change.seat, evaluator);
    }
    return true;
}

void Members::remove(Seat seat) {
    if (!contains(seat)) {
        return;
    }
    const std::size_t position = m_bySeat[seat].position;
    m_seats[position] = m_seats.back();
    m_bySeat[m_seats.back()].position = position;
    m_seats.pop_back();
    m_bySeat[seat] = {};
    for (JoinIndex& index : m_indexes) {
        index.remove(seat);
    }
}

std::vector<Members> membersFor(const RulePlan& plan, bool usesPlan) {
    std::vector<Members> members;
    members.reserve(plan.quantifiers.size());
    for (const Quantifier& quantifier : plan.quantifiers) {
        members.emplace_back(quantifier, usesPlan);
    }
    return members;
}

} // namespace lw::rules
