#pragma once

#include "core/analyses/rf2/release_subject.h"
#include "core/engines/rf2/review.h"

/// These functions store verdicts, pins and waivers as entries of the history, and read them back.
namespace lw::analyses {

/// These return the scope of the subjects of a reconciliation, and of those of any diff.
QString scopeOf(const rf2::Release& previous);
QString scopeOf(const rf2::Diff& diff);

Subject changeSubject(const rf2::Diff& diff, rf2::Sctid source);
Subject waiverSubject(const rf2::Diff& diff, const rf2::Finding& finding);

/// Returns the history's current decisions for that scope. Newer pins come first.
rf2::Review reviewIn(const History& history, const QString& scope);

/// These return edits that set the verdict or the note. Each keeps what the other has recorded.
Edit decideChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, Verdict verdict);
Edit noteChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, const QString& note);

/// Returns an edit that adds the pin and withdraws those that contradict it. The label says in words what is paired or
/// split.
Edit addPin(const rf2::SharedDiff& diff, const rf2::Pin& pin, const QString& label);
Edit withdrawPins(const rf2::SharedDiff& diff, rf2::Sctid source);

/// Returns an edit that waives those findings that are errors. An empty note withdraws their waivers.
Edit waiveFindings(const rf2::SharedDiff& diff, std::vector<rf2::Finding> findings, const QString& note);

/// Stores the concept's changed rows in the judgement's detail, or removes them if it has no verdict. They are stored
/// as ids, without terms.
void keepJudgedRows(Judgement& judgement, const rf2::Diff& diff, rf2::Sctid source);

/// Returns lines that say, for a suspect verdict, how the concept's change differs from the one that was judged.
QStringList differencesFromJudged(const Judgement& judgement, const rf2::Diff& diff, rf2::Sctid source);

} // namespace lw::analyses
