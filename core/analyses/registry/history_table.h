#pragma once

#include "core/analyses/analysis.h"

/// How the history reads to a person, whichever analysis an entry belongs to.
namespace lw::analyses {

/// What was judged, with names beside the ids.
QString subjectLabel(const ProjectState& state, const Subject& subject);
/// What was decided, such as "Accepted: A duplicates B".
QString judgementLabel(const Decision& decision);
/// The subject's note and its last few entries, a line each.
QString trailLabel(const History& history, const Subject& subject);
/// How it came about, if not by the analyst deciding: "undo", "imported from links.csv".
QString causeLabel(const Decision& decision);

/// A project's decisions, and its runs. Both have the newest first.
io::TableView decisionTable(const ProjectState& state);
io::TableView runTable(const ProjectState& state);
/// Those two tables, which belong to no one analysis.
QList<Export> historyExports(const ProjectState& state);

/// Makes an entry's verdict, detail and note stand again.
Edit restoreDecisions(const std::vector<SharedDecision>& entries);

} // namespace lw::analyses
