#pragma once

#include "core/engines/rules/engine/windows.h"

namespace lw::rules {

/// Says when a rule must be checked. A raising change can only add to a rule's violations (an addition to a forall's
/// pattern, a deletion from an exists's), and a lowering one can only take from them. So where the plan finds batching
/// safe, a check at each peak, where a lowering change follows a raising one, sees every link.
class Scheduler {
public:
    Scheduler(const RulePlan& plan, bool batches) : m_plan(plan), m_batches(batches && plan.batchesSafely) {}

    bool batches() const { return m_batches; }

    /// Whether the changes so far must be checked before this one is applied. Call it for every change, in order.
    bool checksBefore(const Change& change) {
        if (!m_batches) {
            return true;
        }
        const bool isExists = std::ranges::find(m_plan.quantifiers, change.pattern, &Quantifier::pattern)->isExists;
        const bool raises = change.adds != isExists;
        return std::exchange(m_isRising, raises) && !raises;
    }

private:
    const RulePlan& m_plan;
    bool m_batches;
    bool m_isRising = false;
};

} // namespace lw::rules
