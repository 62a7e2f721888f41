#include "core/engines/rules/engine/evaluation.h"

namespace lw::rules {

Evaluation::Evaluation(const RulePlan& plan, const std::vector<Members>& members, std::size_t mostLinks,
                       Progress progress)
    : m_plan(plan), m_members(members), m_algebra(mostLinks), m_progress(std::move(progress)) {}

bool Evaluation::isWitness(int quantifier) {
    const Quantifier& plan = m_plan.quantifier(quantifier);
    return truthWith(plan.body, [this](int inner) { return truthOf(inner); }) == plan.isExists;
}

bool Evaluation::truthOf(int quantifier) {
    const Quantifier& plan = m_plan.quantifier(quantifier);
    return any(plan.forward, [&](Seat) { return isWitness(quantifier); }) == plan.isExists;
}

qint64 Evaluation::countWitnesses(int quantifier) {
    qint64 count = 0;
    any(m_plan.quantifier(quantifier).forward, [&](Seat) {
        count += isWitness(quantifier) ? 1 : 0;
        return false;
    });
    return count;
}

Links Evaluation::withBinding(int quantifier, Links links) const {
    const Context* context = m_evaluator.bound(quantifier);
    const Binding binding{m_plan.quantifier(quantifier).name, context->record->number, context};
    return m_algebra.product({Link{binding}}, std::move(links));
}

Links Evaluation::linksOfWitness(int quantifier) {
    const Quantifier& plan = m_plan.quantifier(quantifier);
    return withBinding(quantifier, linksWith(
                                       plan.body, plan.isExists, [this](int inner) { return truthOf(inner); },
                                       [this](int inner) { return linksOfWitnesses(inner); }));
}

Links Evaluation::linksOfWitnesses(int quantifier) {
    Links links;
    any(m_plan.quantifier(quantifier).forward, [&](Seat) {
        if (isWitness(quantifier)) {
            m_algebra.unite(links, linksOfWitness(quantifier));
        }
        return false;
    });
    return links;
}

} // namespace lw::rules
