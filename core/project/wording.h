#pragma once

#include "core/project/project_state.h"

/// How the history reads to a person, whichever analysis an entry belongs to.
namespace lw::project {

/// A row of the table of analyses: its own part of the functions below.
struct Wording {
    QString analysis;
    QString (*subject)(const ProjectState&, const Subject&) = nullptr;
    QString (*judgement)(const Decision&) = nullptr;
};

QString verdictLabel(Verdict verdict);
/// What was judged, with names beside the ids.
QString subjectLabel(const ProjectState& state, const Subject& subject);
/// "Accepted: A duplicates B".
QString judgementLabel(const Decision& decision);
/// The subject's note and its last few entries, a line each.
QString trailLabel(const History& history, const Subject& subject);
/// How it came about, if not by the analyst deciding: "undo", "imported from links.csv".
QString causeLabel(const Decision& decision);

} // namespace lw::project
