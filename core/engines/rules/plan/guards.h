#pragma once

#include "core/engines/rules/plan/rule_plan.h"

namespace lw::rules {

/// A test and the value that it must have.
struct Guard {
    const Expression* test = nullptr;
    bool value = true;

    bool operator==(const Guard&) const = default;
};

using Guards = std::vector<Guard>;

/// More would only slow the planning of a huge rule: leaving a guard out is always safe.
constexpr std::size_t mostGuards = 64;

/// What must hold for the test to have the value.
Guards guardsOf(const Expression& test, bool value);
/// All the guards that depend on no other variable, as one test. Null if there are none.
const Expression* filterOf(const Guards& guards, int variable, Expressions& make);

/// The keys and the limits that the guards give, with every limit in its list.
struct Reach {
    std::vector<Join::Key> keys;
    std::vector<Way::Limit> uppers;
    std::vector<Way::Limit> lowers;
};
Reach reachOf(const Guards& guards, int variable, VariableSet bound, Expressions& expressions);
/// Returns at least one way. There are several where the guards ask for either of some keys.
std::vector<Way> waysOf(const Guards& guards, int variable, VariableSet bound, Expressions& make);

/// The join that the guards allow between a variable and those that are bound. May be empty.
Join joinOf(const Guards& guards, int variable, VariableSet bound, Expressions& expressions);

/// Gives each quantifier its filter, joins and lookups, from the tests that any witness of it must pass.
void planLookups(RulePlan& plan, DataKind kind, Expressions& expressions);

} // namespace lw::rules
