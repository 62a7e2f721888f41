#pragma once

#include "views/rules/rules_analysis.h"

namespace lw::views {

/// Returns the buttons that add a rule to the analysis's text: from a template, and from what the data suggests.
QWidget* ruleButtons(RulesAnalysis& analysis);

} // namespace lw::views
