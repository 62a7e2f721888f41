#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/rules/rules_run.h"

namespace lw::analyses {

/// How one rule fared in a check.
struct RuleOutcome {
    enum class Kind : quint8 { Passed, Failed, NotChecked };

    Kind kind = Kind::Passed;
    /// A sentence on why the rule was not checked.
    QString cause;

    /// Returns "passed", "failed" or "not checked".
    QString label() const;
    /// Returns the same, and adds that the rule is only a warning unless it passed.
    QString labelFor(const rules::RuleResult& rule) const;
};

/// Returns an outcome for each rule of the result. A rule fails if it has a finding that violates it, or is false
/// without one. It is not checked if it had nothing to look at. If `isDismissed` is given, it is asked about findings
/// by their places in the whole result, and those that it names do not count.
std::vector<RuleOutcome> outcomesOf(const rules::Program& program, const rules::Result& result, RecordSource source,
                                    const std::function<bool(std::size_t)>& isDismissed = {});

/// Says how many rules failed and which were not checked. `findings` is how many findings count.
Answer answerOf(const rules::Result& result, const std::vector<RuleOutcome>& outcomes, qint64 findings,
                RecordSource source);

} // namespace lw::analyses
