#pragma once

#include "core/analyses/requirements/requirements_analysis.h"
#include "core/analyses/rules/rules_analysis.h"

/// The two analyses that draw on others. No analysis includes another; they are joined here.
namespace lw::analyses {

/// Requirements, whose renumbered items are found as Graph Trace would find them, and take verdicts on findings along.
const RequirementsType& requirementsAnalysis();
/// Rules, which can check what the other analyses have.
const RulesType& rulesAnalysis();

/// Whether the project has items or inputs for the source.
bool hasRecordsOf(const ProjectState& state, RecordSource source);
QList<RecordSource> sourcesWithRules(const ProjectState& state);

} // namespace lw::analyses
