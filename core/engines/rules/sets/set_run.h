#pragma once

#include "core/engines/rules/sets/judge.h"

namespace lw::rules {

/// What a step of a check knows of time.
struct Moment {
    /// Records up to this time can be judged.
    double clock = qInf();
    /// Windows that end by this time are closed.
    double horizon = qInf();
    /// A new record before this time came too late to be compared with those around it.
    double forgotten = -qInf();
    bool isEnd = true;
};

/// Says how a stream's rows of this step relate to those of the last.
struct Renewal {
    /// For each earlier row, its place now, or noCode.
    std::vector<quint32> moved;
    std::vector<quint32> fresh;
};

/// One rule over data, through the steps of a check. Two threads may work on two runs.
class SetRun {
public:
    SetRun(const RulePlan& plan, const Library& library, const Progress& progress)
        : m_plan(plan), m_library(library), m_evaluator(*plan.sets, progress) {}

    const RulePlan& plan() const { return m_plan; }
    bool isOver() const { return m_isOver; }

    /// Judges what can be judged now. A sliding rule is given the renewal of each stream, and any other rule none.
    void judge(const RowSets& sets, const std::map<QString, Renewal>& renewals, const Moment& moment,
               std::size_t mostFindings);
    /// Makes findings of at most so many hits. If there are more, the rule is stopped for that cause.
    void admit(std::size_t most, const std::function<Error()>& cause, bool isCrowdedOut);
    /// Marks the rows of a stream that it still needs, and lowers the time from which it needs them all.
    void markNeeded(const QString& stream, double clock, std::vector<quint8>& isNeeded, double& from) const;
    /// Ends it with an error in place of its findings.
    void fail(const Error& error);

    std::size_t findingCount() const { return m_findings.size(); }
    RuleResult result(std::vector<Finding> findings) const;
    std::vector<Finding> findings() const;
    std::vector<Finding> takeNew();
    /// Hands over all but the newest findings, once there are twice as many.
    std::vector<Finding> forget(std::size_t keep);

private:
    Judgements slide(const Judge& judge, const Renewal& renewal, const Moment& moment);

    const RulePlan& m_plan;
    const Library& m_library;
    SetEvaluator m_evaluator;
    bool m_hasBegun = false;
    bool m_isOver = false;
    bool m_hasMetPartner = false;
    std::vector<quint32> m_waiting;
    std::vector<Hit> m_hits;
    std::vector<Finding> m_findings;
    std::size_t m_taken = 0;
    RuleResult m_result;
};

} // namespace lw::rules
