#pragma once

#include "core/analyses/rules/rules_run.h"

namespace lw::views {

/// Holds what the editor says under a line.
struct RuleRemark {
    Location location;
    QString text;
    bool isError = false;
};

/// Returns what is known before any record is checked: which rules will be slow.
QList<RuleRemark> remarksOn(const rules::Program& program);
/// Returns those, and what the check has shown: rules that were stopped or not checked, and names that the data lacks.
QList<RuleRemark> remarksOn(const analyses::RuleCheck& check);

} // namespace lw::views
