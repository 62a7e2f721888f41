#pragma once

#include "core/engines/rules/engine/rule_run.h"
#include "core/engines/rules/sets/set_check.h"

namespace lw::rules {

/// A check that is under way: records go in, a run at a time, and the result so far can be had at any point. It holds
/// the records that are in a pattern, in a window or in a finding, and no others. Rules over patterns are given records
/// by feed(), which advances the progress by one step a record. Rules over data are given tables by take().
class Check {
public:
    /// The program must outlive it.
    Check(const Program& program, const Selection& selection, const Options& options, const Progress& progress);

    /// Counts findings that the program's other rules hold elsewhere towards the limit for all.
    void reserve(qint64 findings) { m_reserved += findings; }
    /// Goes on without the rules that fail the test, and lets go of their findings.
    void keepRules(const std::function<bool(const RulePlan&)>& stays);
    bool hasRules() const { return !m_rules.empty() || !m_sets.runs().empty(); }

    /// The records must be numbered in rising order. Throws Error at one that cannot be taken.
    void feed(std::span<const RecordPointer> records);
    /// Takes a plain table, or the next run of a stream, by its name. Plain tables come before any run. Unless
    /// Options::isLive is set, no run of a stream has a time before one of an earlier run.
    void take(const SharedTable& table) { m_sets.take(table); }
    /// On a live feed: says that this much more time has passed, so that silence raises the findings that are overdue.
    void passTime(std::chrono::milliseconds time) { m_sets.passTime(double(time.count())); }
    /// On a live feed: lets the records of time patterns expire as a record of this time would.
    void expireUpTo(qint64 time) { apply(m_windows.expireUpTo(time)); }
    /// Returns how many rows of streams the rules over data hold.
    qint64 heldRows() const { return m_sets.heldRows(); }
    /// At the end of the data.
    void finish();

    /// Of the selected rules and patterns.
    Result result();
    /// The same, with only the findings that are new since the last call.
    Result takeNew();
    /// Hands over old findings that have ended and cannot come again, so that a feed can run for ever. The result has
    /// only them and their rules. Call it after takeNew().
    Result forget(std::size_t keepForEachRule);

private:
    void apply(const Changes& changes);
    void inRound(std::size_t grain, const std::function<void(RuleRun&)>& work);
    qint64 findingsOfPatternRules() const;
    Result resultWith(bool onlyNew);

    const Program& m_program;
    Selection m_selection;
    Progress m_progress;
    /// Only says how many threads the rules are spread over.
    Progress m_ruleThreads;
    Intake m_intake;
    Windows m_windows;
    FindingRoom m_room;
    qint64 m_reserved = 0;
    SetCheck m_sets;
    std::vector<std::unique_ptr<RuleRun>> m_rules;
    std::vector<std::vector<RuleRun*>> m_rulesOfPattern;
};

/// Checks data that has been read. The rules and patterns of an earlier result, on the same data and options, are
/// taken over where nothing that bears on them has changed.
Result check(const Program& program, const Data& data, const Options& options, const Progress& progress,
             const Result& earlier = {});

} // namespace lw::rules
