#pragma once

#include "core/engines/rules/engine/checker.h"
#include "core/engines/rules/engine/scheduler.h"
#include "core/engines/rules/options.h"

#include <chrono>

namespace lw::rules {

/// One rule under one approach: a scheduler, a checker and their ledger. A rule that passes the limit on findings is
/// stopped, and does nothing from then on.
class RuleRun {
public:
    RuleRun(const RulePlan& plan, DataKind kind, const Options& options, FindingRoom& room, const Progress& progress);
    Q_DISABLE_COPY_MOVE(RuleRun)

    /// Notes a change to one of the rule's patterns, whose context must live until the next catchUp().
    void expect(const Change& change) { m_expected.push_back(change); }
    /// Applies the expected changes, and checks as the scheduler says and after the last. Tables wait for finish().
    void catchUp(const std::vector<Instant>& moments);
    void finish();

    const std::optional<Error>& stopped() const { return m_stopped; }
    const RulePlan& plan() const { return m_plan; }
    Ledger& ledger() { return *m_ledger; }
    RuleResult result(std::vector<Finding> findings) const;

private:
    void applyExpected(const std::vector<Instant>& moments);
    void check(bool endsMoment);
    void settle(bool truth);
    void guarded(const std::function<void()>& work);

    const RulePlan& m_plan;
    bool m_checksOnce;
    Options m_options;
    std::unique_ptr<Ledger> m_ledger;
    Scheduler m_scheduler;
    std::unique_ptr<Checker> m_checker;
    std::vector<Change> m_expected;
    /// Of tables, which are checked after their changes are gone.
    Change m_last;
    Instant m_timeless;
    bool m_inDrain = false;
    bool m_truth = true;
    bool m_hasLinks = false;
    bool m_hasLapsed = false;
    bool m_crowdedOut = false;
    std::optional<Error> m_stopped;
    std::chrono::duration<double> m_time{};
};

} // namespace lw::rules
