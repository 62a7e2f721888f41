#pragma once

#include "core/analyses/rf2/release_subject.h"
#include "core/engines/rf2/review.h"

/// Verdicts, pins and waivers as entries of the history.
namespace lw::analyses {

/// The scope of a reconciliation's subjects, and of those of any diff.
QString scopeOf(const rf2::Release& previous);
QString scopeOf(const rf2::Diff& diff);

Subject changeSubject(const rf2::Diff& diff, rf2::Sctid source);
Subject waiverSubject(const rf2::Diff& diff, const rf2::Finding& finding);

/// What stands in the history for that scope. Newer pins come first.
rf2::Review reviewIn(const History& history, const QString& scope);

/// Each keeps what the other records.
Edit decideChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, Verdict verdict);
Edit noteChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, const QString& note);

/// Withdraws the pins that contradict this one. The label says in words what is paired or parted.
Edit addPin(const rf2::SharedDiff& diff, const rf2::Pin& pin, const QString& label);
Edit withdrawPins(const rf2::SharedDiff& diff, rf2::Sctid source);

/// Waives those of the findings that are errors. An empty note withdraws their waivers.
Edit waiveFindings(const rf2::SharedDiff& diff, std::vector<rf2::Finding> findings, const QString& note);

/// Puts them in the judgement's detail, or takes them out if it has no verdict. They are kept as ids, without terms.
void keepJudgedRows(Judgement& judgement, const rf2::Diff& diff, rf2::Sctid source);

/// For a verdict that needs another look, lines that say how the concept's change differs from the judged one.
QStringList differencesFromJudged(const Judgement& judgement, const rf2::Diff& diff, rf2::Sctid source);

} // namespace lw::analyses
