#pragma once

#include "core/analyses/rf2/release_wording.h"
#include "core/engines/rf2/review.h"
#include "core/store/edit.h"

/// Verdicts, pins and waivers as entries of the history. A subject's key begins with the date of the release that the
/// diff starts from, so that what was decided for one release says nothing about the next.
namespace lw::analyses {

/// The first part of the keys of a reconciliation's subjects, and of those of any diff.
QString scopeOf(const rf2::Release& previous);
QString scopeOf(const rf2::Diff& diff);

store::Subject changeSubject(const rf2::Diff& diff, rf2::Sctid source);
store::Subject changeSubject(const QString& scope, rf2::Sctid source);
store::Subject waiverSubject(const rf2::Diff& diff, const rf2::Finding& finding);
/// The concept that a subject is about, if any.
rf2::Sctid conceptOf(const store::Subject& subject);

/// What stands in the history for that scope. Newer pins come first.
rf2::Review reviewIn(const store::History& history, const QString& scope);

/// Each keeps what the other records.
store::Edit decideChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, Verdict verdict);
store::Edit noteChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, const QString& note);

/// Withdraws the pins that contradict this one. The label says in words what is paired or parted.
store::Edit addPin(const rf2::SharedDiff& diff, const rf2::Pin& pin, const QString& label);
store::Edit withdrawPins(const rf2::SharedDiff& diff, rf2::Sctid source);

/// Waives those of the findings that are errors. An empty note withdraws their waivers.
store::Edit waiveFindings(const rf2::SharedDiff& diff, std::vector<rf2::Finding> findings, const QString& note);

} // namespace lw::analyses
