#pragma once

#include "core/analyses/requirements/requirements_analysis.h"
#include "core/analyses/rules/rules_analysis.h"

/// This file provides the two analyses that draw on others. No analysis includes another; they are joined here.
namespace lw::analyses {

/// Returns the Requirements analysis. It finds renumbered items as Graph Trace would, and moves verdicts on findings
/// with them.
const RequirementsType& requirementsAnalysis();
/// Returns the Rules analysis, which can also check the data of the other analyses.
const RulesType& rulesAnalysis();

/// Returns whether the project has items or inputs for the source.
bool hasRecordsOf(const ProjectState& state, RecordSource source);
QList<RecordSource> sourcesWithRules(const ProjectState& state);

} // namespace lw::analyses
