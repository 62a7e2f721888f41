#pragma once

#include "core/analyses/rules/rule_outcomes.h"

namespace lw::analyses {

/// Returns whether a pipeline should fail: whether a rule that is no warning failed or was not checked.
bool failsRun(const rules::Result& result, const std::vector<RuleOutcome>& outcomes);

/// Returns where a record is, as in "orders.csv:3". One that came through a pipe has only its line.
QString placeInData(const rules::Record& record);

/// Writes how each rule fared, as JUnit's XML if the path ends in .xml, and otherwise as JSON. The words that programs
/// read are the same in every language. `counts` gives each rule's number of findings, where the result has only the
/// first of them. `lost` counts the lines or datagrams of a feed that were not checked. Throws Error.
void writeRuleSummary(const QString& path, const rules::Result& result, const std::vector<RuleOutcome>& outcomes,
                      std::vector<qint64> counts = {}, qint64 lost = 0);

} // namespace lw::analyses
