#pragma once

#include "core/base/limits.h"
#include "core/base/parameter.h"
#include "core/engines/rules/rule.h"

namespace lw::rules {

/// A checker and a scheduler. Every combination gives the same result.
struct Approach {
    enum class Checker : quint8 {
        Full,       ///< ECC: evaluates from nothing, without indexes.
        Parallel,   ///< ConC: the same, with the outermost quantifiers' members spread over threads.
        Incremental ///< PCC: revisits only what a change bears on, through the planner's indexes.
    };

    Checker checker = Checker::Incremental;
    /// GEAS: where that is sound, one check serves several changes.
    bool batches = true;
    bool rulesInParallel = true;
};

/// How to check.
struct Options {
    Approach approach;
    /// Whether findings say when they began and ended, and whether they were momentary. Batches are then shorter.
    bool timeline = true;
    /// A rule with more findings is stopped.
    int mostFindings = limits::ruleFindings;
    /// Once all rules together have so many, any that passes its even share of them is stopped.
    qint64 mostFindingsInAll = qint64(rulesAtTheirLimit) * limits::ruleFindings;
    /// Whether streams come from a feed, whose records may be late or have a wrong clock. Otherwise they are in order.
    bool isLive = false;

    static constexpr int rulesAtTheirLimit = 4;
};

/// Says that a rule was stopped at its own limit of findings, or at that of all rules together.
Error stopAtLimit(const Rule& rule, const Options& options, bool isCrowdedOut);

/// "approach" and "max-findings".
Parameters checkingOptions();
Options optionsFrom(const QVariantMap& settings);

} // namespace lw::rules
