#include "core/engines/rules/engine/members.h"

#include "core/base/mapped.h"

namespace lw::rules {

Members::Members(const Quantifier& quantifier, bool usesPlan)
    : m_variable(quantifier.path.back()), m_filter(usesPlan ? quantifier.filter : nullptr) {
    if (usesPlan && !quantifier.ways.empty()) {
        m_ways = quantifier.ways;
    } else if (usesPlan) {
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

std::vector<Value> Members::valuesOf(const std::vector<const Expression*>& terms, Evaluator& evaluator) {
    evaluator.forget();
    return mapped<std::vector<Value>>(terms, [&](const Expression* term) { return evaluator.value(*term); });
}

void Members::settle(Evaluator& evaluator) {
    m_settled.clear();
    for (const Way& way : m_ways) {
        const auto index = std::make_shared<RowIndex>(way);
        const std::vector<const Expression*> terms = way.sides(&Join::Key::own);
        for (const Seat seat : m_seats) {
            evaluator.bind(m_variable, at(seat));
            index->add(seat, valuesOf(terms, evaluator));
        }
        index->settle(1);
        m_settled.push_back({index, way.sides(&Join::Key::other)});
    }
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
