#pragma once

#include "core/engines/rules/result.h"
#include "core/engines/rules/sets/set_evaluator.h"

namespace lw::rules {

/// A finding whose records have not been made yet.
struct Hit {
    /// Variables with their rows.
    QVarLengthArray<std::pair<int, quint32>, 2> rows;
    QString group;
    qint64 groupSize = 0;
    QString unreadable;
};

/// What came of judging some records.
struct Judgements {
    std::vector<Hit> hits;
    qint64 checked = 0;
    qint64 skipped = 0;
    /// The leading rows whose answer is not known yet.
    std::vector<quint32> waiting;
};

/// Judges the records of one rule over data, in parallel. Every function stops soon after `mostHits`, and then gives
/// more than that many. What it gives does not depend on the number of threads.
class Judge {
public:
    static constexpr std::size_t mostRecordsOfGroup = 20;

    /// All must outlive it.
    Judge(const RulePlan& plan, const SetEvaluator& evaluator, const Library& library, std::size_t mostHits)
        : m_plan(plan), m_sets(*plan.sets), m_evaluator(evaluator), m_library(library), m_mostHits(mostHits) {}

    /// Judges all that the rule leads with.
    Judgements everything() const;
    /// Judges leading rows. Of those whose time is after `finalUpTo`, the ones in doubt are left waiting.
    Judgements leadingRows(std::span<const quint32> rows, double finalUpTo) const;
    /// Finds the unreadable values among the rows of a screen's variable.
    Judgements screened(const Screen& screen, std::span<const quint32> rows) const;

    /// Returns whether SetPlan::hasPartner holds for any of the leading rows.
    bool isAnyPartnered() const;

    Finding findingOf(const Hit& hit) const;

private:
    Judgements inBatches(std::span<const quint32> rows,
                         const std::function<void(std::vector<quint32>, Judgements&)>& judge) const;
    void judgeBatch(std::vector<quint32> rows, double finalUpTo, Judgements& into) const;
    void addBindings(const Frame& frame, std::size_t level, std::vector<Hit>& hits) const;
    Judgements groups() const;
    Judgements whole() const;
    std::vector<quint32> membersOf(const Expression& over) const;
    QString aggregatesOfWhole() const;
    QString keysOf(quint32 row) const;
    QString sentenceOn(const Expression& reading, int variable, quint32 row) const;

    const RulePlan& m_plan;
    const SetPlan& m_sets;
    const SetEvaluator& m_evaluator;
    const Library& m_library;
    std::size_t m_mostHits;
};

/// Returns the numbers from 0 up to the count.
std::vector<quint32> rowsUpTo(std::size_t count);

} // namespace lw::rules
