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

/// The join that the guards allow between a variable and those that are bound. May be empty.
Join joinOf(const Guards& guards, int variable, VariableSet bound, Expressions& expressions);

/// Gives each quantifier its filter, joins and lookups, from the tests that any witness of it must pass.
void planLookups(RulePlan& plan, Expressions& expressions);

} // namespace lw::rules
