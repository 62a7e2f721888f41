#pragma once

#include "core/engines/rules/plan/program.h"
#include "core/engines/rules/result.h"

namespace lw::test {

/// Checks a rule over data by the definition: one binding at a time, through every record, and with no index. Returns
/// what digestOf() gives for the planned check.
QStringList plainSetCheck(const rules::RulePlan& plan, const rules::Data& data);

/// Returns a sorted line for each finding that is not about an unreadable value, and one with the counts.
QStringList digestOf(const rules::RuleResult& rule);

} // namespace lw::test
