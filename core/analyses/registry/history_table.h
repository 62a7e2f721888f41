#pragma once

#include "core/analyses/analysis.h"

/// These functions word the history for a person, whichever analysis an entry belongs to.
namespace lw::analyses {

/// Returns what was judged, with names beside the ids.
QString subjectLabel(const ProjectState& state, const Subject& subject);
/// Returns what was decided, such as "Accepted: A duplicates B". With a project, it names items by their labels.
QString judgementLabel(const Decision& decision, const ProjectState* state = nullptr);
/// Returns the subject's note and its last few entries, one on each line.
QString trailLabel(const History& history, const Subject& subject, const ProjectState* state = nullptr);
/// Returns how the entry came about if the analyst did not decide it directly, such as "undo" or "imported from
/// links.csv".
QString causeLabel(const Decision& decision);

/// These return the tables of a project's decisions and of its runs. Both list the newest first.
io::TableView decisionTable(const ProjectState& state);
io::TableView runTable(const ProjectState& state);
/// Returns the exports of those two tables, which belong to no single analysis.
QList<Export> historyExports(const ProjectState& state);

/// Returns an edit that restores each entry's verdict, detail and note.
Edit restoreDecisions(const std::vector<SharedDecision>& entries);

} // namespace lw::analyses
