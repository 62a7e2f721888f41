#pragma once

#include "core/engines/rules/engine/explanation.h"

namespace lw::rules {

/// Explains a rule over data. Use explain(), which takes either kind of rule.
Explanation explainOverData(const Program& program, const RulePlan& plan, const Data& data, const Question& question,
                            const Progress& progress);

} // namespace lw::rules
